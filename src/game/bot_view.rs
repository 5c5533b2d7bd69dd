//! The data behind a bot's `view`. `www/library/make-view.js` only looks things up in it, so no
//! rule is written twice. The seed is in none of it.

use serde::Serialize;

use super::State;
use crate::engine::{Board, Direction, Tile};
use crate::options::Options;
use crate::replay::Recording;

/// What changes with every tick.
#[derive(Debug, Serialize)]
pub struct Moment {
    /// Its seed is always 0.
    state: State,
    seat: usize,
    /// The cells, as `y * width + x`, of the bodies that would kill this seat.
    deadly: Vec<usize>,
}

impl Moment {
    /// What a seat sees of a board that `recording` leads to.
    pub fn new(board: &Board, recording: &Recording, seat: usize) -> Self {
        let state = State { seed: 0, ..State::recorded(board, recording) };
        let mut deadly = Vec::new();
        for (other, snake) in state.snakes.iter().enumerate() {
            let cells = snake.cells.iter().filter(|&&cell| board.kills(seat, other, cell));
            deadly.extend(cells.map(|&cell| board.arena().index(cell)));
        }
        Self { state, seat, deadly }
    }
}

/// The options, without the seed and with every pilot blanked to a human.
pub fn rules(recording: &Recording) -> Options {
    Options { seed: None, pilots: None, ..recording.options().filled() }
}

/// Five numbers for each cell: where a step up, down, left and right ends, or -1 at a wall, and
/// then 1 if a snake can lie there. It changes only when rubble falls.
pub fn terrain(board: &Board) -> Vec<i16> {
    use Direction::{Down, Left, Right, Up};
    let arena = board.arena();
    let row = |cell| {
        let step = |way| board.step(cell, way).map_or(-1, |to| arena.index(to) as i16);
        let is_open = matches!(board.tile(cell), Tile::Floor | Tile::Crossing);
        [step(Up), step(Down), step(Left), step(Right), is_open.into()]
    };
    arena.cells().flat_map(row).collect()
}
