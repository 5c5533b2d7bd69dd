//! Walls, which are one rounded shape wherever they touch.

use crate::paint::look::NearWalls;
use crate::paint::{Pen, Point};

/// How far one layer of a wall reaches from its cell's centre, where no other wall adjoins.
#[derive(Clone, Copy)]
pub struct Slab {
    pub up: f64,
    pub aside: f64,
    pub down: f64,
}

impl Slab {
    /// Goes round the cell's four corners. `radius` rounds those that no wall adjoins.
    pub fn outline(self, pen: &dyn Pen, walls: NearWalls, radius: f64) {
        pen.start(Point(if walls.at(-1, 0) { -0.5 } else { -self.aside }, 0.0));
        for (side, way) in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
            let at = |x: f64, y: f64| Point(x * f64::from(side), y * f64::from(way));
            let (x, y) = (self.aside, if way < 0 { self.up } else { self.down });
            let (on_side, corner, on_end) = match (walls.at(side, 0), walls.at(0, way)) {
                (false, false) => {
                    (at(x, (y - radius).max(0.0)), at(x, y), at(x - radius.min(x), y))
                }
                (true, true) if !walls.at(side, way) => (at(0.5, y), at(x, y), at(x, 0.5)),
                (is_wide, is_long) => {
                    pen.line(at(if is_wide { 0.5 } else { x }, if is_long { 0.5 } else { y }));
                    continue;
                }
            };
            let (from, to) = if side == way { (on_side, on_end) } else { (on_end, on_side) };
            pen.line(from);
            pen.curve(corner, to);
        }
    }
}
