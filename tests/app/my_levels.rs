//! The drafts and the received levels in the profile.

use crosstail::Pilot;
use crosstail::internal::app::EditorAction::{Level, Point};
use crosstail::internal::app::EditorCommand::{New, Press};
use crosstail::internal::app::LevelCommand::{self, Delete, Edit, Play, Restore};
use crosstail::internal::app::{MenuAction, Page};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::editor::{STRAIGHT, drawing};
use crate::player::profile;

const FIXTURE: &str = include_str!("../fixtures/my-levels-1.json");

impl Tab {
    /// One field of each card.
    fn cards(&mut self, field: &str) -> Json {
        let cards = self.peek(Page::Levels, "levels/cards");
        cards.as_array().unwrap().iter().map(|card| card.pointer(field).cloned().unwrap()).collect()
    }

    fn act_on_card(&mut self, command: LevelCommand, place: usize) {
        let key = self.cards("/key")[place].as_str().unwrap().into();
        self.edit(Level(command, key));
    }
}

fn link_of(title: &str) -> String {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    author.set_rule("title", title);
    author.prove();
    author.race_link().unwrap()
}

/// A browser with a hundred levels of one kind, each a second later than the last.
fn full_of(received: bool) -> Browser {
    let entry = |date| {
        (format!("old:{date}"), json!({"file": "map: ring", "received": received, "date": date}))
    };
    Browser::with(&profile(
        json!({"levels": (0..100).map(entry).collect::<serde_json::Map<_, _>>()}),
    ))
}

/// A cleared draft, an unfinished one, and a friend's level.
fn three_levels() -> Browser {
    let browser = Browser::new();
    let mut tab = drawing(&browser, STRAIGHT);
    tab.set_rule("title", "小蛇: 100%");
    tab.prove();
    browser.wait(1000.0);
    drawing(&browser, "1......./......../...##.../......../.....+../........");
    browser.wait(1000.0);
    browser.open(&link_of("From a friend"));
    browser
}

#[test]
fn format_1_is_still_written_and_opens_whole() {
    let fixture: Json = serde_json::from_str(FIXTURE).unwrap();
    assert_eq!(three_levels().stored()["levels"], fixture["levels"]);

    let mut tab = Browser::with(&fixture).open("");
    assert_eq!(tab.cards("/title/text"), json!(["From a friend", "", "小蛇: 100%"]));
    assert_eq!(
        (tab.cards("/best"), tab.cards("/toBeat")),
        (json!([null, null, 375]), json!([375, null, null]))
    );
    tab.act_on_card(Edit, 1);
    assert_eq!(tab.rows(), "1......./......../...##.../......../.....+../........");
    tab.act_on_card(Edit, 2);
    assert!(tab.race_link().is_some());
    tab.act_on_card(Play, 0);
    assert_eq!(tab.game("challenge/run/time"), 375);
}

#[test]
fn a_reload_in_mid_stroke_loses_only_that_stroke() {
    for is_blocked in [false, true] {
        let browser = Browser::new();
        browser.shared.is_blocked.set(is_blocked);
        let mut tab = drawing(&browser, STRAIGHT);
        tab.dab(0, 5);
        let rows = tab.rows();
        tab.edit(Point(3, 3));
        tab.command(Press);
        tab.recover();
        assert_eq!(tab.rows(), rows);
        tab.dab(1, 5);
        assert_eq!(tab.cards("/isDeleted"), json!([false]));
    }
}

#[test]
fn two_tabs_on_one_draft_both_keep_their_work() {
    let browser = Browser::new();
    let mut one = drawing(&browser, STRAIGHT);
    let mut other = browser.open(one.fragment());
    one.set_rule("title", "One");
    browser.wait(1000.0);
    other.set_rule("title", "Other");
    assert_eq!(browser.open("").cards("/title/text"), json!(["Other", "One"]));
}

#[test]
fn a_deleted_level_keeps_its_place_and_comes_back_whole() {
    let browser = three_levels();
    let (mut tab, before) = (browser.open(""), browser.stored()["levels"].take());
    tab.act_on_card(Delete, 1);
    assert_eq!(tab.cards("/isDeleted"), json!([false, true, false]));
    assert_eq!(browser.stored()["levels"].as_object().unwrap().len(), 2);
    tab.act_on_card(Restore, 1);
    assert_eq!(browser.stored()["levels"], before);
}

#[test]
fn a_received_level_shows_the_best_time_and_stays_when_a_copy_is_edited() {
    let mut tab = Tab::open(&link_of("Gift"));
    tab.finish_like(Pilot::Expert);
    assert_eq!(tab.cards("/best"), json!([375]));
    tab.act_on_card(Edit, 0);
    assert_eq!(tab.race_link(), None);
    tab.browser.wait(1000.0);
    tab.dab(0, 5);
    assert_eq!(tab.cards("/isReceived"), json!([false, true]));
}

#[test]
fn a_challenge_on_one_of_the_games_own_levels_is_not_kept() {
    for address in ["level=1", "mode=daily", "mode=race&map=ring"] {
        let mut friend = Tab::open(&format!("#race={}", Tab::open(address).replay()));
        assert_eq!(friend.cards("/key"), json!([]), "{address}");
    }
}

#[test]
fn the_oldest_received_level_makes_room() {
    let mut tab = full_of(true).open(&link_of("Newest"));
    let keys = tab.cards("/key");
    assert_eq!((keys.as_array().unwrap().len(), &keys[99]), (100, &json!("old:1")));
}

#[test]
fn no_draft_makes_room_and_a_new_one_is_kept_as_soon_as_there_is_some() {
    let mut tab = full_of(false).open("");
    tab.command(New);
    tab.set_rule("title", "One more");
    assert_eq!(tab.see("/scene/editor/isUnkept"), true);
    tab.browser.wait(1000.0);
    tab.reload();
    assert_eq!(tab.see("/scene/editor/typedTitle"), "One more");
    assert_eq!(tab.see("/scene/editor/isUnkept"), true);

    tab.act_on_card(Edit, 1);
    tab.act_on_card(Edit, 0);
    assert_eq!(tab.see("/scene/editor/typedTitle"), "One more");
    tab.dab(0, 0);
    assert_eq!(tab.cards("/isUnkept").as_array().unwrap()[..2], [true, false]);
    assert_eq!(tab.browser.open("").cards("/title/text")[0], "");

    tab.act_on_card(Delete, 1);
    assert_eq!(tab.see("/scene/editor/isUnkept"), false);
    assert_eq!(tab.browser.open("").cards("/title/text")[0], "One more");
    tab.act_on_card(Restore, 1);
    assert_eq!(tab.cards("/isUnkept").as_array().unwrap()[..3], [false, true, false]);
}

#[test]
fn a_draft_that_only_the_address_held_outlasts_another_level() {
    let browser = Browser::new();
    browser.shared.is_blocked.set(true);
    let mut tab = drawing(&browser, STRAIGHT);
    tab.reload();
    tab.command(New);
    tab.act_on_card(Edit, 0);
    assert_eq!(tab.rows(), STRAIGHT);
}

#[test]
fn an_export_carries_the_levels_and_importing_twice_makes_no_doubles() {
    let browser = three_levels();
    let file = browser.open("").export();
    let mut tab = Tab::open("");
    for _ in 0..2 {
        tab.import(&file);
        tab.act(MenuAction::Close);
        assert_eq!(tab.browser.stored()["levels"], browser.stored()["levels"]);
    }
}

#[test]
fn a_level_that_the_browser_does_not_store_says_so_until_it_is_stored() {
    let browser = Browser::new();
    browser.shared.quota.set(Some(100));
    let mut tab = drawing(&browser, STRAIGHT);
    assert_eq!(tab.see("/scene/editor/isUnstored"), true);
    assert_eq!(tab.peek(Page::Levels, "levels/fault"), "full");
    browser.shared.quota.set(None);
    tab.dab(0, 5);
    assert_eq!(tab.see("/scene/editor/isUnstored"), false);
    assert_eq!(browser.open("").cards("/isDeleted"), json!([false]));
}
