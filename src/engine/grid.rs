//! What lies in each cell, answered in constant time.

use super::free_cells::FreeCells;
use super::{Arena, Cell, MAX_SEATS};

/// The living snakes and the beans in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Occupants(u8);

impl Occupants {
    /// Whether the living snake of `seat` is in the cell.
    pub fn has_snake(self, seat: usize) -> bool {
        seat < MAX_SEATS && self.0 & snake_bit(seat) != 0
    }

    /// Whether the bean of `seat` is in the cell.
    pub fn has_bean(self, seat: usize) -> bool {
        seat < MAX_SEATS && self.0 & bean_bit(seat) != 0
    }

    /// Whether the cell has no living snake and no bean.
    pub fn is_free(self) -> bool {
        self.0 == 0
    }

    /// Bit n for the snake of seat n, and bit 4 + n for its bean.
    pub fn bits(self) -> u8 {
        self.0
    }
}

fn snake_bit(seat: usize) -> u8 {
    1 << seat
}

fn bean_bit(seat: usize) -> u8 {
    snake_bit(seat) << MAX_SEATS
}

/// The occupants of every cell, kept up to date as snakes move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    arena: Arena,
    occupants: Vec<Occupants>,
    /// How often each seat's snake covers each cell. An invincible one can lie on itself
    /// thousands of times, though never more often than the board has cells.
    layers: Vec<u16>,
    free: FreeCells,
}

impl Grid {
    /// A board with nothing on it.
    pub fn empty(arena: Arena, players: usize) -> Self {
        Self {
            arena,
            occupants: vec![Occupants::default(); arena.area()],
            layers: vec![0; arena.area() * players],
            free: FreeCells::all(arena.area()),
        }
    }

    /// What lies in a cell.
    pub fn occupants(&self, cell: Cell) -> Occupants {
        self.occupants[self.arena.index(cell)]
    }

    /// How often a seat's snake covers a cell.
    pub fn layers(&self, cell: Cell, seat: usize) -> u16 {
        self.layers[self.layer_index(cell, seat)]
    }

    /// The number of cells with no snake and no bean.
    pub fn free_count(&self) -> usize {
        self.free.count()
    }

    /// The free cell that has `rank` free cells before it in row order.
    pub fn nth_free(&self, rank: usize) -> Cell {
        self.arena.cell(self.free.nth(rank))
    }

    /// A seat's snake covers a cell once more.
    pub fn enter(&mut self, cell: Cell, seat: usize) {
        let index = self.layer_index(cell, seat);
        self.layers[index] += 1;
        self.mark(cell, snake_bit(seat), true);
    }

    /// A seat's snake covers a cell once less.
    pub fn leave(&mut self, cell: Cell, seat: usize) {
        let index = self.layer_index(cell, seat);
        self.layers[index] -= 1;
        self.mark(cell, snake_bit(seat), self.layers[index] > 0);
    }

    /// Puts a seat's bean in a cell, or lifts it.
    pub fn set_bean(&mut self, cell: Cell, seat: usize, present: bool) {
        self.mark(cell, bean_bit(seat), present);
    }

    fn layer_index(&self, cell: Cell, seat: usize) -> usize {
        seat * self.arena.area() + self.arena.index(cell)
    }

    fn mark(&mut self, cell: Cell, bit: u8, present: bool) {
        let index = self.arena.index(cell);
        let Occupants(bits) = &mut self.occupants[index];
        *bits = if present { *bits | bit } else { *bits & !bit };
        self.free.set(index, *bits == 0);
    }
}
