//! The duel ladder: the game in which each rival is met.

use crate::engine::{Speed, Walls};
use crate::maps;
use crate::options::Options;
use crate::pilot::Pilot;

/// The built-in maps of the top rungs. Each is its own mirror image, and so fair to both seats.
const MAPS: [&str; 4] = ["pillars", "cross", "bridges", "clover"];

/// A blitz duel between a person and the rival on a rung, from 0.
///
/// # Panics
/// If [`Pilot::RIVALS`] has no such rung.
pub fn options(rung: usize) -> Options {
    let map = rung.checked_sub(Pilot::RIVALS.len() - MAPS.len());
    Options {
        players: 2,
        width: 24,
        height: 18,
        walls: Walls::Solid,
        speed: Speed::Fixed(125),
        growth: 5,
        map: map.and_then(|index| maps::built_in(MAPS[index])),
        pilots: Some(vec![Pilot::Human, Pilot::RIVALS[rung]]),
        ..Options::default()
    }
}
