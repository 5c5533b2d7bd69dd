//! The expert. `docs/pilots.md` explains it with diagrams.

mod cruiser;
mod fighter;
mod merge;
mod pockets;
mod prices;
mod search;
mod streets;
mod trails;
mod weights;

pub use cruiser::Cruiser;
pub use weights::{PHASES, TRAITS, Weights, weights_for};

use super::Brain;
use super::careful::Careful;
use crate::engine::{Collisions, Rules};

/// The expert's mind for a rule set.
pub(super) fn for_rules(rules: &Rules) -> Box<dyn Brain> {
    match rules.collisions {
        // With nothing to avoid, the shortest path cannot be bettered.
        Collisions::None => Box::new(Careful::new(rules.arena)),
        Collisions::All if !rules.is_solo() => Box::new(fighter::Fighter::new(rules.arena)),
        _ => Box::new(Cruiser::new(rules.arena, weights_for(rules.arena))),
    }
}
