//! Drawings that never change shape: faces, beans, hats and scenery.
//!
//! They are SVG paths, in hundredths of a cell from its centre. Nothing may reach past 50, or it
//! would be cut off at the cell's edge. A short line with round ends serves as a dot.

pub mod bean;
pub mod faces;
pub mod hats;
pub mod things;
pub mod worlds;

use super::{Colour, Ink};

/// The dark of every outline.
pub const INK: Colour = Colour(0x1c1030);
/// The width of the line round an inked path, half of which the filling hides.
pub const INKED_WIDTH: u8 = 10;

/// A drawing, from the bottom up.
pub type Sprite = &'static [Layer];

#[derive(Debug, PartialEq, Eq)]
pub struct Layer {
    pub tint: Tint,
    pub style: Stroke,
    pub path: &'static str,
}

/// How a path is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Filled,
    /// Filled, inside an outline of [`INK`].
    Inked,
    /// As a line of this width.
    Line(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// The colour that the sprite is painted in, so many percent lighter, or darker if negative.
    Own(i8),
    /// That colour, with this opacity of 255.
    Sheer(u8),
    /// Always this colour.
    Hex(u32),
    /// Always this colour, with this opacity.
    Wash(u32, u8),
}

const DARK: Tint = Tint::Hex(INK.0);
const WHITE: Tint = Tint::Hex(Colour::WHITE.0);

impl Tint {
    pub fn ink(self, own: Colour) -> Ink {
        match self {
            Self::Own(percent) => own.shade(percent).into(),
            Self::Sheer(opacity) => own.faint(opacity),
            Self::Hex(colour) => Colour(colour).into(),
            Self::Wash(colour, opacity) => Colour(colour).faint(opacity),
        }
    }
}

const fn fill(tint: Tint, path: &'static str) -> Layer {
    Layer { tint, style: Stroke::Filled, path }
}

const fn inked(tint: Tint, path: &'static str) -> Layer {
    Layer { tint, style: Stroke::Inked, path }
}

const fn line(tint: Tint, width: u8, path: &'static str) -> Layer {
    Layer { tint, style: Stroke::Line(width), path }
}
