//! What the painter needs of a canvas. Lengths are in cells, from the centre of the cell in focus.

use std::ops::{Add, Mul};

use super::Colour;
use crate::engine::{Cell, Direction};

/// A place or an offset: x, then y downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    /// The cell's centre.
    pub const CENTRE: Self = Self(0.0, 0.0);

    /// Taking this as forward, the offset that lies so far `ahead` and to the `right`.
    pub(super) fn frame(self, ahead: f64, right: f64) -> Self {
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

/// A colour, and how well it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    /// The colour.
    pub colour: Colour,
    /// From 0, which is clear, to 255.
    pub opacity: u8,
}

impl Colour {
    /// An ink of this colour, through which what lies beneath still shows.
    pub(super) fn faint(self, opacity: u8) -> Ink {
        Ink { colour: self, opacity }
    }
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self { colour, opacity: u8::MAX }
    }
}

/// Receives outlines. Clockwise ones add up to one shape, and anticlockwise ones cut holes in it.
pub trait Pen {
    /// Starts an outline.
    fn start(&self, at: Point);
    /// Continues it with a straight side.
    fn line(&self, to: Point);
    /// Continues it with a quadratic curve.
    fn curve(&self, control: Point, to: Point);
    /// A clockwise circle.
    fn disc(&self, centre: Point, radius: f64);
    /// An anticlockwise circle.
    fn hole(&self, centre: Point, radius: f64);

    /// Starts an outline with straight sides.
    fn polygon(&self, corners: &[Point]) {
        for (index, &corner) in corners.iter().enumerate() {
            if index == 0 { self.start(corner) } else { self.line(corner) }
        }
    }
}

/// Draws a shape with the pen that it is given.
pub type Outline<'a> = &'a dyn Fn(&dyn Pen);

/// Something to paint on: a canvas in the page, and a log of calls in the tests.
pub trait Surface {
    /// Makes a blank sheet of so many columns and rows. `cell_size` is in device pixels.
    fn reset(&mut self, size: (u8, u8), cell_size: u32, pixel_ratio: f64);
    /// Puts the origin at the centre of a cell of the screen.
    fn focus(&self, cell: Cell);
    /// Fills a rectangle, given its top left corner and its size.
    fn fill_rect(&self, ink: Ink, corner: Point, size: Point);
    /// Fills a shape.
    fn fill(&self, ink: Ink, outline: Outline);
    /// Fills an SVG path.
    fn fill_path(&self, ink: Ink, path: &'static str);
    /// Draws an SVG path as a line with round ends and corners.
    fn stroke_path(&self, ink: Ink, width: u8, path: &'static str);
    /// Runs `paint` with the origin moved, and turned and scaled so that (0, 1) lies `down` from it.
    fn transform(&self, origin: Point, down: Point, paint: &dyn Fn());
    /// Runs `paint`, which cannot then reach beyond a shape.
    fn clip(&self, outline: Outline, paint: &dyn Fn());
    /// Runs `paint`, which cannot then reach beyond the cell in focus.
    fn clip_to_cell(&self, paint: &dyn Fn());

    /// Fills the cell in focus.
    fn fill_cell(&self, ink: Ink) {
        self.fill_rect(ink, Point(-0.5, -0.5), Point(1.0, 1.0));
    }
}
