//! The hand-picked colours, from which every palette starts.

use super::Colour;
use crate::engine::MAX_SEATS;

/// How many pairs of portals a map can have.
pub const PORTAL_PAIRS: usize = 9;

/// What is scattered over the tops of walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Pebbles,
    Leaves,
    Waves,
    Stars,
    Bricks,
    Cracks,
}

/// The colours of a board with nothing on it.
#[derive(Clone, Copy)]
pub struct Scenery {
    /// The two squares of the chequer.
    pub squares: [Colour; 2],
    pub wall: Colour,
    pub motif: Motif,
}

const fn scenery(even: u32, odd: u32, wall: u32, motif: Motif) -> Scenery {
    Scenery { squares: [Colour(even), Colour(odd)], wall: Colour(wall), motif }
}

pub struct Theme {
    pub page: Colour,
    pub panel: Colour,
    pub raised: Colour,
    pub line: Colour,
    pub ink: Colour,
    pub soft: Colour,
    pub accent: Colour,
    pub warning: Colour,
    pub scenery: Scenery,
    /// The campaign's garden, lagoon, nebula, town and quarry. All are about as bright, so that
    /// snakes show equally well on each.
    pub worlds: [Scenery; 5],
    pub seats: [Colour; MAX_SEATS],
    /// A lone player's bean: the second is for a snake or a board that the first does not suit.
    pub beans: [Colour; 2],
    pub shared_bean: Colour,
    pub leaf: Colour,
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
    page: Colour(0x080c18),
    panel: Colour(0x171f38),
    raised: Colour(0x232d4e),
    line: Colour(0x35426d),
    ink: Colour(0xeff3ff),
    soft: Colour(0xa9b4d6),
    accent: Colour(0x00db9a),
    warning: Colour(0xffab9a),
    scenery: scenery(0x101626, 0x141b2e, 0x5668a6, Motif::Pebbles),
    worlds: [
        scenery(0x0b1c17, 0x0f221c, 0x3a7c50, Motif::Leaves),
        scenery(0x071b26, 0x0a212f, 0x25799a, Motif::Waves),
        scenery(0x1b1229, 0x211732, 0x7a5aae, Motif::Stars),
        scenery(0x231210, 0x2b1714, 0xa8553c, Motif::Bricks),
        scenery(0x191816, 0x1f1e1b, 0x83704a, Motif::Cracks),
    ],
    seats: [Colour(0x00db9a), Colour(0xff6145), Colour(0x9287fd), Colour(0xfff186)],
    beans: [Colour(0xff5468), Colour(0xffd23f)],
    shared_bean: Colour(0xff85dc),
    leaf: Colour(0x4cc96f),
    rubble: Colour(0x8d91a3),
    bridge: Colour(0xc99a62),
    portals: [
        0xc58bff, 0xffa42e, 0x38c8ff, 0xa6e83a, 0xff7d9c, 0xe4e9f7, 0x7f9cff, 0xffe14d, 0x5ff0d8,
    ],
};

const LIGHT: Theme = Theme {
    page: Colour(0xbfe3f2),
    panel: Colour(0xffffff),
    raised: Colour(0xe6f2f8),
    line: Colour(0x9cc3d6),
    ink: Colour(0x14283a),
    soft: Colour(0x41586c),
    accent: Colour(0x0a6384),
    warning: Colour(0xa82a1c),
    scenery: scenery(0xdaf2ac, 0xcfeb9b, 0x478a3c, Motif::Pebbles),
    worlds: [
        scenery(0xcdf3c4, 0xc0ecb6, 0x348a50, Motif::Leaves),
        scenery(0xc9f3f0, 0xbaecea, 0x13887a, Motif::Waves),
        scenery(0xeee4ff, 0xe5d9fc, 0x8666cc, Motif::Stars),
        scenery(0xffe5cf, 0xfcdabe, 0xbf5a3a, Motif::Bricks),
        scenery(0xf7eab8, 0xf0e0a4, 0x7c7668, Motif::Cracks),
    ],
    seats: [Colour(0x0f7fb4), Colour(0xd6336c), Colour(0x7550e8), Colour(0xb4600a)],
    beans: [Colour(0xe02a1e), Colour(0x8a2be0)],
    shared_bean: Colour(0xb81fc4),
    leaf: Colour(0x2c8f43),
    rubble: Colour(0x767a88),
    bridge: Colour(0x96602a),
    portals: [
        0xa23fe0, 0xc75a00, 0x0a78d6, 0x2f8514, 0xd62e62, 0x5d6679, 0x4d4fe0, 0x8f7400, 0x00857a,
    ],
};
