//! A profile of version 1 becomes records, and loses nothing however that is disturbed.

use serde_json::{Map, Value as Json, json};

use crate::browser::Browser;
use crate::player::profile_1;
use crate::profile::fixture;
use crate::releases::with_progress;

/// An address at which no save waits.
const ELSEWHERE: &str = "mode=solo&seed=9";

fn migrated(old: &Json) -> Json {
    let browser = Browser::with(old);
    browser.open(ELSEWHERE);
    browser.stored()
}

#[test]
fn every_entry_gets_a_record_and_the_old_text_goes() {
    for old in [fixture(), with_progress()] {
        let new = migrated(&old);
        assert_eq!(new["crosstail"], 2);
        for kind in ["scores", "results", "levels", "saves", "ghosts"] {
            let count = |it: &Json| it[kind].as_object().map_or(0, |records| records.len());
            assert_eq!(count(&new), count(&old), "{kind}");
        }
    }
    assert_eq!(migrated(&fixture())["settings"], fixture()["settings"]);
}

#[test]
fn one_that_is_cut_off_at_any_write_is_finished_by_the_next_visit() {
    for old in [fixture(), with_progress()] {
        let whole = migrated(&old);
        for writes in 0..30 {
            let browser = Browser::with(&old);
            browser.storage().writes_left.set(Some(writes));
            assert_eq!(browser.open(ELSEWHERE).export(), whole, "{writes}");
            browser.storage().writes_left.set(None);
            browser.open(ELSEWHERE);
            assert_eq!(
                (browser.stored()["crosstail"].take(), browser.open(ELSEWHERE).export()),
                (json!(2), whole.clone())
            );
        }
    }
}

#[test]
fn one_that_is_short_of_room_goes_as_far_as_it_can_and_shows_everything() {
    let (old, whole) = (with_progress(), migrated(&with_progress()));
    let mut finished = Vec::new();
    for room in (0..1000).step_by(50) {
        let browser = Browser::with(&old);
        browser.storage().leave_room(room);
        for _ in 0..2 {
            assert_eq!(browser.open(ELSEWHERE).export(), whole, "{room}");
        }
        finished.push(browser.stored()["crosstail"] == 2);
        browser.storage().quota.set(None);
        browser.open(ELSEWHERE);
        assert_eq!(browser.stored()["saves"], whole["saves"], "{room}");
    }
    assert_eq!((finished[0], finished[19]), (false, true), "it needs no room for a second copy");
}

#[test]
fn entries_that_it_does_not_understand_come_along() {
    let mut old = fixture();
    (old["trophies"], old["settings"]["music"]) = (json!(["gold"]), json!({"volume": 0.5}));
    let new = migrated(&old);
    assert_eq!(
        [&new["trophies"], &new["settings"]["music"]],
        [&old["trophies"], &old["settings"]["music"]]
    );
}

#[test]
fn a_large_one_with_little_room_is_not_rewritten_again_and_again_at_the_start() {
    let level = json!({"file": format!("title: {}\nmap: ring", "x".repeat(200))});
    let levels: Map<_, _> = (0..300).map(|id| (format!("draft:{id}"), level.clone())).collect();
    let old = profile_1(json!({"levels": levels}));
    let (browser, whole) = (Browser::with(&old), migrated(&old));
    browser.storage().leave_room(3000);
    let mut tab = browser.open(ELSEWHERE);
    let written: usize = browser.storage().writes.take().iter().map(|(_, size)| size).sum();
    assert!(written < 2 * browser.storage().size(), "{written}");
    assert_eq!(tab.export(), whole);

    (0..150).for_each(|_| tab.press("KeyM"));
    assert_eq!(browser.stored()["crosstail"], 2);
    assert_eq!(browser.stored()["levels"], whole["levels"]);
}
