//! Which cells need painting.

use std::sync::Arc;

use crate::engine::{Bean, Board, Cell, Command, Map, Report, Snake};

/// How many cells at each end of a snake change as it glides: the head's bulge and the markings
/// that grow behind it, and the tail's taper.
pub const HEAD_CELLS: usize = 2;
pub const TAIL_CELLS: usize = 3;

/// A set of cells whose look has changed. Every cell is in a new one.
#[derive(Clone, Debug)]
pub struct Dirty {
    map: Arc<Map>,
    cells: Vec<Cell>,
    is_marked: Vec<bool>,
    /// Where the dealt beans were when last seen, since they leave no trace when they go.
    beans: Vec<Bean>,
}

impl Dirty {
    /// Starts to follow a board.
    pub fn new(board: &Board) -> Self {
        let (map, beans) = (Arc::clone(board.map()), board.beans().dealt().to_vec());
        let is_marked = vec![false; board.arena().area()];
        let mut dirty = Self { map, cells: Vec::new(), is_marked, beans };
        dirty.mark_all();
        dirty
    }

    /// Empties the set, and returns what was in it.
    pub fn take(&mut self) -> Vec<Cell> {
        for &cell in &self.cells {
            self.is_marked[self.map.arena().index(cell)] = false;
        }
        std::mem::take(&mut self.cells)
    }

    /// Marks one cell.
    pub fn mark(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_marked[self.map.arena().index(cell)], true) {
            self.cells.push(cell);
        }
    }

    /// Marks every cell.
    pub fn mark_all(&mut self) {
        self.map.arena().cells().for_each(|cell| self.mark(cell));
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
        // A placed bean goes from under the head, which is marked, or else when its snake dies.
        let has_death = report.died.contains(&true);
        if has_death {
            self.mark_placed_beans(board);
        }
        if has_death || report.meals() > 0 || board.beans().dealt().len() != self.beans.len() {
            self.mark_beans(board);
        }
        report.rubble.into_iter().flatten().for_each(|cell| self.mark(cell));
    }

    /// Marks what may differ when a board takes the place of another, as after a wrong prediction.
    pub fn mark_jump(&mut self, from: &Board, to: &Board) {
        for board in [from, to] {
            board.snakes().iter().for_each(|snake| self.mark_body(snake));
        }
        let shared = from.rubble().iter().zip(to.rubble()).take_while(|(a, b)| a == b).count();
        for &cell in from.rubble()[shared..].iter().chain(&to.rubble()[shared..]) {
            self.mark(cell);
        }
        self.mark_placed_beans(to);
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
            self.mark(self.map.follow(snake.tail(), way));
        }
    }

    fn mark_placed_beans(&mut self, board: &Board) {
        board.map().placed_beans().iter().for_each(|&cell| self.mark(cell));
    }

    /// Dealt beans keep their order and new ones come last, so one pass finds all that came or went.
    fn mark_beans(&mut self, board: &Board) {
        let mut seen = std::mem::take(&mut self.beans);
        let mut present = board.beans().dealt().iter().peekable();
        for bean in &seen {
            if present.next_if_eq(&bean).is_none() {
                self.mark(bean.cell);
            }
        }
        present.for_each(|bean| self.mark(bean.cell));
        board.beans().dealt().clone_into(&mut seen);
        self.beans = seen;
    }
}
