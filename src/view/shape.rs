//! Outlines, in a cell whose side is 1 and whose centre is the origin.
//!
//! Every outline runs clockwise, so that those of one snake fill as one shape. Were they filled
//! one by one, the snake would blend with itself.

use std::ops::{Add, Mul};

use super::Piece;
use crate::engine::Direction;

const BODY_RADIUS: f64 = 0.35;
pub const HEAD_RADIUS: f64 = 0.44;
pub const TIP_RADIUS: f64 = 0.14;
/// Any longer, and a fourth cell of the tail would change in every frame.
pub const TAPER_CELLS: f64 = 2.4;
const FILLET: f64 = 0.15;
/// A band runs past the cell's edge, so that its shadow still reaches that edge.
const REACH: f64 = 0.6;

/// A place or an offset: x, then y downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    /// The cell's centre.
    pub const CENTRE: Self = Self(0.0, 0.0);

    /// Taking this as forward, the offset that lies so far `ahead` and to the `right`.
    fn frame(self, ahead: f64, right: f64) -> Self {
        self * ahead + Self(-self.1, self.0) * right
    }
}

impl From<Direction> for Point {
    fn from(direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self(x.into(), y.into())
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// Receives outlines.
pub trait Pen {
    /// A circle.
    fn disc(&self, centre: Point, radius: f64);
    /// A circle that is cut out of what surrounds it.
    fn hole(&self, centre: Point, radius: f64);
    /// Starts an outline with straight sides.
    fn polygon(&self, corners: &[Point]);
    /// Continues that outline with a quadratic curve.
    fn curve(&self, control: Point, to: Point);
}

impl Piece {
    /// The head's centre, if it is near this cell.
    pub fn head(&self) -> Option<Point> {
        (self.behind_head < 1.0).then(|| self.along(self.behind_head))
    }

    /// Whether the snake has the cell, for a picture that is made of whole cells.
    pub fn covers_centre(&self) -> bool {
        self.behind_head >= -0.5 && self.before_tail > -0.5
    }

    /// The snake's outline in this cell.
    pub fn outline(&self, pen: &dyn Pen) {
        let bend = self.to_head.zip(self.to_tail).filter(|(one, other)| one.crosses(*other));
        if let Some((to_head, to_tail)) =
            bend.filter(|_| self.behind_head.min(self.before_tail) >= 0.0)
        {
            pen.disc(Point::CENTRE, self.radius(0.0));
            self.fillet(pen, to_head, to_tail);
        }
        let (rear, front) = (-self.before_tail.min(REACH), self.behind_head.min(REACH));
        if bend.is_some() {
            self.band(pen, rear, front.min(0.0));
            self.band(pen, rear.max(0.0), front);
        } else {
            self.band(pen, rear, front);
        }
        if self.before_tail < 1.0 {
            pen.disc(self.along(-self.before_tail), TIP_RADIUS);
        }
        if let Some(head) = self.head() {
            pen.disc(head, HEAD_RADIUS);
        }
    }

    /// The seat's marking, which grows behind the head and fades toward the tail.
    pub fn marking(&self, pen: &dyn Pen) {
        let size = ((self.behind_head - 0.5) / 0.5).min((self.before_tail - 0.3) / 2.2).min(1.0);
        if let Some((to_head, to_tail)) = self.to_head.zip(self.to_tail).filter(|_| size > 0.0) {
            let unit = if to_head.crosses(to_tail) { std::f64::consts::FRAC_1_SQRT_2 } else { 0.5 };
            let forward = Point::from(to_head) + Point::from(to_tail.opposite());
            marking(pen, self.seat, Point::CENTRE, forward * unit, size);
        }
    }

    /// The way along the body, toward the head, at an offset from the centre.
    fn forward(&self, offset: f64) -> Point {
        let from_tail = self.to_tail.map(Direction::opposite);
        let way =
            if offset > 0.0 { self.to_head.or(from_tail) } else { from_tail.or(self.to_head) };
        way.map_or(Point::CENTRE, Point::from)
    }

    fn along(&self, offset: f64) -> Point {
        self.forward(offset) * offset
    }

    fn radius(&self, offset: f64) -> f64 {
        let grown = ((self.before_tail + offset) / self.taper).clamp(0.0, 1.0);
        TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS) * grown
    }

    fn band(&self, pen: &dyn Pen, rear: f64, front: f64) {
        if rear < front {
            let forward = self.forward(rear + front);
            let edge = |offset, side: f64| forward.frame(offset, side * self.radius(offset));
            pen.polygon(&[edge(rear, -1.0), edge(front, -1.0), edge(front, 1.0), edge(rear, 1.0)]);
        }
    }

    /// Rounds the inside of a bend.
    fn fillet(&self, pen: &dyn Pen, to_head: Direction, to_tail: Direction) {
        let radius = self.radius(0.0);
        let reach = (radius + FILLET).min(self.behind_head).min(self.before_tail);
        if reach > radius {
            let (head, tail) = (Point::from(to_head), Point::from(to_tail));
            let mut ends = [
                head * reach + tail * self.radius(reach),
                tail * reach + head * self.radius(-reach),
            ];
            if to_head.clockwise() != to_tail {
                ends.reverse();
            }
            pen.polygon(&[Point::CENTRE, ends[0]]);
            pen.curve(head * self.radius(-radius) + tail * self.radius(radius), ends[1]);
        }
    }
}

/// A seat's sign, for those who cannot go by colour: a dot, a chevron, a diamond or a ring.
pub fn marking(pen: &dyn Pen, seat: usize, centre: Point, forward: Point, size: f64) {
    let at = |ahead, right| centre + forward.frame(ahead, right) * size;
    match seat {
        0 => pen.disc(centre, 0.125 * size),
        1 => pen.polygon(&[
            at(0.15, 0.0),
            at(-0.05, 0.2),
            at(-0.13, 0.13),
            at(0.0, 0.0),
            at(-0.13, -0.13),
            at(-0.05, -0.2),
        ]),
        2 => pen.polygon(&[at(0.2, 0.0), at(0.0, 0.145), at(-0.2, 0.0), at(0.0, -0.145)]),
        _ => {
            pen.disc(centre, 0.17 * size);
            pen.hole(centre, 0.09 * size);
        }
    }
}

/// A bean's two lobes, made larger all round by `margin`.
pub fn bean(pen: &dyn Pen, margin: f64) {
    for x in [-0.07, 0.07] {
        pen.disc(Point(x, 0.07), 0.3 + margin);
    }
}

/// The leaf on a bean.
pub fn leaf(pen: &dyn Pen) {
    let (stem, tip) = (Point(-0.01, -0.2), Point(0.23, -0.45));
    pen.polygon(&[stem]);
    pen.curve(Point(-0.02, -0.46), tip);
    pen.curve(Point(0.23, -0.2), stem);
}

/// The rims, the whites or the pupils of both eyes: layers 0 to 2. Dead eyes have crosses.
pub fn eyes(pen: &dyn Pen, head: Point, gaze: Direction, layer: usize, alive: bool) {
    let forward = Point::from(gaze);
    for side in [-0.2, 0.2] {
        let eye = head + forward.frame(0.08, side);
        match layer {
            0 => pen.disc(eye, 0.18),
            1 => pen.disc(eye, 0.155),
            _ if alive => pen.disc(eye + forward * 0.05, 0.09),
            _ => {
                for bar in [Point(1.0, 1.0), Point(1.0, -1.0)] {
                    let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
                    pen.polygon(
                        &corners.map(|(ahead, right)| eye + bar.frame(0.085 * ahead, 0.02 * right)),
                    );
                }
            }
        }
    }
}
