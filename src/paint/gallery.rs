//! The drawings that the page shows outside the board, so that each is drawn only once.

use serde::Serialize;

use super::art::{INK, INKED_WIDTH, Layer, Stroke};
use super::theme::RIVALS;
use super::{Colour, Hat};
use crate::named::Named;

/// What the page needs to draw portraits.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Gallery {
    /// Each hat's paths from the bottom up, in hundredths of a cell from its centre.
    hats: Vec<(Hat, Vec<SvgPath>)>,
    /// Each rival's colour and hat, from the ladder's lowest rung.
    rivals: Vec<(Colour, Hat)>,
}

/// The attributes of an SVG path, whose stroke goes beneath its fill.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct SvgPath {
    d: &'static str,
    fill: Option<Colour>,
    stroke: Option<Colour>,
    width: f64,
}

impl Default for Gallery {
    fn default() -> Self {
        let paths = |hat: Hat| hat.sprite().iter().map(SvgPath::of).collect();
        Self {
            hats: Hat::VALUES.iter().map(|&hat| (hat, paths(hat))).collect(),
            rivals: RIVALS.map(|[_, bright]| Colour(bright)).into_iter().zip(Hat::RIVALS).collect(),
        }
    }
}

impl SvgPath {
    fn of(layer: &Layer) -> Self {
        let colour = Some(layer.tint.ink(INK).colour);
        let (fill, stroke, width) = match layer.style {
            Stroke::Filled => (colour, None, 0.0),
            Stroke::Inked => (colour, Some(INK), INKED_WIDTH.into()),
            Stroke::Line(width) => (None, colour, width.into()),
        };
        Self { d: layer.path, fill, stroke, width }
    }
}
