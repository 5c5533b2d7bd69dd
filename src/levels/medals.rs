//! What a win is worth.

use crate::engine::Board;
use crate::named::named_enum;

named_enum! {
    /// The prize for a win.
    #[derive(PartialOrd, Ord)]
    pub enum Medal {
        /// Any win.
        Bronze = "bronze",
        /// A good one.
        Silver = "silver",
        /// One close to the best that is known.
        Gold = "gold",
    }
}

named_enum! {
    /// What a win is judged by. Less is better.
    pub enum Measure {
        /// The ms of game time.
        Time = "time",
        /// The beans that the rivals ate. Unlike a lead, this margin loses nothing by a quick win.
        Conceded = "conceded",
    }
}

impl Measure {
    /// Seat 0's result so far.
    pub fn of(self, board: &Board) -> u32 {
        match self {
            Self::Time => board.time().try_into().unwrap_or(u32::MAX),
            Self::Conceded => {
                let snakes = board.snakes().iter().enumerate();
                let rivals = snakes.filter(|&(seat, _)| board.rules().are_rivals(0, seat));
                rivals.map(|(_, snake)| snake.eaten()).sum()
            }
        }
    }
}

/// The results that earn more than bronze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "play", derive(ts_rs::TS))]
pub struct Medals {
    /// What the two numbers count.
    pub measure: Measure,
    /// The most that earns silver.
    pub silver: u32,
    /// The most that earns gold.
    pub gold: u32,
}

impl Medals {
    /// The medal for a win with this result.
    pub fn earned(self, result: u32) -> Medal {
        if result <= self.gold {
            Medal::Gold
        } else if result <= self.silver {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }
}
