//! Walls, which are one rounded shape wherever they touch.

use super::{bar, lens, sparkle};
use crate::paint::look::NearWalls;
use crate::paint::theme::Motif;
use crate::paint::{Pen, Point};

const OUTER_CORNER: f64 = 0.26;
const INNER_CORNER: f64 = 0.18;

/// The wall that lies `row` cells below this cell, or above it. Where no wall adjoins, it reaches
/// `up` and `down` from its centre. A raised wall is a stack of such slabs.
pub fn slab(pen: &dyn Pen, walls: NearWalls, row: i8, up: f64, down: f64) {
    pen.start(Point(-0.5, row.into()));
    for (side, way, reach) in [(-1, -1, up), (1, -1, up), (1, 1, down), (-1, 1, down)] {
        let (x, y) = (f64::from(side), f64::from(way));
        let is_joined = walls.at(0, row + way);
        let corner = Point(0.5 * x, f64::from(row) + y * if is_joined { 0.5 } else { reach });
        // An outer corner is cut off, and an inner one is filled in.
        let radius = match (walls.at(side, row), walls.at(side, row + way)) {
            (false, _) if !is_joined => OUTER_CORNER,
            (true, true) if !is_joined => -INNER_CORNER,
            _ => {
                pen.line(corner);
                continue;
            }
        };
        let on_side = corner + Point(0.0, -y * radius);
        let on_edge = corner + Point(-x * radius.abs(), 0.0);
        let (from, to) = if side == way { (on_side, on_edge) } else { (on_edge, on_side) };
        pen.line(from);
        pen.curve(corner, to);
    }
}

/// Whether the wall above or below a floor cell fills in one of that cell's corners.
pub fn has_inner_corner(walls: NearWalls, row: i8) -> bool {
    walls.at(0, row) && [-1, 1].into_iter().any(|side| walls.at(side, row) && walls.at(side, 0))
}

/// One small ornament. It reaches at most 0.3 to the sides, and 0.18 up and down.
pub fn motif(pen: &dyn Pen, motif: Motif) {
    match motif {
        Motif::Pebbles => {
            pen.disc(Point(-0.1, 0.04), 0.075);
            pen.disc(Point(0.1, -0.06), 0.045);
        }
        Motif::Leaves => {
            lens(pen, Point(-0.01, 0.14), Point(-0.24, -0.06), 0.45);
            lens(pen, Point(0.02, 0.14), Point(0.2, -0.17), 0.45);
        }
        Motif::Waves => {
            pen.start(Point(-0.28, 0.03));
            pen.curve(Point(-0.14, -0.17), Point(0.0, -0.04));
            pen.curve(Point(0.14, 0.07), Point(0.28, -0.03));
            pen.curve(Point(0.14, 0.17), Point(0.0, 0.04));
            pen.curve(Point(-0.14, -0.07), Point(-0.28, 0.03));
        }
        Motif::Stars => {
            sparkle(pen, 0.16);
            pen.disc(Point(0.24, -0.12), 0.035);
        }
        Motif::Bricks => {
            for centre in [Point(-0.155, 0.09), Point(0.155, 0.09), Point(0.0, -0.09)] {
                bar(pen, centre, Point(0.13, 0.065));
            }
        }
        Motif::Cracks => pen.polygon(&[
            Point(-0.28, -0.1),
            Point(-0.06, -0.02),
            Point(0.04, -0.1),
            Point(0.28, 0.14),
            Point(0.04, -0.01),
            Point(-0.06, 0.07),
        ]),
    }
}
