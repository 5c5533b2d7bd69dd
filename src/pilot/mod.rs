//! Autopilots. Each sees only the board, counts its work in steps, and is deterministic.

mod greedy;

use crate::engine::{Board, Cell, Direction};
use crate::named::named_enum;

named_enum! {
    /// Who steers a seat.
    // Replays store a pilot as its place in this list, so a new one goes last.
    #[non_exhaustive]
    pub enum Pilot {
        /// Whoever calls [`Game::turn`](crate::Game::turn).
        Human = "human",
        /// Reacts late, and makes mistakes.
        Novice = "novice",
        /// Takes the safe step that is nearest to its bean.
        Greedy = "greedy",
        /// Takes the shortest path that leaves it a way out.
        Careful = "careful",
        /// Fills the board.
        Expert = "expert",
    }
}

/// The mind of a pilot, for one seat of one game. It may be switched on at any tick.
pub trait Brain: Send + Sync {
    /// Where the living snake of `seat` should head in the next tick.
    fn steer(&mut self, board: &Board, seat: usize) -> Direction;

    /// The cells that it means to pass next, nearest first.
    fn plan(&self) -> Vec<Cell> {
        Vec::new()
    }
}

impl Pilot {
    /// A fresh mind for a seat; none for a human. The seed is for a pilot's own mistakes.
    pub(crate) fn brain(self, _seed: u32, _seat: usize) -> Option<Box<dyn Brain>> {
        match self {
            Self::Human => None,
            _ => Some(Box::new(greedy::Greedy)),
        }
    }
}
