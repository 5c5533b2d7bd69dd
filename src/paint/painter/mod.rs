//! Keeps a surface up to date, by painting only the cells whose look has changed.

mod watch;

use super::brush::{Brush, Inks};
use super::look::Look;
use super::scene::Scene;
use super::{Hat, Orientation, Palette, Picture, Space, Surface, drawing};
use crate::engine::{Arena, Blueprint, Cell, MAX_SEATS};
use watch::Watch;

/// A painter that works in slices paints any board of up to this many cells at once.
const LARGEST_WHOLE_BOARD: usize = 48 * 48;
/// How many cells of a larger board it paints in one call.
const SLICE: usize = 1536;

/// Paints games and drawings.
pub struct Painter<S> {
    surface: S,
    inks: Inks,
    space: Space,
    orientation: Orientation,
    scene: Scene,
    works_in_slices: bool,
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
    /// How many more cells this call may paint.
    allowance: usize,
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
            works_in_slices: false,
            sheet: None,
        }
    }

    /// Spreads the painting of a large board over several calls, so that none freezes the page.
    /// The caller must then go on calling while [`Self::is_behind`].
    pub fn in_slices(self) -> Self {
        Self { works_in_slices: true, ..self }
    }

    /// Whether the last call may have left cells unpainted.
    pub fn is_behind(&self) -> bool {
        self.sheet.as_ref().is_some_and(|sheet| sheet.allowance == 0)
    }

    /// Sets the colours, and whether lines part the cells.
    pub fn set_palette(&mut self, palette: &Palette, has_grid: bool) {
        self.inks = Inks { hats: self.inks.hats, ..Inks::new(palette, has_grid) };
        self.invalidate();
    }

    /// Says what each seat's snake wears.
    pub fn set_hats(&mut self, hats: [Option<Hat>; MAX_SEATS]) {
        let sprites = hats.map(|hat| hat.map(Hat::sprite));
        if std::mem::replace(&mut self.inks.hats, sprites) != sprites {
            self.scene.has_hat = hats.map(|hat| hat.is_some());
            self.invalidate();
        }
    }

    /// Leaves out the one motion that tells a player nothing: the flick of a tongue.
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.scene.reduces_motion = is_reduced;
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
        let brush =
            Brush::new(&self.surface, &self.inks, arena, sheet.cell_size, self.space.pixel_ratio);
        for (cell, look) in self.scene.looks(picture, self.orientation, &cells) {
            if !sheet.show(&brush, arena.index(cell), self.orientation.cell(arena, cell), look) {
                watch.put_off(cell);
            }
        }
        self.sheet = Some(Sheet { watch: Some(watch), ..sheet });
    }

    /// Shows a map that is being drawn, however faulty, with its `shaded` cells hatched.
    pub fn paint_drawing(&mut self, grid: &Blueprint, shaded: &[Cell]) {
        let arena = drawing::arena(grid);
        let mut sheet = self.take_sheet(arena);
        let brush =
            Brush::new(&self.surface, &self.inks, arena, sheet.cell_size, self.space.pixel_ratio);
        for (index, look) in drawing::looks(grid, shaded, self.orientation).into_iter().enumerate()
        {
            sheet.show(&brush, index, self.orientation.cell(arena, arena.cell(index)), look);
        }
        self.sheet = Some(Sheet { watch: None, ..sheet });
    }

    /// The sheet so far if it has the right shape, or else a blank one.
    fn take_sheet(&mut self, arena: Arena) -> Sheet {
        let size = self.orientation.size(arena);
        let sheet = self.sheet.take().filter(|sheet| sheet.size == size).unwrap_or_else(|| {
            let (cell_size, pixel_ratio) = self.space.resolution(size);
            self.surface.reset(size, cell_size, pixel_ratio);
            Sheet { size, cell_size, looks: vec![None; arena.area()], watch: None, allowance: 0 }
        });
        let is_sliced = self.works_in_slices && arena.area() > LARGEST_WHOLE_BOARD;
        Sheet { allowance: if is_sliced { SLICE } else { usize::MAX }, ..sheet }
    }
}

impl Sheet {
    /// Tells whether the cell is now up to date.
    fn show(&mut self, brush: &Brush, index: usize, on_screen: Cell, look: Look) -> bool {
        if self.looks[index].as_ref() != Some(&look) {
            if self.allowance == 0 {
                return false;
            }
            self.allowance -= 1;
            brush.paint(on_screen, &look);
            self.looks[index] = Some(look);
        }
        true
    }
}

#[cfg(test)]
mod log;
#[cfg(test)]
mod tests;
