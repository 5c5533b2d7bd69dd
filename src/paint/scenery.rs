//! A place to play in: the colours and patterns of an empty board, and of the page behind it.

use super::Colour;
use super::art::{Sprite, things};
use crate::engine::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    pub page: Colour,
    /// The floor's plainest and strongest tones.
    pub floor: [Colour; 2],
    /// The top of a wall.
    pub wall: Colour,
    /// Its edge and its front.
    pub wall_side: Colour,
    pub decor: &'static Decor,
}

/// Scenery with the home board's patterns.
pub const fn colours(page: u32, floor: [u32; 2], wall: u32, wall_side: u32) -> Scenery {
    Scenery {
        page: Colour(page),
        floor: [Colour(floor[0]), Colour(floor[1])],
        wall: Colour(wall),
        wall_side: Colour(wall_side),
        decor: &HOME,
    }
}

impl Scenery {
    pub const fn with(self, decor: &'static Decor) -> Self {
        Self { decor, ..self }
    }
}

/// What is drawn on a place's floor and walls.
#[derive(Debug, PartialEq)]
pub struct Decor {
    pub weave: Weave,
    /// The radius of a wall's corners, in cells.
    pub corner: f64,
    /// How much of a wall's side shows all round its top, in cells.
    pub edge: f64,
    /// On each of the floor's strongest cells.
    pub paving: Sprite,
    /// Strewn over the floor.
    pub floor: &'static [Sprite],
    /// On top of every wall.
    pub wall: Sprite,
    /// Strewn over the walls.
    pub ornaments: &'static [Sprite],
    /// On a wall's front, where that shows.
    pub front: Sprite,
}

/// A gingham cloth, whose stripes cross and blend as the snakes do.
const HOME: Decor = Decor {
    weave: Weave::Gingham,
    corner: 0.3,
    edge: 0.06,
    paving: things::STITCH,
    floor: &[],
    wall: things::STITCHED_PATCH,
    ornaments: &[],
    front: &[],
};

/// How a floor's tones are laid out. In each, neighbouring cells differ, so they can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weave {
    Gingham,
    Chequer,
    /// Stripes down the screen.
    Lawn,
    /// Stripes across it.
    Strata,
    /// Diagonal bands.
    Swell,
    /// Broad drifts, over a faint chequer.
    Clouds,
}

impl Weave {
    /// From 0, the floor's plainest tone, to 1, its strongest.
    pub fn tone(self, Cell { x, y }: Cell) -> f64 {
        let quarters = match self {
            Self::Gingham => 2 * (x % 2 + y % 2),
            Self::Chequer => 4 * ((x ^ y) % 2),
            Self::Lawn => 3 * (x % 2) + y % 2,
            Self::Strata => x % 2 + 3 * (y % 2),
            Self::Swell => [0, 2, 4, 2][usize::from(x + y) % 4],
            Self::Clouds => {
                let (across, down) = (f64::from(x), f64::from(y));
                let wave = |turns: f64| (2.0 * (turns - turns.floor()) - 1.0).abs();
                let drift = wave((across + 2.0 * down) / 26.0) * wave((2.0 * across - down) / 47.0);
                return 0.74 * drift + 0.26 * f64::from((x ^ y) % 2);
            }
        };
        f64::from(quarters) / 4.0
    }
}

/// One of `sprites` for about one cell in `rarity`. It seems random from cell to cell, and is
/// always the same for one.
pub fn strewn(sprites: &[Sprite], rarity: usize, cell: Cell) -> Option<Sprite> {
    let mixed = (u32::from(cell.x) << 8 | u32::from(cell.y)).wrapping_mul(0x9e37_79b1);
    let roll = ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize;
    sprites.get(roll.checked_rem(sprites.len() * rarity)?).copied()
}
