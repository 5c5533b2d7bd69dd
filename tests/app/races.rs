//! Races against the clock, with splits and the best run as a ghost.

use crosstail::internal::app::{Action, ReplayAction, Screen};
use crosstail::{Game, Pilot};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::player::profile;

pub const RACE: &str = "mode=race&seed=1";

/// A tab in which a person has played the game at an address to its end, as well as a pilot would.
pub fn finished(browser: &Browser, address: &str, pilot: Pilot) -> Tab {
    let mut tab = browser.open(address);
    tab.finish_like(pilot);
    tab
}

/// The game time at every fifth bean, from the replay alone.
fn splits(tab: &Tab) -> Vec<i64> {
    let states: Vec<_> = (0..=tab.tick())
        .map(|tick| Game::from_replay(&tab.replay(), Some(tick)).unwrap().state())
        .collect();
    let time_of = |beans| states.iter().find(|it| it.snakes[0].eaten == beans).unwrap().time as i64;
    [5, 10, 15, 20, 25].map(time_of).into()
}

/// Loses some seconds at the start, and then finishes.
fn finish_late(tab: &mut Tab) {
    tab.circle(|tab| tab.tick() == 200);
    tab.finish_like(Pilot::Careful);
}

#[test]
fn the_clock_is_game_time_so_a_pause_or_a_slow_machine_costs_nothing() {
    let mut tab = Tab::open(RACE);
    tab.play_like(Pilot::Careful, |tab| tab.tick() == 20);
    tab.pause();
    tab.run(5000.0);
    assert_eq!(
        tab.game("clock"),
        json!({"time": 2500, "best": null, "gaps": [], "isAtSplit": false})
    );
    tab.finish_like(Pilot::Careful);
    assert_eq!(
        (tab.state().snakes[0].eaten, tab.game("clock/time")),
        (25, json!(125 * tab.tick()))
    );
    assert_eq!(tab.progress()["freePlay"]["raceBest"], 125 * tab.tick());
}

#[test]
fn splits_compare_with_the_best_run_through_a_reload() {
    let browser = Browser::new();
    let mut slow = browser.open(RACE);
    finish_late(&mut slow);

    let mut tab = browser.open(RACE);
    tab.play_like(Pilot::Careful, |tab| tab.length() == 13);
    tab.reload();
    assert_eq!(tab.game("clock/isAtSplit"), true);
    tab.finish_like(Pilot::Careful);
    let gaps = splits(&tab).into_iter().zip(splits(&slow)).map(|(own, best)| (own - best) as f64);
    assert_eq!(tab.game("clock/gaps"), json!(gaps.collect::<Vec<_>>()));
    assert_eq!(tab.game("clock/best"), slow.state().time);
    assert_eq!(tab.game("result/isBestTime"), true);
}

#[test]
fn the_ghost_is_the_best_run_on_those_beans_and_a_slower_one_changes_nothing() {
    let mut tab = finished(&Browser::new(), RACE, Pilot::Careful);
    let (best, stored) = (tab.replay(), tab.browser.stored());
    tab.press("KeyR");
    tab.circle(|tab| tab.tick() == 30);
    let ghost = Game::from_replay(&best, Some(30)).unwrap().state();
    assert_eq!(tab.host_state()["ghost"], json!({"tick": 30, "cells": ghost.snakes[0].cells}));
    finish_late(&mut tab);
    assert_eq!((tab.game("result/isBestTime"), tab.browser.stored()), (json!(false), stored));
}

#[test]
fn one_key_restarts_on_the_same_beans_and_another_on_new_ones() {
    let mut tab = finished(&Browser::new(), RACE, Pilot::Careful);
    let time = tab.state().time;
    assert_eq!(tab.next_steps()[..4], ["restart", "new-beans", "replay", "challenge"]);
    tab.press("KeyN");
    let start = tab.state();
    assert_ne!(start.seed, 1);
    assert_eq!(
        (tab.host_state()["ghost"].take(), tab.game("clock/best")),
        (Json::Null, json!(time))
    );
    tab.play_like(Pilot::Careful, |tab| tab.length() == 5);
    tab.press("KeyR");
    assert_eq!((tab.state(), tab.game("isWaiting")), (start, json!(true)));
}

#[test]
fn a_race_that_is_lost_or_that_a_pilot_had_a_hand_in_earns_nothing() {
    let browser = Browser::taught();
    let before = browser.stored();
    browser.playing(RACE).run_to(Screen::Over);
    browser.open(&format!("{RACE}&pilots=careful")).run_to(Screen::Over);
    let mut tab = browser.playing(RACE);
    tab.press("KeyQ");
    tab.run_until(|tab| tab.tick() == 1);
    tab.press("KeyQ");
    tab.reload();
    tab.finish_like(Pilot::Careful);
    assert_eq!((tab.state().snakes[0].eaten, browser.stored()), (25, before.clone()));

    let mut tab = browser
        .open(&format!("#replay={}", finished(&Browser::new(), RACE, Pilot::Careful).replay()));
    tab.act(ReplayAction::Seek(50));
    tab.act(ReplayAction::PlayFromHere);
    tab.finish_like(Pilot::Careful);
    assert_eq!((tab.state().snakes[0].eaten, browser.stored()), (25, before));
}

#[test]
fn a_race_that_waits_takes_on_the_ghost_of_another_tab() {
    let browser = Browser::new();
    let mut tab = browser.open(RACE);
    let time = finished(&browser, RACE, Pilot::Careful).state().time;
    tab.act(Action::Refresh);
    assert_eq!(
        (tab.host_state()["ghost"]["tick"].take(), tab.game("clock/best")),
        (json!(0), json!(time))
    );
}

#[test]
fn a_stored_ghost_that_is_damaged_or_of_another_board_is_left_out() {
    let mut ghosts =
        finished(&Browser::new(), RACE, Pilot::Careful).browser.stored()["ghosts"].take();
    for replay in ["nonsense".into(), Tab::open("mode=classic").replay()] {
        ghosts.as_object_mut().unwrap().values_mut().for_each(|it| it["replay"] = json!(replay));
        let mut tab = Browser::with(&profile(json!({"ghosts": ghosts}))).open(RACE);
        assert_eq!((tab.host_state()["ghost"].take(), tab.errors()), (Json::Null, vec![]));
    }
}
