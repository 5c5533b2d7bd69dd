//! Paints one cell from its look, from the floor up.
//!
//! Nothing is ever erased, and no paint leaves its cell.

mod beans;
mod inks;
mod snakes;
mod terrain;
mod tiny;

pub use inks::Inks;

use super::look::{Look, Terrain};
use super::shape::Placed;
use super::{Ink, Outline, Point, Surface};
use crate::engine::Cell;

/// Below this many device pixels a cell, curves cost much and show little.
const SMALLEST_DETAILED_CELL: u32 = 8;
/// How far down the screen a shadow falls from what lies on the floor.
const SHADOW_DROP: f64 = 0.08;

pub struct Brush<'a> {
    surface: &'a dyn Surface,
    inks: &'a Inks,
    is_detailed: bool,
    /// The width of a grid line, in cells.
    hairline: f64,
}

impl<'a> Brush<'a> {
    pub fn new(surface: &'a dyn Surface, inks: &'a Inks, cell_size: u32, pixel_ratio: f64) -> Self {
        let hairline = (pixel_ratio + 0.25).floor().max(1.0) / f64::from(cell_size);
        Self { surface, inks, is_detailed: cell_size >= SMALLEST_DETAILED_CELL, hairline }
    }

    /// Paints a cell of the screen.
    pub fn paint(&self, cell: Cell, look: &Look) {
        self.surface.focus(cell);
        self.floor(cell);
        // Most of a board is bare floor, which needs no clip.
        if !look.is_bare_floor() {
            self.surface.clip_to_cell(&|| match self.is_detailed {
                true => self.detailed(cell, look),
                false => self.tiny(look),
            });
        }
    }

    fn floor(&self, cell: Cell) {
        let palette = &self.inks.palette;
        self.surface.fill_cell(palette.board[usize::from((cell.x ^ cell.y) & 1)].into());
        if self.inks.has_grid && self.is_detailed {
            for size in [Point(1.0, self.hairline), Point(self.hairline, 1.0)] {
                self.surface.fill_rect(palette.line.into(), Point(-0.5, -0.5), size);
            }
        }
    }

    fn detailed(&self, cell: Cell, look: &Look) {
        self.terrain(cell, look);
        if let Terrain::Portal { pair } = look.terrain {
            return self.portal(pair, look);
        }
        let is_on_bridge = look.terrain == Terrain::Crossing;
        self.ghost(&look.ghost);
        look.bean.iter().filter(|bean| bean.swallowed.is_some()).for_each(|bean| self.bean(bean));
        self.bodies(&look.snakes, &look.ghost, is_on_bridge);
        if is_on_bridge {
            self.rails();
        }
        // A bean lies on top of a snake that may not eat it.
        if let Some(bean) = look.bean.filter(|bean| bean.swallowed.is_none()) {
            if !look.snakes.is_empty() {
                self.bean_rim();
            }
            self.bean(&bean);
        }
        self.faces(&look.snakes);
    }

    fn fill(&self, ink: impl Into<Ink>, outline: Outline) {
        self.surface.fill(ink.into(), outline);
    }

    fn disc(&self, ink: impl Into<Ink>, centre: Point, radius: f64) {
        self.fill(ink, &|pen| pen.disc(centre, radius));
    }

    fn shadow(&self, outline: Outline) {
        let offset = Point(0.0, SHADOW_DROP);
        self.fill(self.inks.palette.shadow, &|pen| outline(&Placed { pen, offset, scale: 1.0 }));
    }
}

impl Look {
    fn is_bare_floor(&self) -> bool {
        let is_empty = self.snakes.is_empty() && self.ghost.is_empty() && self.bean.is_none();
        let is_by_wall = self.walls.at(0, -1) || self.walls.at(0, 1);
        self.terrain == Terrain::Floor && is_empty && !is_by_wall && !self.is_shaded
    }
}
