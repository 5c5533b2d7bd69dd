//! The requests and events of a host page.

use crosstail::internal::play::Screen;
use crosstail::{Direction, Game};
use serde_json::{Value as Json, json};

use crate::page::Page;

const NONE: Json = Json::Null;

#[test]
fn other_messages_and_the_pages_own_replies_are_ignored() {
    let mut page = Page::open("");
    for message in [
        json!("ping"),
        json!(null),
        json!({"method": "ping"}),
        json!({"crosstail": 2, "method": "ping"}),
        json!({"crosstail": 1, "id": 1, "result": null}),
        json!({"crosstail": 1, "id": 1, "error": "wrong"}),
        json!({"crosstail": 1, "event": "eat", "data": {}}),
    ] {
        assert_eq!(page.post(&message), None, "{message}");
    }
    assert_eq!(page.post(&json!({"crosstail": 1, "method": "ping"})), Some(Ok(json!(true))));
}

#[test]
fn a_malformed_request_names_what_is_wrong_and_changes_nothing() {
    let mut page = Page::playing("mode=duel");
    let before = page.view();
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
        assert_eq!(page.ask(method, params).unwrap_err().option(), wrong);
        assert_eq!(page.view(), before);
    }
    assert_eq!(page.post(&json!({"crosstail": 1})).unwrap().unwrap_err().option(), "method");
    page.run(130.0);
    assert_eq!(page.event_names(), ["start"], "a refused list subscribes to nothing");
}

#[test]
fn start_needs_no_countdown_and_state_is_the_librarys_with_the_screen() {
    let mut page = Page::open("");
    page.session.set_menu(true);
    let position = json!({"snakes": [[[1, 0], [0, 0]]], "beans": [[3, 4]]});
    page.ask("start", json!({"mode": "classic", "seed": 7, "position": position})).unwrap();
    let snake = json!({
        "team": 0, "pilot": "human", "alive": true, "cause": null, "heading": "right",
        "length": 2, "owed": 0, "eaten": 0, "cells": [[1, 0], [0, 0]], "bean": [3, 4],
    });
    let state = json!({
        "tick": 0, "width": 48, "height": 32, "seed": 7, "interval": 98, "outcome": null,
        "winner": null, "snakes": [snake], "screen": "playing",
    });
    assert_eq!(page.ask("state", NONE), Ok(state));
}

#[test]
fn pause_and_resume_act_at_once() {
    let mut page = Page::playing("mode=duel");
    page.ask("pause", NONE).unwrap();
    assert_eq!(page.screen(), Screen::Paused);
    page.session.set_menu(true);
    page.ask("resume", NONE).unwrap();
    assert_eq!(page.screen(), Screen::Playing);
}

#[test]
fn turn_set_pilot_and_replay_are_the_librarys() {
    let mut page = Page::playing("mode=duel");
    assert_eq!(page.ask("turn", json!({"seat": 0, "direction": "up"})), Ok(json!(false)));
    assert_eq!(page.ask("turn", json!({"seat": 0, "direction": "Left"})), Ok(json!(true)));
    page.ask("set_pilot", json!({"seat": 1, "name": "greedy"})).unwrap();
    page.run(400.0);
    assert_eq!(page.headings()[0], Direction::Left);
    assert_eq!(page.view()["humans"], json!([0]));
    let text = page.ask("replay", NONE).unwrap();
    assert_eq!(Game::from_replay(text.as_str().unwrap(), None).unwrap().state(), page.state());
}

#[test]
fn a_pilot_does_not_start_a_game_under_the_menu() {
    let mut page = Page::open("mode=solo");
    page.session.set_menu(true);
    page.ask("set_pilot", json!({"seat": 0, "name": "greedy"})).unwrap();
    page.run(1000.0);
    assert_eq!((page.screen(), page.tick()), (Screen::Menu, 0));
}

#[test]
fn events_tell_a_games_story_and_are_marked_for_the_host_once_subscribed() {
    let mut page = Page::open("");
    page.ask("subscribe", json!({"events": ["tick", "eat"]})).unwrap();
    page.ask("subscribe", json!({"events": ["eat", "over"]})).unwrap();
    let position = json!({"snakes": [[[18, 0], [17, 0]]], "beans": [[19, 0]]});
    page.ask("start", json!({"position": position})).unwrap();
    page.run_to(Screen::Over);
    let event =
        |name, subscribed, data| json!({"event": name, "subscribed": subscribed, "data": data});
    let snake = |tick, cause| {
        json!({
            "tick": tick, "seat": 0, "cell": [19, 0], "length": 3, "eaten": 1, "cause": cause,
        })
    };
    let over = json!({"tick": 2, "outcome": "lost", "winner": null, "lengths": [3]});
    let expected = [
        event("start", false, json!({"tick": 0})),
        event("tick", true, json!({"tick": 1})),
        event("eat", true, snake(1, None)),
        event("tick", true, json!({"tick": 2})),
        event("death", false, snake(2, Some("wall"))),
        event("over", true, over),
    ];
    assert_eq!(page.events(), expected);
}

#[test]
fn a_replay_cannot_be_steered() {
    let mut page = Page::open("");
    page.session.open_lesson().unwrap();
    assert_eq!(page.ask("state", NONE).unwrap()["screen"], "replay");
    assert_eq!(page.ask("turn", json!({"seat": 1, "direction": "up"})), Ok(json!(false)));
    let error = page.ask("set_pilot", json!({"seat": 1, "name": "greedy"})).unwrap_err();
    assert_eq!(error.option(), "set_pilot");
}
