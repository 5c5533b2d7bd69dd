//! The modes, each a preset of options.

use crate::engine::{Collisions, Deal, Food, Grows, Speed, Walls};
use crate::named::{Named, named_enum};
use crate::options::Options;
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
        /// A duel in which each bean weighs five cells.
        Blitz = "blitz",
        /// Four snakes that fight over the same beans, and kill each other.
        Melee = "melee",
        /// Twenty-five beans against the clock.
        Race = "race",
        /// One day's challenge.
        Daily = "daily",
        /// One level of the campaign.
        Campaign = "campaign",
    }
}

impl Mode {
    /// The preset's options. Only solo turns its board to suit an `upright` screen. A day or a
    /// level brings its own options, so those two modes have the defaults here.
    pub fn options(self, upright: bool) -> Options {
        match self {
            Self::Solo if upright => walled(1, 16, 20),
            Self::Solo => walled(1, 20, 16),
            Self::Classic | Self::Daily | Self::Campaign => Options::default(),
            Self::Invincible => Options { collisions: Collisions::None, ..Options::default() },
            Self::Duel => walled(2, 24, 18),
            Self::Teams => Options { teams: Some(vec![0, 0, 1, 1]), ..walled(4, 32, 24) },
            Self::Watch => Options { pilots: Some(vec![Pilot::Expert]), ..Options::default() },
            Self::Blitz => Options { growth: 5, ..Self::Duel.options(upright) },
            Self::Melee => Options {
                food: Food::Shared,
                grows: Grows::Eater,
                collisions: Collisions::All,
                beans: 3,
                growth: 3,
                pilots: Some(vec![Pilot::Human, Pilot::Rival2, Pilot::Rival3, Pilot::Rival4]),
                ..walled(4, 32, 24)
            },
            Self::Race => Options { goal: 25, deal: Deal::Fixed, ..walled(1, 17, 15) },
        }
    }

    /// The mode whose rules these are: `asked` if they fit it, or else the first that they fit.
    /// The seed, the pilots and the names make no difference.
    pub fn of_rules(options: &Options, asked: Option<Self>) -> Option<Self> {
        let bare = |options| Options { seed: None, pilots: None, names: None, ..options }.filled();
        let rules = bare(options.clone());
        let fits = |mode: &Self| [false, true].iter().any(|&it| rules == bare(mode.options(it)));
        asked.into_iter().chain(Self::VALUES.iter().copied()).find(fits)
    }
}

fn walled(players: u8, width: u8, height: u8) -> Options {
    let (walls, speed) = (Walls::Solid, Speed::Fixed(125));
    Options { players, width, height, walls, speed, ..Options::default() }
}
