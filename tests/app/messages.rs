//! The requests and events of a host tab.

use crosstail::internal::app::{MenuAction, Page, ReplayAction, Screen};
use crosstail::{Direction, Game};
use serde_json::{Value as Json, json};

use crate::browser::Tab;

const NONE: Json = Json::Null;

#[test]
fn other_messages_and_the_pages_own_replies_are_ignored() {
    let mut tab = Tab::open("");
    for message in [
        json!("ping"),
        json!(null),
        json!({"method": "ping"}),
        json!({"crosstail": 2, "method": "ping"}),
        json!({"crosstail": 1, "id": 1, "result": null}),
        json!({"crosstail": 1, "id": 1, "error": "wrong"}),
        json!({"crosstail": 1, "event": "eat", "data": {}}),
    ] {
        assert_eq!(tab.post(&message), None, "{message}");
    }
    assert_eq!(tab.post(&json!({"crosstail": 1, "method": "ping"})), Some(Ok(json!(true))));
}

#[test]
fn a_malformed_request_names_what_is_wrong_and_changes_nothing() {
    let mut tab = Tab::playing("mode=duel");
    let before = tab.view();
    for (method, params, wrong) in [
        ("fly", NONE, "method"),
        ("", NONE, "method"),
        ("start", json!("mode=duel"), "options"),
        ("start", json!({"mode": "tron"}), "mode"),
        ("start", json!({"width": 5}), "width"),
        ("start", json!({"colour": "red"}), "colour"),
        ("start", json!({"position": {"snakes": [[[0, 0]]], "beans": [[1, 1]]}}), "position"),
        ("turn", NONE, "seat"),
        ("turn", json!({"seat": 2, "direction": "up"}), "seat"),
        ("turn", json!({"seat": 0.5, "direction": "up"}), "seat"),
        ("turn", json!({"seat": 0, "direction": "north"}), "direction"),
        ("set_pilot", json!({"seat": 0, "name": "ace"}), "name"),
        ("subscribe", NONE, "events"),
        ("subscribe", json!({"events": ["tick", "party"]}), "events"),
        ("ready", NONE, "ready"),
    ] {
        assert_eq!(tab.ask(method, params).unwrap_err().option(), wrong);
        assert_eq!(tab.view(), before);
    }
    assert_eq!(tab.post(&json!({"crosstail": 1})).unwrap().unwrap_err().option(), "method");
    tab.run(130.0);
    assert!(tab.events().is_empty(), "a refused list subscribes to nothing");
}

#[test]
fn start_needs_no_countdown_and_state_is_the_librarys_with_the_screen() {
    let mut tab = Tab::open("");
    tab.act(MenuAction::Open(Page::Home));
    let position = json!({"snakes": [[[1, 0], [0, 0]]], "beans": [[3, 4]]});
    tab.ask("start", json!({"mode": "classic", "seed": 7, "position": position})).unwrap();
    let snake = json!({
        "team": 0, "pilot": "human", "alive": true, "cause": null, "heading": "right",
        "length": 2, "owed": 0, "eaten": 0, "cells": [[1, 0], [0, 0]], "bean": [3, 4],
        "assisted": false,
    });
    let state = json!({
        "tick": 0, "width": 48, "height": 32, "seed": 7, "interval": 98, "outcome": null,
        "winner": null, "snakes": [snake], "screen": "playing",
        "time": 0, "beans": [{"cell": [3, 4], "seat": 0}], "rubble": [],
        "mode": "classic", "score": null, "assisted": false, "ghost": null,
        "eased": false, "day": null,
        "match": {"rounds": 1, "wins": [0], "winner": null},
    });
    assert_eq!(tab.ask("state", NONE), Ok(state));
}

#[test]
fn pause_and_resume_act_at_once() {
    let mut tab = Tab::playing("mode=duel");
    tab.ask("pause", NONE).unwrap();
    assert_eq!(tab.screen(), Screen::Paused);
    tab.act(MenuAction::Open(Page::Home));
    tab.ask("resume", NONE).unwrap();
    assert_eq!(tab.screen(), Screen::Playing);
}

#[test]
fn turn_set_pilot_and_replay_are_the_librarys() {
    let mut tab = Tab::playing("mode=duel");
    assert_eq!(tab.ask("turn", json!({"seat": 0, "direction": "up"})), Ok(json!(false)));
    assert_eq!(tab.ask("turn", json!({"seat": 0, "direction": "Left"})), Ok(json!(true)));
    tab.ask("set_pilot", json!({"seat": 1, "name": "greedy"})).unwrap();
    tab.run(400.0);
    assert_eq!(tab.headings()[0], Direction::Left);
    assert_eq!(tab.session.scene().humans(), [0]);
    let text = tab.ask("replay", NONE).unwrap();
    let replayed = json!(Game::from_replay(text.as_str().unwrap(), None).unwrap().state());
    let state = tab.host_state();
    assert!(replayed.as_object().unwrap().iter().all(|(key, value)| state[key] == *value));
}

#[test]
fn a_pilot_does_not_start_a_game_under_the_menu() {
    let mut tab = Tab::open("mode=solo");
    tab.act(MenuAction::Open(Page::Home));
    tab.ask("set_pilot", json!({"seat": 0, "name": "greedy"})).unwrap();
    tab.run(1000.0);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Menu, 0));
}

#[test]
fn events_tell_a_games_story_once_they_are_subscribed_to() {
    let mut tab = Tab::open("");
    tab.ask("subscribe", json!({"events": ["start", "tick", "eat"]})).unwrap();
    tab.ask("subscribe", json!({"events": ["eat", "death", "over"]})).unwrap();
    let position = json!({"snakes": [[[18, 0], [17, 0]]], "beans": [[19, 0]]});
    tab.ask("start", json!({"position": position})).unwrap();
    tab.run_to(Screen::Over);
    let event = |name, data| json!({"event": name, "data": data});
    let snake = |tick, cause| {
        json!({
            "tick": tick, "seat": 0, "cell": [19, 0], "length": 3, "eaten": 1, "cause": cause,
        })
    };
    let over = json!({
        "tick": 2, "outcome": "lost", "winner": null, "lengths": [3],
        "mode": "solo", "score": null, "assisted": false, "time": 250, "replay": tab.replay(),
        "eased": false, "day": null,
        "match": {"rounds": 1, "wins": [0], "winner": null},
    });
    let expected = [
        event("start", json!({"tick": 0})),
        event("tick", json!({"tick": 1})),
        event("eat", snake(1, None)),
        event("tick", json!({"tick": 2})),
        event("death", snake(2, Some("wall"))),
        event("over", over),
    ];
    assert_eq!(tab.events(), expected);
}

#[test]
fn a_replay_cannot_be_steered() {
    let mut tab = Tab::open(&format!("#replay={}", Tab::playing("mode=duel").replay()));
    assert_eq!(tab.ask("state", NONE).unwrap()["screen"], "replay");
    assert_eq!(tab.ask("turn", json!({"seat": 1, "direction": "up"})), Ok(json!(false)));
    let error = tab.ask("set_pilot", json!({"seat": 1, "name": "greedy"})).unwrap_err();
    assert_eq!(error.option(), "set_pilot");
}

#[test]
fn a_restored_game_is_not_heard_of_while_a_replay_covers_it() {
    let mut left = Tab::playing("");
    left.run(300.0);
    left.pause();
    let mut tab = left.browser.open(&format!("#replay={}", left.replay()));
    tab.subscribe(&["pause"]);
    assert!(tab.events().is_empty());
    tab.act(ReplayAction::Close);
    assert_eq!(tab.event_names(), ["pause"]);
}

#[test]
fn beneath_the_editor_the_state_is_the_whole_of_the_game_that_waits() {
    let mut expected = Tab::open("mode=solo&seed=1").host_state();
    expected["screen"] = json!("editor");
    assert_eq!(Tab::open("mode=solo&seed=1#edit").host_state(), expected);
}

#[test]
fn a_day_and_a_level_together_are_refused_and_an_address_keeps_the_one_of_its_mode() {
    let both = json!({"day": "2026-11-01", "level": 2});
    assert_eq!(Tab::open("").ask("start", both).unwrap_err().option(), "level");
    let tab = Tab::open("mode=daily&day=2026-11-01&level=2");
    assert_eq!(tab.errors(), ["level"]);
    assert_eq!(tab.rules(), Tab::open("day=2026-11-01").rules());
}
