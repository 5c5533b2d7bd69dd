//! Games that must end the same on every platform and in every release.
//!
//! `tests/library/golden.test.mjs` plays the same fixtures in WebAssembly. They are frozen: a
//! failure here means that stored replays would play differently. Add games, but change none.

#[path = "support/script.rs"]
mod script;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crosstail::internal::value::Value;
use crosstail::{Cell, Game, Options};
use serde_json::Value as Json;

/// One fixture for each format of replay.
fn golden_games() -> impl Iterator<Item = Json> {
    let fixtures = [include_str!("fixtures/golden.json"), include_str!("fixtures/golden-2.json")];
    fixtures.into_iter().flat_map(|text| serde_json::from_str::<Vec<Json>>(text).unwrap())
}

/// JSON as the library would receive it from JavaScript.
fn loose(json: &Json) -> Value {
    match json {
        Json::Array(items) => Value::List(items.iter().map(loose).collect()),
        Json::Object(map) => {
            Value::Map(map.iter().map(|(key, it)| (key.clone(), loose(it))).collect())
        }
        Json::String(text) => Value::Text(text.clone()),
        other => Value::Text(other.to_string()),
    }
}

/// The state as a fixture holds it: the fields that its release had, and cells on one line.
fn end_of(game: &Game, frozen: &Json) -> Json {
    let released = |json: &mut Json, frozen: &Json| {
        json.as_object_mut().unwrap().retain(|key, _| frozen.get(key).is_some());
    };
    let state = game.state();
    let mut end = serde_json::to_value(&state).unwrap();
    released(&mut end, frozen);
    for (seat, snake) in state.snakes.iter().enumerate() {
        let cells: Vec<_> = snake.cells.iter().map(|Cell { x, y }| format!("{x},{y}")).collect();
        end["snakes"][seat]["cells"] = cells.join(" ").into();
        released(&mut end["snakes"][seat], &frozen["snakes"][0]);
    }
    end
}

/// A replay's bytes without its version and checksum, which differ between the two formats.
fn contents(replay: &str) -> Vec<u8> {
    let bytes = URL_SAFE_NO_PAD.decode(&replay[2..replay.len() - 1]).unwrap();
    bytes[4..bytes.len() - 4].into()
}

#[test]
fn each_script_leads_to_its_end_and_its_replay() {
    for golden in golden_games() {
        let (options, errors) = Options::default().overlay(loose(&golden["options"]).entries());
        assert_eq!(errors, []);
        let mut game = Game::new(options).unwrap();
        let lines = golden["script"].as_array().unwrap().iter().filter_map(Json::as_str);
        script::play(&mut game, &lines.collect::<Vec<_>>());
        assert_eq!(end_of(&game, &golden["end"]), golden["end"], "{}", golden["name"]);
        let frozen = golden["replay"].as_str().unwrap();
        assert_eq!(contents(&game.replay()), contents(frozen), "{}", golden["name"]);
    }
}

#[test]
fn each_replay_leads_to_its_end() {
    for golden in golden_games() {
        let game = Game::from_replay(golden["replay"].as_str().unwrap(), None).unwrap();
        assert_eq!(end_of(&game, &golden["end"]), golden["end"], "{}", golden["name"]);
    }
}

#[test]
fn an_eased_run_and_a_bots_game_keep_their_marks() {
    let fixture: Vec<Json> = serde_json::from_str(include_str!("fixtures/replays-2.json")).unwrap();
    for frozen in fixture {
        let replay = frozen["replay"].as_str().unwrap();
        let game = Game::from_replay(replay, None).unwrap();
        assert_eq!(end_of(&game, &frozen["end"]), frozen["end"], "{}", frozen["name"]);
        assert_eq!(contents(&game.replay()), contents(replay), "{}", frozen["name"]);
    }
}
