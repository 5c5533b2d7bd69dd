//! Games that must end the same on every platform and in every release.
//!
//! `tests/library/golden.test.mjs` plays the same fixture in WebAssembly. It is frozen: a failure
//! here means that stored replays would play differently. Add games to it, but change none.

#[path = "support/json.rs"]
mod json;
#[path = "support/script.rs"]
mod script;

use crosstail::internal::options::Mode;
use crosstail::internal::play::Setup;
use crosstail::internal::value::ToValue;
use crosstail::{Cell, Game};
use serde_json::Value as Json;

fn golden_games() -> Vec<Json> {
    serde_json::from_str(include_str!("fixtures/golden.json")).unwrap()
}

/// The state as the fixture holds it, with each snake's cells on one line.
fn end_of(game: &Game) -> Json {
    let state = game.state();
    let mut end = json::to_json(&state.to_value());
    for (seat, snake) in state.snakes.iter().enumerate() {
        let cells: Vec<_> = snake.cells.iter().map(|Cell { x, y }| format!("{x},{y}")).collect();
        end["snakes"][seat]["cells"] = cells.join(" ").into();
    }
    end
}

#[test]
fn each_script_leads_to_its_end_and_its_replay() {
    for golden in golden_games() {
        let setup = Setup::strict(&json::from_json(&golden["options"]), Mode::Classic, false);
        let mut game = Game::new(setup.unwrap().options).unwrap();
        let lines = golden["script"].as_array().unwrap().iter().filter_map(Json::as_str);
        script::play(&mut game, &lines.collect::<Vec<_>>());
        assert_eq!(end_of(&game), golden["end"], "{}", golden["name"]);
        assert_eq!(game.replay(), golden["replay"], "{}", golden["name"]);
    }
}

#[test]
fn each_replay_of_format_1_leads_to_its_end() {
    for golden in golden_games() {
        let game = Game::from_replay(golden["replay"].as_str().unwrap(), None).unwrap();
        assert_eq!(end_of(&game), golden["end"], "{}", golden["name"]);
    }
}
