//! What happens when the browser has no room: only ghosts are given up, and the player is told.

use crosstail::internal::app::profile::{Setting, Theme};
use crosstail::internal::app::{Action, ReplayAction, SettingsAction};
use crosstail::{Game, Pilot};
use serde_json::{Map, Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::editor::{STRAIGHT, drawing};
use crate::player::{ENDLESS, profile};
use crate::profile::fault;
use crate::races::finished;

fn full() -> Browser {
    let browser = Browser::taught();
    browser.storage().leave_room(0);
    browser
}

#[test]
fn the_oldest_ghosts_make_room_for_a_medal_and_the_campaigns_go_last() {
    let run =
        |date| json!({"replay": "x".repeat(2000), "time": 1, "date": date, "lasts": date == 1});
    let ghosts: Map<_, _> = (1..=5).map(|date| (format!("a:{date}"), run(date))).collect();
    let browser = Browser::with(&profile(json!({"ghosts": ghosts})));
    browser.storage().leave_room(0);
    let tab = finished(&browser, "level=1", Pilot::Expert);
    assert_eq!(tab.see("/notices"), json!([{"kind": "ghostsGivenUp", "count": 1}]));
    let stored = browser.stored();
    let is_kept = [1, 2, 3].map(|date| stored["ghosts"].get(format!("a:{date}")).is_some());
    assert_eq!(is_kept, [true, false, true]);
    assert_eq!(stored["results"]["level:1"]["medal"], tab.game("result/medal"));
}

#[test]
fn a_medal_that_cannot_be_stored_is_told_each_time_and_kept_for_export() {
    let mut tab = full().open("");
    for level in [1, 2] {
        tab.choose(json!({"level": level}));
        tab.finish_like(Pilot::Expert);
        assert_eq!(
            (tab.game("result/fault"), tab.notice_kinds()),
            (json!("full"), json!(["storage"]))
        );
        tab.act(Action::Dismiss(0));
    }
    assert_eq!(tab.export()["results"].as_object().unwrap().len(), 2);
}

#[test]
fn a_game_too_large_to_store_costs_no_ghost_and_harms_no_other() {
    let mut long = Game::new("collisions=none&seed=1".parse().unwrap()).unwrap();
    long.set_pilot(0, Pilot::Greedy).unwrap();
    (0..20_000).for_each(|_| _ = long.tick());
    let browser = Browser::taught();
    let mut tab = finished(&browser, "level=1", Pilot::Expert);
    browser.storage().leave_room(800);
    tab.act(Action::OpenText(long.replay()));
    tab.act(ReplayAction::Seek(u32::MAX));
    tab.run(100.0);
    tab.act(ReplayAction::PlayFromHere);
    tab.choose(json!({"query": ENDLESS}));
    tab.resume();
    tab.eat_by_hand(4);
    tab.pause();
    assert_eq!(browser.saves().iter().map(|it| &it["length"]).collect::<Vec<_>>(), [4]);
    assert_eq!(browser.stored()["ghosts"].as_object().unwrap().len(), 1);
    assert_eq!(tab.export()["saves"].as_object().unwrap().len(), 2);
}

#[test]
fn what_fits_is_stored_and_the_rest_follows_when_there_is_room() {
    let browser = Browser::taught();
    browser.storage().leave_room(120);
    let mut tab = browser.playing(ENDLESS);
    tab.eat_by_hand(5);
    tab.pause();
    tab.press("KeyM");
    assert_eq!(browser.stored()["settings"]["sound"], "off");
    assert_eq!(browser.stored()["scores"]["rules:collisions=none"], 5);
    assert_eq!((browser.saves().len(), fault(&mut tab)), (0, json!("full")));

    browser.storage().quota.set(None);
    tab.act(SettingsAction::Choose(Setting::Theme(Theme::Light)));
    assert_eq!((browser.saves().len(), fault(&mut tab)), (1, Json::Null));
}

#[test]
fn a_game_that_no_longer_fits_outlasts_a_reload_and_leaves_its_last_save_in_place() {
    let browser = Browser::taught();
    let mut tab = browser.playing(ENDLESS);
    tab.eat_by_hand(4);
    tab.pause();
    browser.storage().leave_room(0);
    tab.resume();
    tab.eat_by_hand(12);
    tab.reload();
    assert_eq!((tab.length(), browser.open(ENDLESS).length() >= 4), (12, true));
}

#[test]
fn a_level_that_is_not_stored_says_so_until_it_is() {
    let browser = full();
    let mut tab: Tab = drawing(&browser, STRAIGHT);
    assert_eq!(
        (tab.see("/scene/editor/fault"), tab.cards("/fault")),
        (json!("full"), json!(["full"]))
    );
    tab.reload();
    assert_eq!(tab.rows(), STRAIGHT);
    browser.storage().quota.set(None);
    tab.dab(0, 5);
    assert_eq!(tab.see("/scene/editor/fault"), Json::Null);
    assert_eq!(browser.open("").cards("/fault"), json!([null]));
}

#[test]
fn an_import_takes_no_ghosts_room_so_undo_brings_back_the_whole_profile() {
    let browser = Browser::taught();
    let mut tab = finished(&browser, "level=1", Pilot::Expert);
    browser.storage().leave_room(30);
    let before = browser.stored();
    let scores: Map<_, _> = (0..9).map(|day| (format!("daily:{day}"), json!(9))).collect();
    tab.import(&profile(json!({"scores": scores, "settings": before["settings"]})));
    assert_eq!(tab.notice_kinds(), json!(["imported", "storage"]));
    tab.act(Action::Undo(0));
    assert_eq!((browser.stored(), fault(&mut tab)), (before, Json::Null));
}

#[test]
fn a_drop_tells_what_its_earlier_files_cost() {
    let ghost = json!({"replay": "x".repeat(400), "time": 1, "date": 1});
    let browser = Browser::with(&profile(json!({"ghosts": {"a:1": ghost}})));
    browser.storage().leave_room(0);
    let mut tab = browser.open("");
    let level = |title: &str| format!("title: {title}\n{}", STRAIGHT.replace('/', "\n"));
    let large = format!("hint: {}\n{}", "\"".repeat(100), level("Large"));
    for (file, is_last) in [(level("A"), false), (large, false), (level("B"), true)] {
        tab.act(Action::OpenFile(file));
        tab.act(Action::EndFile("level.txt".into(), is_last));
    }
    assert_eq!(tab.notice_kinds(), json!(["ghostsGivenUp", "storage"]));
    assert_eq!(browser.stored()["levels"].as_object().unwrap().len(), 2);
}
