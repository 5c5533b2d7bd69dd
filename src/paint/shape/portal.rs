//! What differs from one portal to the next.

use super::{bar, fourfold};
use crate::engine::Direction;
use crate::paint::{Pen, Point};

/// What shows of a snake on one side: it narrows toward the centre, as if going down.
pub fn funnel(pen: &dyn Pen, mouth: Direction) {
    let at = |out, right| Point::from(mouth).frame(out, right);
    pen.polygon(&[at(0.0, 0.08), at(0.0, -0.08)]);
    pen.curve(at(0.22, -0.3), at(0.5, -0.46));
    pen.line(at(0.5, 0.46));
    pen.curve(at(0.22, 0.3), at(0.0, 0.08));
}

/// A pair's sign, for those who cannot go by colour. It reaches 1 from the centre.
pub fn sign(pen: &dyn Pen, pair: u8) {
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
