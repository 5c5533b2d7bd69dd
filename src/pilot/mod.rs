//! Autopilots. Each sees only the board, counts its work in steps, and is deterministic.

mod careful;
mod expert;
mod flood;
mod greedy;
mod novice;
mod route;
mod terrain;

pub use expert::{Cruiser, PHASES, TRAITS, Weights, weights_for};

use crate::engine::{Board, Cell, Direction, Rules};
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
    pub(crate) fn brain(self, rules: &Rules, seed: u32, seat: usize) -> Option<Box<dyn Brain>> {
        Some(match self {
            Self::Human => return None,
            Self::Novice => Box::new(novice::Novice::new(seed, seat)),
            Self::Greedy => Box::new(greedy::Greedy),
            Self::Careful => Box::new(careful::Careful::new(rules.arena)),
            Self::Expert => expert::for_rules(rules),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::Game;

    #[test]
    fn a_plan_shows_the_cells_that_the_head_then_passes() {
        for pilot in ["careful", "expert"] {
            let query = format!("width=20&height=16&pilots={pilot}&seed=3");
            let mut game = Game::new(query.parse().unwrap()).unwrap();
            let bean = game.board().snakes()[0].bean();
            game.tick();
            let plan = game.plan(0);
            assert_eq!(plan.last().copied(), bean);
            for cell in plan {
                game.tick();
                assert_eq!(game.board().snakes()[0].head(), cell);
            }
        }
    }
}
