//! A snake's body and marking.
//!
//! Every outline runs clockwise, so that those of one snake fill as one shape. Were they filled
//! one by one, a ghost would be darker where they overlap.

use crate::engine::Direction;
use crate::paint::look::{Mood, Piece};
use crate::paint::{Pen, Point};

const BODY_RADIUS: f64 = 0.31;
const HEAD_RADIUS: f64 = 0.44;
const TIP_RADIUS: f64 = 0.09;
/// The width of the dark outline.
pub const RIM: f64 = 0.06;
/// How far the head and the tip of the tail reach from their centres.
pub const HEAD_REACH: f64 = HEAD_RADIUS + RIM;
pub const TIP_REACH: f64 = TIP_RADIUS + RIM;
/// How much wider a whole meal makes the body, to each side.
const BULGE: f64 = 0.13;
const FILLET: f64 = 0.12;
/// A band runs past the cell's edge, so that a shifted copy still reaches that edge.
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

    /// Where a hat goes and which way it faces, if one would reach into this cell.
    pub fn hat_place(&self) -> Option<(Point, Point)> {
        self.hat.map(|(offset, forward)| (self.along(offset), forward))
    }

    /// The sides by which the body leaves the cell.
    pub fn ways(&self) -> impl Iterator<Item = Direction> {
        self.to_head.into_iter().chain(self.to_tail)
    }

    /// The snake's outline in this cell, wider all round by `margin`.
    pub fn outline(&self, pen: &dyn Pen, margin: f64) {
        self.tube(pen, margin);
        if self.bulge > 0.0 {
            pen.disc(self.on_spine() * 0.4, self.radius(0.0, margin) + BULGE * self.bulge);
        }
        match self.head().zip(self.face) {
            Some((head, face)) if face.mood == Mood::Crashed => {
                squashed_head(pen, head, face.gaze.into(), HEAD_RADIUS + margin);
            }
            Some((head, _)) => pen.disc(head, HEAD_RADIUS + margin),
            None => {}
        }
    }

    /// A line of some `radius` through the cell, which bows out to one `side`, 1 or -1.
    pub fn thread(&self, pen: &dyn Pen, side: f64, radius: f64) {
        let [rear, front] = [-0.5, 0.5].map(|offset| self.forward(offset));
        // The side is the screen's, so that snakes which run opposite ways still twist.
        let across = (rear + front).frame(0.0, 0.5);
        let sign = if across.0 + 2.0 * across.1 > 0.0 { side } else { -side };
        let middle = |edge| across * (0.36 * sign + 1.2 * edge);
        pen.start(rear.frame(-0.5, -radius));
        pen.curve(middle(-radius), front.frame(0.5, -radius));
        pen.line(front.frame(0.5, radius));
        pen.curve(middle(radius), rear.frame(-0.5, radius));
    }

    /// The middle of the body, which cuts the corner in a bend.
    fn on_spine(&self) -> Point {
        (self.forward(1.0) + self.forward(-1.0) * -1.0) * (self.sweep() / 4.0)
    }

    /// The seat's marking, which grows behind the head and fades toward the tail.
    pub fn marking(&self, pen: &dyn Pen) {
        let size = ((self.behind_head - 0.5) / 0.5).min((self.before_tail - 0.2) / 1.2).min(1.0);
        if let Some((to_head, to_tail)) = self.to_head.zip(self.to_tail).filter(|_| size > 0.0) {
            let unit = if to_head.crosses(to_tail) { std::f64::consts::FRAC_1_SQRT_2 } else { 0.5 };
            let forward = Point::from(to_head) + Point::from(to_tail.opposite());
            marking(
                pen,
                self.seat,
                self.on_spine(),
                forward * unit,
                size * (1.0 + 0.5 * self.bulge),
            );
        }
    }

    /// The body without its head.
    fn tube(&self, pen: &dyn Pen, margin: f64) {
        let (rear, front) = (-self.before_tail.min(REACH), self.behind_head.min(REACH));
        match self.to_head.zip(self.to_tail).filter(|(one, other)| one.crosses(*other)) {
            Some((to_head, to_tail)) => {
                let sweep = self.sweep();
                self.band(pen, margin, rear, front.min(-sweep));
                self.band(pen, margin, rear.max(sweep), front);
                if rear <= 0.0 && front >= 0.0 {
                    self.bend(pen, margin, to_head, to_tail);
                }
            }
            None => self.band(pen, margin, rear, front),
        }
        if self.before_tail < 1.0 {
            pen.disc(self.along(-self.before_tail), TIP_RADIUS + margin);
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

    fn radius(&self, offset: f64, margin: f64) -> f64 {
        let grown = within((self.before_tail + offset) / self.taper, 0.0, 1.0);
        TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS) * grown * (2.0 - grown) + margin
    }

    fn band(&self, pen: &dyn Pen, margin: f64, rear: f64, front: f64) {
        if rear < front {
            let forward = self.forward(rear + front);
            let edge =
                |offset, side: f64| forward.frame(offset, side * self.radius(offset, margin));
            // The taper is a parabola, so a quadratic curve follows it exactly.
            let widest = within(self.taper - self.before_tail, rear, front);
            let control = |side| {
                let ends = edge(rear, side) + edge(widest, side);
                edge((rear + widest) / 2.0, side) * 2.0 + ends * -0.5
            };
            pen.start(edge(rear, -1.0));
            if rear < widest {
                pen.curve(control(-1.0), edge(widest, -1.0));
            }
            pen.line(edge(front, -1.0));
            pen.line(edge(front, 1.0));
            pen.line(edge(widest, 1.0));
            if rear < widest {
                pen.curve(control(1.0), edge(rear, 1.0));
            }
        }
    }

    /// Joins the bands on both sides of a turn, and is rounded outside and in.
    fn bend(&self, pen: &dyn Pen, margin: f64, to_head: Direction, to_tail: Direction) {
        // Each arm is a way out of the centre, and the sign of distances along it.
        let mut arms = [(Point::from(to_head), 1.0), (Point::from(to_tail), -1.0)];
        if to_head.clockwise() != to_tail {
            arms.reverse();
        }
        let edge = |arm: usize, distance: f64, side: f64| {
            let (way, sign) = arms[arm];
            way * distance + arms[1 - arm].0 * (side * self.radius(sign * distance, margin))
        };
        let radius = self.radius(0.0, margin);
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
        0 => pen.disc(centre, 0.14 * size),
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

/// Flat in front, where it has met a wall.
fn squashed_head(pen: &dyn Pen, head: Point, forward: Point, radius: f64) {
    let at = |ahead, right| head + forward.frame(ahead, right) * radius;
    pen.start(at(1.0, -0.6));
    pen.line(at(1.0, 0.6));
    pen.curve(at(1.0, 1.0), at(0.4, 1.0));
    pen.curve(at(-0.5, 1.0), at(-0.5, 0.0));
    pen.curve(at(-0.5, -1.0), at(0.4, -1.0));
    pen.curve(at(1.0, -1.0), at(1.0, -0.6));
}
