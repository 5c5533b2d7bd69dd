//! What stands on the floor: rubble, a crossing's bridge, and the editor's hatching.

use super::bar;
use crate::paint::{Pen, Point};

/// A broken stone, seen from above and a little in front.
pub struct Stone {
    pub outline: &'static [Point],
    /// The face that catches the light.
    pub top: &'static [Point],
}

/// A boulder and two chips that broke off it, back to front.
#[rustfmt::skip]
pub const RUBBLE: [Stone; 3] = [
    Stone {
        outline: &[Point(-0.2, -0.44), Point(0.17, -0.47), Point(0.42, -0.2), Point(0.43, 0.14),
            Point(0.14, 0.33), Point(-0.3, 0.25), Point(-0.43, -0.1)],
        top: &[Point(-0.2, -0.44), Point(0.17, -0.47), Point(0.33, -0.24), Point(0.08, -0.02),
            Point(-0.34, -0.12)],
    },
    Stone {
        outline: &[Point(-0.36, 0.1), Point(-0.14, 0.13), Point(-0.06, 0.33), Point(-0.22, 0.43),
            Point(-0.44, 0.39), Point(-0.48, 0.23)],
        top: &[Point(-0.36, 0.1), Point(-0.14, 0.13), Point(-0.2, 0.28), Point(-0.45, 0.24)],
    },
    Stone {
        outline: &[Point(0.3, 0.2), Point(0.44, 0.23), Point(0.48, 0.38), Point(0.32, 0.43),
            Point(0.2, 0.35)],
        top: &[Point(0.3, 0.2), Point(0.44, 0.23), Point(0.38, 0.33), Point(0.23, 0.31)],
    },
];

/// A bridge's deck, whose edges arch. `gap` is left between its planks.
pub fn planks(pen: &dyn Pen, gap: f64) {
    for (x, rise) in [(-0.375, 0.0), (-0.125, 0.04), (0.125, 0.04), (0.375, 0.0)] {
        bar(pen, Point(x, -rise), Point(0.125 - gap / 2.0, 0.3));
    }
}

/// The arched rails on both sides of the deck, with a post at each end.
pub fn rails(pen: &dyn Pen) {
    for y in [-0.33, 0.37] {
        pen.start(Point(-0.42, y - 0.035));
        pen.curve(Point(0.0, y - 0.2), Point(0.42, y - 0.035));
        pen.line(Point(0.42, y + 0.035));
        pen.curve(Point(0.0, y - 0.11), Point(-0.42, y + 0.035));
        pen.disc(Point(-0.41, y), 0.085);
        pen.disc(Point(0.41, y), 0.085);
    }
}

/// Diagonal stripes, which run on from cell to cell.
pub fn hatching(pen: &dyn Pen) {
    for x in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        let corners = [(0.43, -0.5), (0.57, -0.5), (-0.43, 0.5), (-0.57, 0.5)];
        pen.polygon(&corners.map(|(across, down)| Point(x + across, down)));
    }
}
