//! What a host learns of scores, matches, ghosts and restored games, and its `focus` and `step`.

use crosstail::Game;
use crosstail::internal::app::{Action, MenuAction, NextStep, Page, ReplayAction, Screen};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::player::ENDLESS;

const NONE: Json = Json::Null;
const ALL: [&str; 7] = ["start", "eat", "death", "pause", "resume", "over", "tick"];

/// The `data` of the `over` that ends the game under way.
fn over(tab: &mut Tab) -> Json {
    tab.subscribe(&["over"]);
    tab.run_to(Screen::Over);
    tab.events().pop().unwrap()["data"].take()
}

fn hand_to(tab: &mut Tab, name: &str) {
    tab.ask("set_pilot", json!({"seat": 0, "name": name})).unwrap();
}

fn paused(address: &str) -> Tab {
    let mut tab = Tab::playing(address);
    tab.pause();
    tab
}

#[test]
fn over_has_a_persons_score_and_the_replay_that_proves_it() {
    let over = over(&mut Tab::playing("mode=solo&seed=1"));
    let proof = Game::from_replay(over["replay"].as_str().unwrap(), None).unwrap().state();
    assert_eq!([&over["mode"], &over["assisted"]], [&json!("solo"), &json!(false)]);
    assert_eq!(over["score"], proof.snakes[0].length);
    assert_eq!(over["time"], proof.time);
    assert_eq!(over["match"], json!({"rounds": 1, "wins": [0], "winner": null}));
}

#[test]
fn a_pilots_beans_are_left_out_of_the_score() {
    let mut tab = Tab::playing("mode=classic&seed=1");
    tab.eat_by_hand(6);
    hand_to(&mut tab, "greedy");
    tab.run_until(|tab| tab.length() > 8);
    hand_to(&mut tab, "human");
    tab.run(300.0);
    let state = tab.host_state();
    assert_eq!([&state["score"], &state["assisted"]], [&json!(6), &json!(true)]);
}

#[test]
fn only_a_pilot_in_a_persons_seat_makes_a_game_assisted() {
    for address in ["mode=duel&pilots=human,novice", "mode=watch"] {
        let mut tab = Tab::playing(address);
        tab.run(300.0);
        let state = tab.host_state();
        assert_eq!([&state["score"], &state["assisted"]], [&NONE, &json!(false)], "{address}");
    }
    let mut tab = Tab::playing("mode=watch");
    for name in ["human", "greedy"] {
        tab.run(300.0);
        hand_to(&mut tab, name);
        assert_eq!(tab.host_state()["assisted"], true, "{name}");
    }
}

#[test]
fn the_last_over_of_a_match_names_its_winner() {
    let mut tab = Browser::taught().open("mode=teams&rounds=2");
    tab.subscribe(&["over"]);
    for (wins, winner) in [([0, 0, 1, 1], NONE), ([0, 0, 2, 2], json!(1))] {
        tab.play_round(&[0, 1]);
        let expected = json!({"rounds": 2, "wins": wins, "winner": winner});
        assert_eq!(tab.events()[0]["data"]["match"], expected);
        assert_eq!(tab.host_state()["match"], expected);
    }
}

#[test]
fn a_challenge_has_no_mode_and_shows_its_ghost() {
    let replay = over(&mut Tab::playing("mode=race&seed=1"))["replay"].take();
    let replay = replay.as_str().unwrap();
    let mut tab = paused(&format!("#race={replay}"));
    let state = tab.ask("step", json!({"ticks": 2})).unwrap();
    let ghost = Game::from_replay(replay, Some(2)).unwrap().state();
    assert_eq!(state["ghost"], json!({"tick": 2, "cells": ghost.snakes[0].cells}));
    assert_eq!([&state["mode"], &state["score"]], [&NONE; 2]);
    assert_eq!(Tab::open("mode=race").host_state()["ghost"], NONE);
}

#[test]
fn start_takes_a_day_a_level_and_rounds() {
    let mut tab = Tab::open("");
    for (params, mode, rounds) in [
        (json!({"mode": "campaign", "level": 12}), "campaign", 1),
        (json!({"mode": "daily", "day": "2026-11-30"}), "daily", 1),
        (json!({"mode": "blitz", "rounds": 4}), "blitz", 4),
    ] {
        tab.ask("start", params).unwrap();
        let state = tab.host_state();
        assert_eq!([&state["mode"], &state["screen"]], [mode, "playing"]);
        assert_eq!(state["match"]["rounds"], rounds);
    }
    for (name, value) in [("day", json!("2026-12-03")), ("level", json!(0)), ("rounds", json!(10))]
    {
        assert_eq!(tab.ask("start", json!({name: value})).unwrap_err().option(), name);
    }
}

#[test]
fn step_plays_a_paused_game_with_its_turns_and_events_and_leaves_it_paused() {
    let mut tab = paused(ENDLESS);
    tab.subscribe(&ALL);
    tab.ask("turn", json!({"seat": 0, "direction": "left"})).unwrap();
    let state = tab.ask("step", NONE).unwrap();
    assert_eq!([&state["screen"], &state["snakes"][0]["heading"]], ["paused", "left"]);
    assert_eq!(tab.events(), [json!({"event": "tick", "data": {"tick": 1}})]);
    assert_eq!(tab.ask("step", json!({"ticks": 1000})).unwrap()["tick"], 1001);
    tab.run(1000.0);
    tab.recover();
    assert_eq!((tab.screen(), tab.tick()), (Screen::Paused, 1001));
}

#[test]
fn step_stops_at_the_end() {
    let mut tab = paused("mode=solo&seed=1");
    tab.subscribe(&["death", "over"]);
    assert_eq!(tab.ask("step", json!({"ticks": 1000})).unwrap()["screen"], "over");
    assert_eq!(tab.event_names(), ["death", "over"]);
    assert_eq!(tab.ask("step", NONE).unwrap_err().option(), "step");
}

#[test]
fn step_is_refused_past_its_limits_and_on_any_other_screen() {
    let mut tab = paused(ENDLESS);
    for ticks in [json!(0), json!(1001), json!(1.5), json!("many")] {
        assert_eq!(tab.ask("step", json!({"ticks": ticks})).unwrap_err().option(), "ticks");
    }
    assert_eq!(tab.ask("step", json!(5)).unwrap_err().option(), "step");
    let replay = Tab::open(&format!("#replay={}", tab.replay()));
    tab.act(MenuAction::Open(Page::Home));
    for mut tab in [tab, replay, Tab::open(""), Tab::playing(ENDLESS), Tab::open("#edit")] {
        assert_eq!(tab.ask("step", NONE).unwrap_err().option(), "step");
        assert_eq!(tab.tick(), 0);
    }
}

#[test]
fn only_focus_takes_the_keys_from_the_host() {
    let mut tab = Browser::new().framed().open("");
    for method in ["start", "pause", "resume"] {
        tab.ask(method, NONE).unwrap();
    }
    assert_eq!(tab.take("takeFocus").len(), 0);
    assert_eq!(tab.ask("focus", NONE), Ok(json!(true)));
    assert_eq!(tab.take("takeFocus").len(), 1);
}

#[test]
fn a_restored_game_is_told_once_as_a_pause() {
    let mut tab = Tab::playing(ENDLESS);
    tab.run_until(|tab| tab.tick() == 5);
    tab.reload();
    tab.subscribe(&ALL);
    tab.subscribe(&ALL);
    assert_eq!(tab.events(), [json!({"event": "pause", "data": {"tick": 5}})]);
    tab.ask("resume", NONE).unwrap();
    assert_eq!(tab.event_names(), ["resume"]);

    tab.reload();
    tab.ask("start", NONE).unwrap();
    tab.subscribe(&ALL);
    assert_eq!(tab.events(), [NONE; 0], "it is no longer on show");
}

#[test]
fn a_replay_and_the_lesson_send_no_events() {
    let mut tab = Tab::playing("mode=solo&seed=1");
    over(&mut tab);
    tab.subscribe(&ALL);
    tab.act(Action::Next(NextStep::Replay));
    tab.run(5000.0);
    assert_eq!(tab.host_state()["screen"], "replay");
    tab.act(ReplayAction::Close);
    assert_eq!(tab.events(), [NONE; 0]);

    let mut tab = Tab::open("mode=duel");
    tab.subscribe(&ALL);
    tab.run(10_000.0);
    assert_ne!(tab.see("/lesson"), NONE);
    assert_eq!(tab.events(), [NONE; 0]);
}

#[test]
fn a_host_cannot_set_off_the_game_under_the_editor() {
    let mut tab = Tab::open("#edit");
    tab.subscribe(&ALL);
    tab.ask("resume", NONE).unwrap();
    tab.run(1000.0);
    assert_eq!((tab.host_state()["screen"].take(), tab.tick()), (json!("editor"), 0));
    assert_eq!(tab.events(), [NONE; 0]);
    tab.ask("start", NONE).unwrap();
    assert_eq!(tab.screen(), Screen::Playing);
}
