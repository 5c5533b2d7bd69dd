//! A snake's body, marking and eyes.
//!
//! Every outline runs clockwise, so that those of one snake fill as one shape. Were they filled
//! one by one, a ghost would be darker where they overlap.

use crate::engine::Direction;
use crate::paint::look::{Face, Piece};
use crate::paint::{Pen, Point};

const BODY_RADIUS: f64 = 0.35;
pub const HEAD_RADIUS: f64 = 0.44;
pub const TIP_RADIUS: f64 = 0.14;
const FILLET: f64 = 0.15;
/// A band runs past the cell's edge, so that its shadow still reaches that edge.
pub const REACH: f64 = 0.6;

/// `f64::clamp`, whose panic would bring the formatting of floats into the download.
pub fn within(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}

impl Piece {
    /// The head's centre, if it is near this cell.
    pub fn head(&self) -> Option<Point> {
        self.face.map(|_| self.along(self.behind_head))
    }

    /// Whether the snake has the cell, for a picture that is made of whole cells.
    pub fn covers_centre(&self) -> bool {
        self.behind_head >= -0.5 && self.before_tail > -0.5
    }

    /// The snake's outline in this cell, at a share of its true width.
    pub fn outline(&self, pen: &dyn Pen, girth: f64) {
        self.tube(pen, girth);
        if let Some(head) = self.head() {
            pen.disc(head, HEAD_RADIUS - (1.0 - girth) * BODY_RADIUS);
        }
    }

    /// The seat's marking, which grows behind the head and fades toward the tail.
    pub fn marking(&self, pen: &dyn Pen) {
        let size = ((self.behind_head - 0.5) / 0.5).min((self.before_tail - 0.3) / 2.2).min(1.0);
        if let Some((to_head, to_tail)) = self.to_head.zip(self.to_tail).filter(|_| size > 0.0) {
            let unit = if to_head.crosses(to_tail) { std::f64::consts::FRAC_1_SQRT_2 } else { 0.5 };
            let forward = Point::from(to_head) + Point::from(to_tail.opposite());
            let on_spine = (Point::from(to_head) + Point::from(to_tail)) * (self.sweep() / 4.0);
            marking(pen, self.seat, on_spine, forward * unit, size);
        }
    }

    /// The body without its head.
    fn tube(&self, pen: &dyn Pen, girth: f64) {
        let (rear, front) = (-self.before_tail.min(REACH), self.behind_head.min(REACH));
        match self.to_head.zip(self.to_tail).filter(|(one, other)| one.crosses(*other)) {
            Some((to_head, to_tail)) => {
                let sweep = self.sweep();
                self.band(pen, girth, rear, front.min(-sweep));
                self.band(pen, girth, rear.max(sweep), front);
                if rear <= 0.0 && front >= 0.0 {
                    self.bend(pen, girth, to_head, to_tail);
                }
            }
            None => self.band(pen, girth, rear, front),
        }
        if self.before_tail < 1.0 {
            pen.disc(self.along(-self.before_tail), TIP_RADIUS * girth);
        }
    }

    /// How far from the centre a bend starts to curve. The head and the tip go through the very
    /// centre, so a bend eases once the one has passed, and tightens as the other comes.
    fn sweep(&self) -> f64 {
        0.5 * within(self.behind_head.min(self.before_tail), 0.0, 1.0)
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
        let grown = within((self.before_tail + offset) / self.taper, 0.0, 1.0);
        TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS) * grown
    }

    fn band(&self, pen: &dyn Pen, girth: f64, rear: f64, front: f64) {
        if rear < front {
            let forward = self.forward(rear + front);
            let edge = |offset, side: f64| forward.frame(offset, side * self.radius(offset));
            // A corner where the taper ends keeps the sides true to those of the next cell.
            let widest = Some(self.taper - self.before_tail).filter(|&at| rear < at && at < front);
            pen.start(edge(rear, -girth));
            widest.into_iter().chain([front]).for_each(|offset| pen.line(edge(offset, -girth)));
            [front].into_iter().chain(widest).for_each(|offset| pen.line(edge(offset, girth)));
            pen.line(edge(rear, girth));
        }
    }

    /// Joins the bands on both sides of a turn, and is rounded outside and in.
    fn bend(&self, pen: &dyn Pen, girth: f64, to_head: Direction, to_tail: Direction) {
        // Each arm is a way out of the centre, and the sign of distances along it.
        let mut arms = [(Point::from(to_head), 1.0), (Point::from(to_tail), -1.0)];
        if to_head.clockwise() != to_tail {
            arms.reverse();
        }
        let edge = |arm: usize, distance: f64, side: f64| {
            let (way, sign) = arms[arm];
            way * distance + arms[1 - arm].0 * (side * girth * self.radius(sign * distance))
        };
        let radius = girth * self.radius(0.0);
        let corner = (arms[0].0 + arms[1].0) * radius;
        let outer = self.sweep();
        let inner = (radius + FILLET).min(self.behind_head).min(self.before_tail).max(outer);
        pen.start(edge(1, outer, -1.0));
        pen.curve(corner * -1.0, edge(0, outer, -1.0));
        pen.line(edge(0, inner, -1.0));
        if inner > radius {
            pen.line(edge(0, inner, 1.0));
            pen.curve(corner, edge(1, inner, 1.0));
        } else {
            pen.line((arms[0].0 + arms[1].0) * inner);
        }
        pen.line(edge(1, inner, -1.0));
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

/// The centres of both eyes.
pub fn eyes(head: Point, gaze: Direction) -> [Point; 2] {
    [-0.2, 0.2].map(|side| head + Point::from(gaze).frame(0.08, side))
}

/// A ghost's eyes.
pub fn hollow_eyes(pen: &dyn Pen, head: Point, gaze: Direction) {
    for side in [-0.15, 0.15] {
        pen.disc(head + Point::from(gaze).frame(0.1, side), 0.09);
    }
}

/// A pupil that looks ahead, or a cross for the dead.
pub fn pupil(pen: &dyn Pen, eye: Point, face: Face) {
    if face.is_alive {
        return pen.disc(eye + Point::from(face.gaze) * 0.05, 0.09);
    }
    for bar in [Point(1.0, 1.0), Point(1.0, -1.0)] {
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        pen.polygon(&corners.map(|(ahead, right)| eye + bar.frame(0.085 * ahead, 0.02 * right)));
    }
}
