//! Keeps a surface up to date, by painting only the cells whose look has changed.

mod watch;

use super::brush::{Brush, Inks};
use super::look::Look;
use super::scene::Scene;
use super::{Orientation, Palette, Picture, Space, Surface, drawing};
use crate::engine::{Arena, Blueprint, Cell};
use watch::Watch;

/// Paints games and drawings.
pub struct Painter<S> {
    surface: S,
    inks: Inks,
    space: Space,
    orientation: Orientation,
    scene: Scene,
    /// None while the whole surface is out of date. It is taken out during painting, so a call
    /// that throws half way leaves it so.
    sheet: Option<Sheet>,
}

/// What is on the surface.
struct Sheet {
    /// The columns and rows on the screen.
    size: (u8, u8),
    cell_size: u32,
    /// By the board's row order; none for a cell that is still blank.
    looks: Vec<Option<Look>>,
    /// None unless it shows a game.
    watch: Option<Watch>,
}

impl<S: Surface> Painter<S> {
    /// Paints nothing yet.
    pub fn new(surface: S) -> Self {
        Self {
            surface,
            inks: Inks::new(&Palette::default(), false),
            space: Space { width: 0.0, height: 0.0, pixel_ratio: 1.0 },
            orientation: Orientation::Level,
            scene: Scene::default(),
            sheet: None,
        }
    }

    /// Sets the colours, and whether lines part the cells.
    pub fn set_palette(&mut self, palette: &Palette, has_grid: bool) {
        self.inks = Inks::new(palette, has_grid);
        self.invalidate();
    }

    /// Sets the room that the picture may take.
    pub fn set_space(&mut self, space: Space) {
        self.space = space;
        self.invalidate();
    }

    /// Turns the picture. Light still comes from the top of the screen.
    pub fn set_orientation(&mut self, orientation: Orientation) {
        if std::mem::replace(&mut self.orientation, orientation) != orientation {
            self.invalidate();
        }
    }

    /// Has the next call paint every cell: for another game, or a surface that lost its pixels.
    pub fn invalidate(&mut self) {
        self.sheet = None;
    }

    /// Shows a game, given the cells that its ticks have `changed` since the last call. The
    /// painter itself follows the gliding, the ghost, and a change of map.
    pub fn paint(&mut self, picture: &Picture, changed: &[Cell]) {
        let arena = picture.board.arena();
        let mut sheet = self.take_sheet(arena);
        let watch = sheet.watch.take().filter(|watch| watch.follows(picture.board));
        let mut watch = watch.unwrap_or_else(|| Watch::new(picture.board));
        let cells = watch.suspects(picture, changed);
        let brush = Brush::new(&self.surface, &self.inks, sheet.cell_size, self.space.pixel_ratio);
        for (cell, look) in self.scene.looks(picture, self.orientation, &cells) {
            sheet.show(&brush, arena.index(cell), self.orientation.cell(arena, cell), look);
        }
        self.sheet = Some(Sheet { watch: Some(watch), ..sheet });
    }

    /// Shows a map that is being drawn, however faulty, with its `shaded` cells hatched.
    pub fn paint_drawing(&mut self, grid: &Blueprint, shaded: &[Cell]) {
        let arena = drawing::arena(grid);
        let mut sheet = self.take_sheet(arena);
        let brush = Brush::new(&self.surface, &self.inks, sheet.cell_size, self.space.pixel_ratio);
        for (index, look) in drawing::looks(grid, shaded, self.orientation).into_iter().enumerate()
        {
            sheet.show(&brush, index, self.orientation.cell(arena, arena.cell(index)), look);
        }
        self.sheet = Some(Sheet { watch: None, ..sheet });
    }

    /// The sheet so far if it has the right shape, or else a blank one.
    fn take_sheet(&mut self, arena: Arena) -> Sheet {
        let size = self.orientation.size(arena);
        self.sheet.take().filter(|sheet| sheet.size == size).unwrap_or_else(|| {
            let cell_size = self.space.cell_size(size);
            self.surface.reset(size, cell_size, self.space.pixel_ratio);
            Sheet { size, cell_size, looks: vec![None; arena.area()], watch: None }
        })
    }
}

impl Sheet {
    fn show(&mut self, brush: &Brush, index: usize, on_screen: Cell, look: Look) {
        if self.looks[index].as_ref() != Some(&look) {
            brush.paint(on_screen, &look);
            self.looks[index] = Some(look);
        }
    }
}

#[cfg(test)]
mod log;
#[cfg(test)]
mod tests;
