//! Follows a game from frame to frame, to know which cells may look different.

use std::sync::Arc;

use crate::engine::{Board, Cell, Direction, Map, Segment};
use crate::paint::glide::HAT_CELLS;
use crate::paint::{Dirty, Picture, expression};

pub struct Watch {
    map: Arc<Map>,
    dirty: Dirty,
    /// The ghost as last painted. Nobody reports its ticks, and it may jump or vanish.
    ghost: Vec<Segment>,
}

impl Watch {
    /// At first every cell is suspect.
    pub fn new(board: &Board) -> Self {
        Self { map: board.map().clone(), dirty: Dirty::new(board), ghost: Vec::new() }
    }

    pub fn follows(&self, board: &Board) -> bool {
        Arc::ptr_eq(&self.map, board.map())
    }

    /// Every cell that may look different from the last picture, and some that do not.
    pub fn suspects(&mut self, picture: &Picture, changed: &[Cell]) -> Vec<Cell> {
        changed.iter().for_each(|&cell| self.dirty.mark(cell));
        let ghost = || picture.living_ghost().into_iter().flat_map(|it| it.snakes()[0].segments());
        if !ghost().eq(self.ghost.iter().copied()) {
            let before = std::mem::replace(&mut self.ghost, ghost().collect());
            before.iter().chain(&self.ghost).for_each(|segment| self.dirty.mark(segment.cell));
        }
        self.mark_gliding(picture);
        let mut cells = self.dirty.take();
        cells.extend(self.portals_beside(&cells));
        // A tick may move the ends away before the next frame, leaving these cells half drawn.
        self.mark_gliding(picture);
        cells
    }

    /// Keeps a cell for the next picture.
    pub fn put_off(&mut self, cell: Cell) {
        self.dirty.mark(cell);
    }

    /// A snake on its way through shows in both ends of a portal.
    fn portals_beside(&self, cells: &[Cell]) -> Vec<Cell> {
        let passages = |&cell| Direction::ALL.map(|way| self.map.passage(cell, way));
        cells.iter().flat_map(passages).flatten().flat_map(<[Cell; 2]>::from).collect()
    }

    fn mark_gliding(&mut self, picture: &Picture) {
        for board in [Some(picture.board), picture.living_ghost()].into_iter().flatten() {
            self.dirty.mark_gliding(board);
        }
        let board = picture.board;
        for (seat, snake) in board.snakes().iter().enumerate().filter(|(_, it)| it.is_alive()) {
            let bulge = expression::bulge(board, snake).and_then(|(at, _)| snake.cells().nth(at));
            let others = bulge.into_iter().chain(expression::tongue_cell(board, seat));
            snake.cells().take(HAT_CELLS).chain(others).for_each(|cell| self.dirty.mark(cell));
        }
    }
}
