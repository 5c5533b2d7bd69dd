//! The autopilots, through the library's `Game`.

mod any_pilot;
mod careful;
#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../game/diagram.rs"]
mod diagram;
mod duels;
mod expert;
mod greedy;
mod maps;
mod mazes;
mod memory;
mod rivals;
mod rounds;
#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../support/script.rs"]
mod script;
#[path = "../stand_ins/mod.rs"]
mod stand_ins;

use crosstail::{Game, SnakeState, State};

fn new_game(query: &str) -> Game {
    Game::new(query.parse().unwrap()).unwrap()
}

fn first_snake(game: &Game) -> SnakeState {
    game.state().snakes.swap_remove(0)
}

/// Plays until the game ends, or for `ticks` at most.
fn play(game: &mut Game, ticks: u32) -> State {
    for _ in 0..ticks {
        if !game.tick() {
            break;
        }
    }
    game.state()
}

/// Plays a game that must end.
#[track_caller]
fn finish(game: &mut Game) -> State {
    let state = play(game, 500_000);
    assert!(state.outcome.is_some(), "the game goes on for ever: {state:?}");
    state
}
