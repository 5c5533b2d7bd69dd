//! A theme for each day of the week, so that no day plays like the one before.

use crate::engine::Walls::{self, Solid, Wrap};

/// The rules that a day may have. One is drawn from each list.
pub struct Theme {
    /// It is one of the game's options, and so part of every replay of that day.
    pub title: &'static str,
    pub walls: &'static [Walls],
    pub speeds: &'static [u16],
    pub beans: &'static [u8],
    pub growths: &'static [u8],
    pub reverse: bool,
    /// How many sets of each the map gets, if they fit. A set is one with its mirror images.
    pub portals: usize,
    pub bridges: usize,
    pub hedges: usize,
}

const PLAIN: Theme = Theme {
    title: "Hedges",
    walls: &[Solid],
    speeds: &[125, 135],
    beans: &[1, 2],
    growths: &[1, 2],
    reverse: false,
    portals: 0,
    bridges: 0,
    hedges: 3,
};

/// From Monday to Sunday.
pub const THEMES: [Theme; 7] = [
    PLAIN,
    Theme { title: "Open sea", walls: &[Wrap], speeds: &[115, 125], ..PLAIN },
    Theme { title: "Portals", walls: &[Solid, Solid, Wrap], portals: 2, hedges: 2, ..PLAIN },
    Theme {
        title: "Bridges",
        speeds: &[135, 145],
        beans: &[1],
        growths: &[3, 4],
        bridges: 2,
        hedges: 1,
        ..PLAIN
    },
    Theme {
        title: "Sprint",
        walls: &[Solid, Wrap],
        speeds: &[90, 100],
        growths: &[1],
        hedges: 1,
        ..PLAIN
    },
    Theme {
        title: "Feast",
        walls: &[Solid, Wrap],
        beans: &[4, 5, 7],
        growths: &[1],
        hedges: 2,
        ..PLAIN
    },
    Theme {
        title: "Medley",
        walls: &[Solid, Wrap],
        beans: &[2, 3],
        growths: &[2],
        reverse: true,
        portals: 1,
        bridges: 1,
        hedges: 2,
        ..PLAIN
    },
];
