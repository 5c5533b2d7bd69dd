//! A path that a pilot follows over several ticks, so that it need not search in each.

use super::terrain::Node;
use crate::engine::{Arena, Board, Cell, Direction};

/// What a route counted on. If the board shows anything else, the route is void.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Expected {
    tick: u32,
    head: Cell,
    /// The fingerprint of its beans.
    beans: u64,
    rubble: usize,
    full_length: u32,
}

impl Expected {
    fn of(board: &Board, seat: usize) -> Self {
        let snake = &board.snakes()[seat];
        let full_length = snake.owed().saturating_add(snake.length() as u32);
        let (beans, rubble) = (board.beans().fingerprint(seat), board.rubble().len());
        Self { tick: board.tick(), head: snake.head(), beans, rubble, full_length }
    }
}

#[derive(Clone)]
pub struct Route {
    arena: Arena,
    /// The nodes still to pass, the nearest last.
    pub nodes: Vec<Node>,
    expected: Option<Expected>,
}

impl Route {
    pub fn new(arena: Arena) -> Self {
        Self { arena, nodes: Vec::new(), expected: None }
    }

    /// Drops the route unless the last tick went as planned, and tells whether any of it is left.
    pub fn holds(&mut self, board: &Board, seat: usize) -> bool {
        if self.expected != Some(Expected::of(board, seat)) {
            self.nodes.clear();
        }
        !self.nodes.is_empty()
    }

    /// Replaces the route with a single step, or with none.
    pub fn set_step(&mut self, to: Option<Node>) {
        self.nodes.clear();
        if let Some(to) = to {
            self.nodes.push(to);
        }
    }

    /// Takes the next step, or goes straight if there is none.
    pub fn follow(&mut self, board: &Board, seat: usize) -> Direction {
        let snake = &board.snakes()[seat];
        let Some(next) = self.nodes.pop() else { return snake.heading() };
        let head = self.arena.cell(next.into());
        let tick = board.tick().wrapping_add(1);
        self.expected = Some(Expected { tick, head, ..Expected::of(board, seat) });
        let ahead = snake.heading();
        let mut ways = [ahead, ahead.clockwise(), ahead.anticlockwise()].into_iter();
        ways.find(|&way| board.step(snake.head(), way) == Some(head)).unwrap_or(ahead)
    }

    /// The cells still to pass, nearest first.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &node in self.nodes.iter().rev() {
            cells.push(self.arena.cell(node.into()));
        }
        cells
    }
}
