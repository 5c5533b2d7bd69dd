//! Outlines that are worked out, in a cell whose side is 1 and whose centre is the origin.

pub mod portal;
pub mod snake;
pub mod wall;

use super::{Pen, Point};
use crate::engine::Direction;

/// Draws with another pen, scaled about the centre and then moved.
pub struct Placed<'a> {
    pub pen: &'a dyn Pen,
    pub offset: Point,
    pub scale: f64,
}

impl Placed<'_> {
    fn place(&self, point: Point) -> Point {
        point * self.scale + self.offset
    }
}

impl Pen for Placed<'_> {
    fn start(&self, at: Point) {
        self.pen.start(self.place(at));
    }

    fn line(&self, to: Point) {
        self.pen.line(self.place(to));
    }

    fn curve(&self, control: Point, to: Point) {
        self.pen.curve(self.place(control), self.place(to));
    }

    fn disc(&self, centre: Point, radius: f64) {
        self.pen.disc(self.place(centre), radius * self.scale);
    }

    fn hole(&self, centre: Point, radius: f64) {
        self.pen.hole(self.place(centre), radius * self.scale);
    }
}

/// A rectangle that reaches so far to each side of its centre, and so far up and down.
pub fn bar(pen: &dyn Pen, centre: Point, Point(across, down): Point) {
    let corners = [(-across, -down), (across, -down), (across, down), (-across, down)];
    pen.polygon(&corners.map(|(x, y)| centre + Point(x, y)));
}

/// An outline that is the same after a quarter turn. It has the corners of one quarter, each as
/// how far it lies ahead and to the right.
pub fn fourfold(pen: &dyn Pen, quarter: &[(f64, f64)]) {
    let turned = |way: Direction| {
        quarter.iter().map(move |&(ahead, right)| Point::from(way).frame(ahead, right))
    };
    pen.polygon(&Direction::ALL.into_iter().flat_map(turned).collect::<Vec<_>>());
}
