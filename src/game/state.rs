//! A game as plain data.

use serde::Serialize;

use crate::engine::{Bean, Board, Cause, Cell, Direction, Outcome};
use crate::pilot::Pilot;
use crate::replay::Recording;

/// All that players can see of a game at one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "play", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct State {
    /// The number of ticks played.
    pub tick: u32,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// The seed, given or drawn.
    pub seed: u32,
    /// How many ms the next tick should last.
    pub interval: u16,
    /// The ms of game time played: the sum of the ticks' intervals.
    #[cfg_attr(feature = "play", ts(type = "number"))]
    pub time: u64,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// The winning team; always none for one player.
    pub winner: Option<u8>,
    /// Whether the page slowed the run, stepped it, or played it on from a replay.
    pub eased: bool,
    /// The snakes, by seat.
    pub snakes: Vec<SnakeState>,
    /// The beans, oldest first; placed ones in reading order.
    pub beans: Vec<Bean>,
    /// The rubble, oldest first.
    pub rubble: Vec<Cell>,
}

/// One seat of a [`State`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "play", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SnakeState {
    /// Its team's number.
    pub team: u8,
    /// Who steers it.
    pub pilot: Pilot,
    /// Whether a pilot has had this seat for any tick so far.
    pub assisted: bool,
    /// Whether it lives.
    pub alive: bool,
    /// What killed it.
    pub cause: Option<Cause>,
    /// The direction of its last move, fatal or not.
    pub heading: Direction,
    /// Its number of cells.
    pub length: usize,
    /// The number of coming ticks in which it grows.
    pub owed: u32,
    /// The number of beans that it has eaten.
    pub eaten: u32,
    /// Its cells, head first. A dead snake has those from before its last move.
    pub cells: Vec<Cell>,
    /// The oldest bean that it may eat.
    pub bean: Option<Cell>,
}

impl State {
    /// The state of a board that `recording` leads to.
    pub(crate) fn recorded(board: &Board, recording: &Recording) -> Self {
        let pilots = recording.pilots_at(board.tick());
        let assisted = recording.assisted_at(board.tick());
        let snakes = board.snakes().iter().enumerate().map(|(seat, snake)| SnakeState {
            team: board.rules().teams[seat],
            pilot: pilots[seat],
            assisted: assisted[seat],
            alive: snake.is_alive(),
            cause: snake.cause(),
            heading: snake.heading(),
            length: snake.length(),
            owed: snake.owed(),
            eaten: snake.eaten(),
            cells: snake.cells().collect(),
            bean: snake.bean(),
        });
        Self {
            tick: board.tick(),
            width: board.arena().width,
            height: board.arena().height,
            seed: recording.seed(),
            interval: board.interval(),
            time: board.time(),
            outcome: board.outcome(),
            winner: board.winner(),
            eased: recording.is_eased(),
            snakes: snakes.collect(),
            beans: board.beans().iter().collect(),
            rubble: board.rubble().to_vec(),
        }
    }
}
