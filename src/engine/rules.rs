//! The rule set of one game.

use super::Arena;
use crate::named::named_enum;

/// The most snakes on one board.
pub const MAX_SEATS: usize = 4;

named_enum! {
    /// Which bodies kill a head that enters them.
    #[non_exhaustive]
    pub enum Collisions {
        /// Only a snake's own: snakes pass through each other.
        Own = "own",
        /// A snake's own, and those of other teams.
        All = "all",
        /// None: the snake is invincible. For one player only.
        None = "none",
    }
}

/// How long a tick lasts. The engine only reports this; whoever drives it keeps the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Speed {
    /// `max(10, 100 - length)` ms, by the longest living snake.
    Ramp,
    /// This many ms, from 10 to 1000.
    Fixed(u16),
}

impl Speed {
    pub(crate) fn interval(self, longest: usize) -> u16 {
        match self {
            Self::Ramp => 100 - longest.min(90) as u16,
            Self::Fixed(interval) => interval,
        }
    }
}

/// A rule set that has been checked; `Options::rules` makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The board's shape.
    pub arena: Arena,
    /// Each seat's team.
    pub teams: Vec<u8>,
    /// Which bodies kill.
    pub collisions: Collisions,
    /// Whether a snake may swap head and tail.
    pub reverse: bool,
    /// How long a tick lasts.
    pub speed: Speed,
}

impl Rules {
    /// The number of seats.
    pub fn players(&self) -> usize {
        self.teams.len()
    }

    /// Whether one snake plays by itself, and so grows by eating.
    pub fn is_solo(&self) -> bool {
        self.players() == 1
    }

    /// Whether two seats are in different teams.
    pub fn are_rivals(&self, seat: usize, other: usize) -> bool {
        self.teams[seat] != self.teams[other]
    }
}
