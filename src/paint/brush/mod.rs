//! Paints one cell from its look, from the floor up.
//!
//! Nothing is ever erased, and no paint leaves its cell.

mod beans;
mod inks;
mod snakes;
mod terrain;
mod tiny;

pub use inks::Inks;

use super::art::{INK, INKED_WIDTH, Sprite, Stroke, things};
use super::look::{Look, Terrain};
use super::{Colour, Ink, Outline, Point, Surface};
use crate::engine::{Arena, Cell};

/// Below this many device pixels a cell, curves cost much and show little.
const SMALLEST_DETAILED_CELL: u32 = 8;
/// Patterns and props are only noise in smaller cells, and too slow to paint in more of them.
const SMALLEST_ORNATE_CELL: u32 = 14;
const MOST_ORNATE_CELLS: usize = 48 * 48;

pub struct Brush<'a> {
    surface: &'a dyn Surface,
    inks: &'a Inks,
    is_detailed: bool,
    is_ornate: bool,
    /// The width of a grid line, in cells.
    hairline: f64,
}

impl<'a> Brush<'a> {
    pub fn new(
        surface: &'a dyn Surface,
        inks: &'a Inks,
        arena: Arena,
        cell_size: u32,
        pixel_ratio: f64,
    ) -> Self {
        let hairline = (pixel_ratio + 0.25).floor().max(1.0) / f64::from(cell_size);
        let is_detailed = cell_size >= SMALLEST_DETAILED_CELL;
        let is_ornate = cell_size >= SMALLEST_ORNATE_CELL
            && arena.area() <= MOST_ORNATE_CELLS
            && !inks.palette.is_stark();
        Self { surface, inks, is_detailed, is_ornate, hairline }
    }

    /// Paints a cell of the screen.
    pub fn paint(&self, cell: Cell, look: &Look) {
        self.surface.focus(cell);
        self.floor(cell, look.terrain);
        // Most of a board is bare floor, which needs no clip.
        if !look.is_bare_floor() {
            self.surface.clip_to_cell(&|| match self.is_detailed {
                true => self.detailed(cell, look),
                false => self.tiny(look),
            });
        }
    }

    fn detailed(&self, cell: Cell, look: &Look) {
        self.terrain(cell, look);
        if let Terrain::Portal { pair } = look.terrain {
            return self.portal(cell, pair, look);
        }
        let is_on_bridge = look.terrain == Terrain::Crossing;
        self.ghost(&look.ghost);
        self.bodies(cell, &look.snakes, &look.ghost, is_on_bridge);
        if is_on_bridge {
            self.stamp(things::BRIDGE_RAILS, self.inks.palette.bridge);
        }
        // A bean lies on a snake that may not eat it, but under its face. One that is being eaten
        // lies in the open mouth.
        look.bean.iter().filter(|bean| bean.swallowed.is_none()).for_each(|bean| self.bean(bean));
        self.faces(&look.snakes);
        look.bean.iter().filter(|bean| bean.swallowed.is_some()).for_each(|bean| self.bean(bean));
    }

    fn fill(&self, ink: impl Into<Ink>, outline: Outline) {
        self.surface.fill(ink.into(), outline);
    }

    fn disc(&self, ink: impl Into<Ink>, centre: Point, radius: f64) {
        self.fill(ink, &|pen| pen.disc(centre, radius));
    }

    /// Paints a sprite upright, in the middle of the cell.
    fn stamp(&self, sprite: Sprite, colour: Colour) {
        self.stamp_at(sprite, colour, Point::CENTRE, Point(0.0, 1.0));
    }

    /// Paints a sprite turned to face `down`, and scaled by the length of that.
    fn stamp_at(&self, sprite: Sprite, colour: Colour, centre: Point, down: Point) {
        if sprite.is_empty() {
            return;
        }
        self.surface.transform(centre, down * 0.01, &|| {
            for layer in sprite {
                let ink = layer.tint.ink(colour);
                match layer.style {
                    Stroke::Filled => self.surface.fill_path(ink, layer.path),
                    Stroke::Line(width) => self.surface.stroke_path(ink, width, layer.path),
                    Stroke::Inked => {
                        self.surface.stroke_path(INK.into(), INKED_WIDTH, layer.path);
                        self.surface.fill_path(ink, layer.path);
                    }
                }
            }
        });
    }
}

impl Look {
    fn is_bare_floor(&self) -> bool {
        let is_empty = self.snakes.is_empty() && self.ghost.is_empty() && self.bean.is_none();
        self.terrain == Terrain::Floor && is_empty && !self.is_shaded
    }
}
