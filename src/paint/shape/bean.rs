//! A bean. It is upright however the board is turned.

use super::lens;
use crate::paint::{Pen, Point};

/// Where a bean carries its sign.
pub const MIDDLE: Point = Point(0.0, 0.08);

/// The two lobes, made larger all round by `margin`.
pub fn body(pen: &dyn Pen, margin: f64) {
    for x in [-0.07, 0.07] {
        pen.disc(Point(x, 0.06), 0.315 + margin);
    }
}

/// The lit part of the body, which leaves a crescent of shade below.
pub fn lit_side(pen: &dyn Pen) {
    for x in [-0.085, 0.05] {
        pen.disc(Point(x, 0.025), 0.275);
    }
}

pub fn gleam(pen: &dyn Pen) {
    lens(pen, Point(-0.285, 0.02), Point(-0.13, -0.165), 0.42);
}

pub fn leaf(pen: &dyn Pen) {
    lens(pen, Point(-0.01, -0.22), Point(0.27, -0.46), 0.5);
}
