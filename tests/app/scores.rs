//! Best scores count only human play, under a name for each rule set.

use crosstail::Pilot;
use crosstail::internal::app::Screen;
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::player::{ENDLESS, profile};

const SOLO: &str = "rules:width=20&height=16&walls=solid&speed=125";
const UPRIGHT_SOLO: &str = "rules:width=16&height=20&walls=solid&speed=125";

fn eat_by_pilot(tab: &mut Tab, length: usize) {
    tab.press("KeyQ");
    tab.run_until(|tab| tab.length() == length);
    tab.press("KeyQ");
    tab.run_to(Screen::Playing);
}

fn stored_scores(tab: &Tab) -> Json {
    tab.browser.stored()["scores"].take()
}

#[test]
fn the_score_until_a_pilot_takes_over_is_kept_and_nothing_after_it() {
    let mut tab = Tab::playing(ENDLESS);
    tab.eat_by_hand(5);
    assert_eq!((tab.game("score/counted"), tab.game("isAssisted")), (json!(5), json!(false)));
    eat_by_pilot(&mut tab, 7);
    tab.eat_by_hand(9);
    assert_eq!(tab.game("score"), json!({"counted": 5, "best": 5, "isRecord": true}));
    assert_eq!(tab.game("isAssisted"), true);
    assert_eq!(stored_scores(&tab), json!({"rules:collisions=none": 5}));
}

#[test]
fn a_pilot_sent_by_the_host_stops_the_score_too() {
    let mut tab = Tab::playing(ENDLESS);
    tab.eat_by_hand(4);
    tab.ask("set_pilot", json!({"seat": 0, "name": "greedy"})).unwrap();
    tab.run_until(|tab| tab.length() == 6);
    assert_eq!(tab.game("score/counted"), 4);
}

#[test]
fn a_game_that_a_pilot_began_sets_no_score() {
    let mut tab = Tab::playing(&format!("{ENDLESS}&pilots=greedy"));
    tab.press("KeyQ");
    tab.run_to(Screen::Playing);
    tab.eat_by_hand(5);
    assert_eq!((tab.game("score"), stored_scores(&tab)), (Json::Null, Json::Null));
}

#[test]
fn the_next_game_counts_again() {
    let mut tab = Tab::playing("mode=solo&seed=1");
    eat_by_pilot(&mut tab, 5);
    tab.run_to(Screen::Over);
    tab.proceed();
    tab.play_like(Pilot::Greedy, |tab| tab.length() == 6);
    assert_eq!(tab.game("score/counted"), 6);
}

#[test]
fn several_players_or_a_position_set_no_score() {
    let position = json!({"snakes": [[[1, 0], [0, 0]]], "beans": [[2, 0]]});
    for options in [json!({"mode": "duel"}), json!({"position": position})] {
        let mut tab = Browser::taught().open("");
        tab.ask("start", options).unwrap();
        tab.run(500.0);
        assert_eq!((tab.game("score"), stored_scores(&tab)), (Json::Null, Json::Null));
    }
}

#[test]
fn a_scores_name_spells_its_rules_and_never_changes() {
    for (query, key) in [
        ("mode=classic", "rules:"),
        ("mode=watch&seed=9&pilots=human", "rules:"),
        ("mode=classic&names=Ann&title=Mine", "rules:"),
        ("mode=invincible", "rules:collisions=none"),
        ("mode=classic&speed=50&reverse=true", "rules:reverse=true&speed=50"),
        ("mode=solo", SOLO),
        ("mode=classic&speed=125&walls=solid&height=16&width=20&teams=3", SOLO),
    ] {
        let mut tab = Tab::playing(query);
        tab.run_until(|tab| tab.tick() > 0);
        assert_eq!(stored_scores(&tab), json!({key: tab.length()}), "{query}");
    }
}

#[test]
fn a_record_is_told_after_a_reload_and_a_tie_is_none() {
    let browser = Browser::with(&profile(json!({"scores": {SOLO: 4}})));
    for (length, is_record) in [(4, false), (6, true), (6, false)] {
        let mut tab = browser.open("mode=solo&seed=1");
        tab.play_like(Pilot::Greedy, |tab| tab.length() == length);
        tab.reload();
        tab.resume();
        tab.run_to(Screen::Over);
        let expected = json!({"counted": length, "best": length, "isRecord": is_record});
        assert_eq!(tab.game("score"), expected);
    }
}

#[test]
fn solo_shows_the_higher_best_of_its_two_shapes() {
    let stored = profile(json!({"scores": {SOLO: 9, UPRIGHT_SOLO: 12}}));
    let mut tab = Browser::with(&stored).open("");
    assert_eq!(tab.game("score/best"), 12);
    assert_eq!(tab.progress()["freePlay"]["soloBest"], 12);
}

#[test]
fn a_snake_that_has_not_grown_sets_no_best() {
    let mut tab = Tab::open("");
    tab.press("KeyQ");
    tab.run(1000.0);
    assert_eq!(tab.browser.stored()["scores"], Json::Null);
}
