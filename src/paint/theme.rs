//! The hand-picked colours, from which every palette starts.

use super::Colour;
use super::scenery::{Scenery, colours};
use crate::engine::MAX_SEATS;

/// How many pairs of portals a map can have.
pub const PORTAL_PAIRS: usize = 9;

/// The rivals' snakes from the ladder's lowest rung, by day and by night.
pub const RIVALS: [[u32; 2]; 8] = [
    [0xb37800, 0xffd83d],
    [0x6a8a00, 0xa8d81e],
    [0x883fd4, 0xa583ff],
    [0x0f6fff, 0x3d9bff],
    [0x4a4668, 0x9a9cc0],
    [0xe0249c, 0xff5cb8],
    [0x8a4a1c, 0xd9965c],
    [0xe0183c, 0xff4558],
];

pub struct Theme {
    pub panel: Colour,
    pub raised: Colour,
    pub line: Colour,
    pub ink: Colour,
    pub soft: Colour,
    pub accent: Colour,
    pub warning: Colour,
    pub scenery: Scenery,
    pub seats: [Colour; MAX_SEATS],
    /// A lone player's bean: the second is for a snake or a board that the first does not suit.
    pub beans: [Colour; 2],
    pub shared_bean: Colour,
    pub rubble: Colour,
    pub bridge: Colour,
    pub portals: [u32; PORTAL_PAIRS],
}

impl Theme {
    pub fn of(dark: bool) -> &'static Self {
        if dark { &DARK } else { &LIGHT }
    }
}

const DARK: Theme = Theme {
    panel: Colour(0x271c45),
    raised: Colour(0x362860),
    line: Colour(0x4c3b80),
    ink: Colour(0xfff6ec),
    soft: Colour(0xc0b3e0),
    accent: Colour(0x12e0a0),
    warning: Colour(0xffab9a),
    scenery: colours(0x110a22, [0x1b1233, 0x281b48], 0x7a62c4, 0x3d2c78),
    seats: [Colour(0x00d68c), Colour(0xff5c54), Colour(0xa583ff), Colour(0xdfe455)],
    beans: [Colour(0xff5c54), Colour(0xffd23f)],
    shared_bean: Colour(0xff85dc),
    rubble: Colour(0x8d91a3),
    bridge: Colour(0xc99a62),
    portals: [
        0xc58bff, 0xffa42e, 0x38c8ff, 0xa6e83a, 0xff7d9c, 0xe4e9f7, 0x7f9cff, 0xffe14d, 0x5ff0d8,
    ],
};

const LIGHT: Theme = Theme {
    panel: Colour(0xfffcf7),
    raised: Colour(0xe0f7ec),
    line: Colour(0x8fcdb6),
    ink: Colour(0x2a1745),
    soft: Colour(0x5f4a70),
    accent: Colour(0x006b52),
    warning: Colour(0xa82a1c),
    scenery: colours(0xa9ebd0, [0xfffbf2, 0xffe6d8], 0x6a4aa8, 0x2f1c57),
    seats: [Colour(0x009a66), Colour(0xf5383e), Colour(0x883fd4), Colour(0xb37300)],
    beans: [Colour(0xf5383e), Colour(0x8a2be0)],
    shared_bean: Colour(0xcc28c4),
    rubble: Colour(0x767a88),
    bridge: Colour(0x96602a),
    portals: [
        0xa23fe0, 0xc75a00, 0x0a78d6, 0x2f8514, 0xd62e62, 0x5d6679, 0x4d4fe0, 0x8f7400, 0x00857a,
    ],
};
