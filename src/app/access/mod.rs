//! Ways to play for people who cannot press four keys quickly, or cannot see the board.

mod lookout;
mod steering;

pub use lookout::Lookout;
pub use steering::{Side, Steering, Taken, of_button, of_input};

use crate::named::named_enum;

named_enum! {
    /// How fast a local game's clock runs while a person plays. All but the first ease the run.
    pub enum Pace {
        Normal = "normal",
        Slower = "slower",
        Slowest = "slowest",
        /// The snakes move one cell at each press.
        Press = "press",
    }
}

impl Pace {
    /// The pace that a way of steering can have. One switch has no press for going straight on.
    pub fn with(self, steering: Steering) -> Self {
        if (self, steering) == (Self::Press, Steering::Switch) { Self::Slowest } else { self }
    }

    /// How many times as fast as the clock the game runs, or a step glides.
    pub fn factor(self) -> f64 {
        match self {
            Self::Normal | Self::Press => 1.0,
            Self::Slower => 0.6,
            Self::Slowest => 0.25,
        }
    }
}
