//! What a snake can wear.

use super::art::{Sprite, hats};
use crate::named::named_enum;

named_enum! {
    /// A rival's hat, or a reward.
    pub enum Hat {
        /// Noodle's.
        Chef = "chef",
        /// Ziggy's.
        Party = "party",
        /// Ivy's.
        Toadstool = "toadstool",
        /// Ruler's.
        Crown = "crown",
        /// Shadow's.
        Fedora = "fedora",
        /// Skitter's.
        Propeller = "propeller",
        /// Pretzel's.
        Bow = "bow",
        /// Comet's.
        Wizard = "wizard",
        /// The Garden's.
        Straw = "straw",
        /// The Lagoon's.
        Pirate = "pirate",
        /// The Nebula's.
        Saucer = "saucer",
        /// The Old Town's.
        Top = "top",
        /// The Quarry's.
        Miner = "miner",
        /// For a week's streak of daily challenges.
        Flame = "flame",
    }
}

impl Hat {
    /// The rivals' hats, from the ladder's lowest rung.
    pub const RIVALS: [Self; 8] = [
        Self::Chef,
        Self::Party,
        Self::Toadstool,
        Self::Crown,
        Self::Fedora,
        Self::Propeller,
        Self::Bow,
        Self::Wizard,
    ];
    /// The hats of the campaign's worlds.
    pub const WORLDS: [Self; 5] = [Self::Straw, Self::Pirate, Self::Saucer, Self::Top, Self::Miner];

    pub(super) fn sprite(self) -> Sprite {
        match self {
            Self::Chef => hats::CHEF,
            Self::Party => hats::PARTY,
            Self::Toadstool => hats::TOADSTOOL,
            Self::Crown => hats::CROWN,
            Self::Fedora => hats::FEDORA,
            Self::Propeller => hats::PROPELLER,
            Self::Bow => hats::BOW,
            Self::Wizard => hats::WIZARD,
            Self::Straw => hats::STRAW,
            Self::Pirate => hats::PIRATE,
            Self::Saucer => hats::SAUCER,
            Self::Top => hats::TOP,
            Self::Miner => hats::MINER,
            Self::Flame => hats::FLAME,
        }
    }
}
