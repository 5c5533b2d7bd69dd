//! What is the same in every world.

use super::Tint::{Own, Sheer, Wash};
use super::{DARK, Sprite, WHITE, fill, inked, line};

/// The stitch on the home board's gingham.
pub const STITCH: Sprite = &[line(Own(0), 8, "M-11-11l22 22m0-22l-22 22")];

/// A whirlpool, which darkens toward its depths.
pub const PORTAL: Sprite = &[
    fill(Own(0), "M-49 3a49 45 0 1 0 98 0a49 45 0 1 0-98 0"),
    fill(Own(-42), "M-44 2a43 38 0 1 0 86 0a43 38 0 1 0-86 0"),
    fill(Own(-70), "M-34 8a35 30 0 1 0 70 0a35 30 0 1 0-70 0"),
    fill(DARK, "M-27 12a26 22 0 1 0 52 0a26 22 0 1 0-52 0"),
    fill(
        Own(45),
        "M-47 12C-48-34 20-48 34-8C36 2 32 10 28 14C34-30-34-36-47 12M44-12C54 34-8 56-28 26C-32 18-30 10-27 5C-26 46 46 40 44-12",
    ),
];

/// The light that a crossing spills into both snakes.
pub const GLOW: Sprite = &[line(Sheer(70), 100, "M0 0h.1"), line(Sheer(110), 82, "M0 0h.1")];

/// The jewel where two snakes cross.
pub const SPARK: Sprite = &[
    fill(Wash(0xffffff, 64), "M-32-32H32L0 0L-32 32Z"),
    fill(Wash(0xffffff, 48), "M-32-32H32L0 0Z"),
    fill(WHITE, "M0-25Q3-3 25 0Q3 3 0 25Q-3 3-25 0Q-3-3 0-25"),
];

/// A boulder, and two chips that broke off it.
pub const RUBBLE: Sprite = &[
    inked(Own(0), "M-20-41L16-44L40-19L41 14L14 33L-30 25L-41-10Z"),
    fill(Own(35), "M-20-41L16-44L32-24L8-2L-34-12Z"),
    fill(Own(-25), "M8-2L32-24L40-19L41 14L14 33Z"),
    inked(Own(15), "M-35 15L-15 16L-8 33L-22 43L-41 39L-44 25ZM30 24L42 26L45 39L32 43L22 36Z"),
];

pub const BRIDGE_DECK: Sprite = &[
    fill(Own(0), "M-50-42Q0-24 50-42V42Q0 24-50 42Z"),
    line(Own(42), 13, "M-40-31v62M-20-27v54M0-26v52M20-27v54M40-31v62"),
];

const RAILS: &str = "M-43-42Q0-25 43-42M-43 42Q0 25 43 42";

/// These go over the snakes: one that runs up or down passes under them.
pub const BRIDGE_RAILS: Sprite = &[
    line(Own(-30), 8, RAILS),
    line(Own(-30), 15, "M-42-42h.1M42-42h.1M-42 42h.1M42 42h.1"),
    line(Own(60), 3, RAILS),
];

/// Stripes that run on from cell to cell, where the editor says that no bean will fall.
pub const HATCHING: Sprite =
    &[line(Own(0), 10, "M-60 10l70-70M-60 60L60-60M-10 60l70-70M-60-40l20-20M40 60l20-20")];

/// The top of a wall on the home board.
pub const STITCHED_PATCH: Sprite = &[line(Own(24), 8, "M-12-19l24 24m0-24l-24 24")];
