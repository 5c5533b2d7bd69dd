//! All that shows in one cell, as plain data. Directions here are the screen's.
//!
//! A cell is painted from its look and its place alone. So two equal looks are equal pixels, and
//! a cell looks the same whether it is painted by itself or with all the others.

use super::{Orientation, Point};
use crate::engine::{Arena, Blueprint, Cell, Direction, Mark};

/// One cell, from the bottom up.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub terrain: Terrain,
    /// Walls round off against each other. No other cell needs to know of them.
    pub walls: NearWalls,
    /// Whether the editor says that no bean will fall here.
    pub is_shaded: bool,
    pub ghost: Vec<Piece>,
    pub snakes: Vec<Piece>,
    pub bean: Option<BeanLook>,
}

impl Look {
    /// A cell of a map, with nothing on it.
    pub fn bare(grid: &Blueprint, arena: Arena, orientation: Orientation, cell: Cell) -> Self {
        let terrain = match grid.get(cell) {
            Mark::Wall => Terrain::Wall,
            Mark::Crossing => Terrain::Crossing,
            Mark::Portal(digit) => Terrain::Portal { pair: digit.saturating_sub(1) },
            Mark::Floor | Mark::Start(_) | Mark::Bean => Terrain::Floor,
        };
        let walls = match terrain {
            Terrain::Wall => NearWalls::of(grid, arena, orientation, cell),
            _ => NearWalls(0),
        };
        Self { terrain, walls, is_shaded: false, ghost: Vec::new(), snakes: Vec::new(), bean: None }
    }
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Floor,
    Wall,
    Rubble,
    Crossing,
    /// Pairs count from 0.
    Portal {
        pair: u8,
    },
}

/// Which of a cell and the eight round it are the map's walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NearWalls(u16);

impl NearWalls {
    /// Beyond the edge the outermost cells repeat, so a wall that touches the edge runs off it.
    fn of(grid: &Blueprint, arena: Arena, orientation: Orientation, cell: Cell) -> Self {
        let (width, height) = orientation.size(arena);
        let around = |at: u8, size: u8| [at.saturating_sub(1), at, (at + 1).min(size - 1)];
        let shown = orientation.cell(arena, cell);
        let mut bits = 0;
        for y in around(shown.y, height) {
            for x in around(shown.x, width) {
                let mark = grid.get(orientation.board_cell(arena, Cell::new(x, y)));
                bits = bits << 1 | u16::from(mark == Mark::Wall);
            }
        }
        Self(bits)
    }

    /// Whether there are walls all round.
    pub fn is_buried(self) -> bool {
        self.0 == 0b111_111_111
    }

    /// Whether a wall lies so far to the right and below.
    pub fn at(self, right: i8, below: i8) -> bool {
        self.0 >> (4 - 3 * below - right) & 1 == 1
    }
}

/// One passage of one snake through a cell. Distances are in cells, along the body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub seat: usize,
    /// The way on toward the head.
    pub to_head: Option<Direction>,
    /// The way on toward the tail.
    pub to_tail: Option<Direction>,
    /// From the cell's centre to the head's; negative until the head has arrived.
    pub behind_head: f64,
    /// From the tail's tip to the cell's centre; negative once the tip has passed.
    pub before_tail: f64,
    /// Over how many cells the tail narrows.
    pub taper: f64,
    /// None unless the head reaches into the cell.
    pub face: Option<Face>,
    /// How much a meal swells the body here, from 0 to 1.
    pub bulge: f64,
    /// From the cell's centre to a hat's, toward the head, and the way that it faces. None unless
    /// one reaches into the cell.
    pub hat: Option<(f64, Point)>,
    /// In a portal's cell, the side on which the snake goes in or comes out.
    pub mouth: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub gaze: Direction,
    pub mood: Mood,
    /// How far the tongue is out, from 0 to 1.
    pub tongue: f64,
}

impl Face {
    pub fn calm(gaze: Direction) -> Self {
        Self { gaze, mood: Mood::Calm, tongue: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// A bean is two steps ahead.
    Eager,
    /// A bean is next, or on its way in.
    Gaping,
    /// It has just eaten, or won.
    Pleased,
    /// Death is within two steps.
    Worried,
    Crashed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeanLook {
    pub kind: BeanKind,
    /// How far its eater's head has glided over it, from 0 to 1. None until it is eaten.
    pub swallowed: Option<f32>,
}

/// Who may eat a bean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeanKind {
    /// The only player.
    Lone,
    /// One seat of several.
    Own(u8),
    /// Whoever gets there.
    Shared,
}
