//! A portal: a whirl with its pair's sign in the middle.

use super::{Placed, bar, fourfold};
use crate::engine::Direction;
use crate::paint::{Pen, Point};

/// The outer edge of the ring.
pub const RADIUS: f64 = 0.47;
/// The inner edge of the ring.
pub const HOLE: f64 = 0.37;

/// The glow on the floor, which fills the cell so that a portal is not taken for a bean.
pub fn glow(pen: &dyn Pen) {
    pen.start(Point(-0.5, -0.25));
    for way in Direction::ALL.map(Point::from) {
        pen.curve(way.frame(0.5, -0.5), way.frame(0.5, -0.25));
        pen.line(way.frame(0.5, 0.25));
    }
}

/// Four blades that curl from the ring into the hole.
pub fn whirl(pen: &dyn Pen) {
    for way in Direction::ALL.map(Point::from) {
        pen.start(way.frame(0.39, -0.06));
        pen.curve(way.frame(0.4, 0.17), way.frame(0.24, 0.32));
        pen.curve(way.frame(0.15, 0.34), way.frame(0.02, 0.28));
        pen.curve(way.frame(0.3, 0.22), way.frame(0.39, -0.06));
    }
}

/// What shows of a snake on one side: it narrows toward the centre, as if going down.
pub fn funnel(pen: &dyn Pen, mouth: Direction) {
    let at = |out, right| Point::from(mouth).frame(out, right);
    pen.polygon(&[at(0.0, 0.08), at(0.0, -0.08)]);
    pen.curve(at(0.22, -0.3), at(0.5, -0.46));
    pen.line(at(0.5, 0.46));
    pen.curve(at(0.22, 0.3), at(0.0, 0.08));
}

/// A pair's sign, for those who cannot go by colour.
pub fn sign(pen: &dyn Pen, pair: u8) {
    let pen = &Placed { pen, offset: Point::CENTRE, scale: 0.2 };
    match pair {
        0 => fourfold(pen, &[(0.95, 0.0)]),
        1 => pen.polygon(&[Point(0.0, -1.0), Point(0.92, 0.62), Point(-0.92, 0.62)]),
        2 => fourfold(pen, &[(0.9, -0.27), (0.9, 0.27), (0.27, 0.27)]),
        3 => [-0.46, 0.46].into_iter().for_each(|y| bar(pen, Point(0.0, y), Point(0.75, 0.24))),
        4 => {
            pen.disc(Point::CENTRE, 0.9);
            pen.hole(Point::CENTRE, 0.45);
        }
        5 => fourfold(pen, &[(0.36, 0.0), (0.86, 0.5), (0.5, 0.86)]),
        6 => pen.disc(Point::CENTRE, 0.68),
        7 => bar(pen, Point::CENTRE, Point(0.66, 0.66)),
        _ => {
            for centre in [Point(0.0, -0.62), Point(0.58, 0.38), Point(-0.58, 0.38)] {
                pen.disc(centre, 0.38);
            }
        }
    }
}
