//! Which cells need painting.

use crate::engine::{Arena, Board, Cell, Command, MAX_SEATS, Report, Snake};

/// How many cells at each end of a snake change as it glides: the head's bulge and the markings
/// that grow behind it, and the tail's taper.
pub const HEAD_CELLS: usize = 2;
pub const TAIL_CELLS: usize = 3;

/// A set of cells whose look has changed. Every cell is in a new one.
#[derive(Clone, Debug)]
pub struct Dirty {
    arena: Arena,
    cells: Vec<Cell>,
    is_marked: Vec<bool>,
    /// Where the beans were when last seen, since they leave no trace when they go.
    beans: [Option<Cell>; MAX_SEATS],
}

impl Dirty {
    /// Starts to follow a board.
    pub fn new(board: &Board) -> Self {
        let arena = board.arena();
        let is_marked = vec![false; arena.area()];
        let mut dirty = Self { arena, cells: Vec::new(), is_marked, beans: [None; MAX_SEATS] };
        dirty.mark_all();
        dirty.mark_beans(board);
        dirty
    }

    /// Empties the set, and returns what was in it.
    pub fn take(&mut self) -> Vec<Cell> {
        for &cell in &self.cells {
            self.is_marked[self.arena.index(cell)] = false;
        }
        std::mem::take(&mut self.cells)
    }

    /// Marks one cell.
    pub fn mark(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_marked[self.arena.index(cell)], true) {
            self.cells.push(cell);
        }
    }

    /// Marks every cell.
    pub fn mark_all(&mut self) {
        (0..self.arena.area()).for_each(|index| self.mark(self.arena.cell(index)));
    }

    /// Marks what a tick has just changed.
    pub fn mark_tick(&mut self, board: &Board, report: &Report) {
        for (seat, snake) in board.snakes().iter().enumerate() {
            if report.died[seat] || report.commands[seat] == Some(Command::Reverse) {
                self.mark_body(snake);
            } else if snake.is_alive() {
                self.mark_ends(snake);
            }
        }
        self.mark_beans(board);
    }

    /// Marks what may differ when a board takes the place of another, as after a wrong prediction.
    pub fn mark_jump(&mut self, from: &Board, to: &Board) {
        for board in [from, to] {
            board.snakes().iter().for_each(|snake| self.mark_body(snake));
        }
        self.mark_beans(to);
    }

    /// Marks the cells in which the living snakes glide.
    pub fn mark_gliding(&mut self, board: &Board) {
        for snake in board.snakes().iter().filter(|snake| snake.is_alive()) {
            self.mark_ends(snake);
        }
    }

    fn mark_ends(&mut self, snake: &Snake) {
        self.mark_from_head(snake, HEAD_CELLS);
        for segment in snake.segments_from_tail().take(TAIL_CELLS) {
            self.mark(segment.cell);
        }
    }

    fn mark_body(&mut self, snake: &Snake) {
        self.mark_from_head(snake, snake.length());
    }

    fn mark_from_head(&mut self, snake: &Snake, cells: usize) {
        snake.cells().take(cells).for_each(|cell| self.mark(cell));
        if let Some(way) = snake.vacated() {
            self.mark(self.arena.wrapping_step(snake.tail(), way));
        }
    }

    fn mark_beans(&mut self, board: &Board) {
        for (seat, snake) in board.snakes().iter().enumerate() {
            let before = std::mem::replace(&mut self.beans[seat], snake.bean());
            if before != snake.bean() {
                [before, snake.bean()].into_iter().flatten().for_each(|cell| self.mark(cell));
            }
        }
    }
}
