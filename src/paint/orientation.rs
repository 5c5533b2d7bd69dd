//! Turns the picture, so that a wide board can fill an upright screen. The game is not turned.

use crate::engine::{Arena, Cell, Direction};
use crate::named::named_enum;

named_enum! {
    /// How the board lies on the screen.
    #[derive(Default)]
    pub enum Orientation {
        /// As its cells are numbered.
        #[default]
        Level = "level",
        /// A quarter turn clockwise: its top row is the screen's right column.
        Turned = "turned",
    }
}

impl Orientation {
    /// The columns and rows on the screen.
    pub fn size(self, arena: Arena) -> (u8, u8) {
        match self {
            Self::Level => (arena.width, arena.height),
            Self::Turned => (arena.height, arena.width),
        }
    }

    /// Where a cell of the board is on the screen.
    pub fn cell(self, arena: Arena, cell: Cell) -> Cell {
        match self {
            Self::Level => cell,
            Self::Turned => Cell::new(arena.height - 1 - cell.y, cell.x),
        }
    }

    /// Which cell of the board is at a place on the screen.
    pub fn board_cell(self, arena: Arena, cell: Cell) -> Cell {
        match self {
            Self::Level => cell,
            Self::Turned => Cell::new(cell.y, arena.height - 1 - cell.x),
        }
    }

    /// Where a direction of the board points on the screen.
    pub fn direction(self, direction: Direction) -> Direction {
        match self {
            Self::Level => direction,
            Self::Turned => direction.clockwise(),
        }
    }

    /// Which direction of the board points this way on the screen.
    pub fn board_direction(self, direction: Direction) -> Direction {
        match self {
            Self::Level => direction,
            Self::Turned => direction.anticlockwise(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Walls;

    const ARENA: Arena = Arena { width: 9, height: 6, walls: Walls::Wrap };

    #[test]
    fn the_top_left_corner_turns_to_the_top_right() {
        assert_eq!(Orientation::Turned.size(ARENA), (6, 9));
        assert_eq!(Orientation::Turned.cell(ARENA, Cell::new(0, 0)), Cell::new(5, 0));
    }

    #[test]
    fn a_step_on_the_board_is_the_same_step_on_the_screen_and_back() {
        for orientation in [Orientation::Level, Orientation::Turned] {
            let (width, height) = orientation.size(ARENA);
            let screen = Arena { width, height, ..ARENA };
            for cell in (0..ARENA.area()).map(|index| ARENA.cell(index)) {
                for way in Direction::ALL {
                    let shown = orientation.direction(way);
                    let next = screen.wrapping_step(orientation.cell(ARENA, cell), shown);
                    assert_eq!(orientation.board_cell(ARENA, next), ARENA.wrapping_step(cell, way));
                    assert_eq!(orientation.board_direction(shown), way);
                }
            }
        }
    }
}
