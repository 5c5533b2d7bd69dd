//! The presets.

use super::Options;
use crate::engine::{Collisions, Speed, Walls};
use crate::named::named_enum;
use crate::pilot::Pilot;

named_enum! {
    /// A preset, which any option can override.
    pub enum Mode {
        /// A small walled board at an easy pace.
        Solo = "solo",
        /// The library's defaults.
        Classic = "classic",
        /// Classic, and nothing kills.
        Invincible = "invincible",
        /// Two players.
        Duel = "duel",
        /// Two against two.
        Teams = "teams",
        /// Classic, played by the expert.
        Watch = "watch",
    }
}

impl Mode {
    /// The preset's options. Only solo turns its board to suit an `upright` screen.
    pub fn options(self, upright: bool) -> Options {
        let mut options = Options::default();
        let mut walled = |players, width, height| {
            (options.players, options.width, options.height) = (players, width, height);
            (options.walls, options.speed) = (Walls::Solid, Speed::Fixed(125));
        };
        match self {
            Self::Solo if upright => walled(1, 16, 20),
            Self::Solo => walled(1, 20, 16),
            Self::Classic => {}
            Self::Invincible => options.collisions = Collisions::None,
            Self::Duel => walled(2, 24, 18),
            Self::Teams => {
                walled(4, 32, 24);
                options.teams = Some(vec![0, 0, 1, 1]);
            }
            Self::Watch => options.pilots = Some(vec![Pilot::Expert]),
        }
        options
    }
}
