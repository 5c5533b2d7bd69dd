//! One-way streets: rows run left and right in turn, and columns down and up.
//!
//! Two diagonal cells, *partners*, share the same two exits, and nothing else leads to those. A
//! body that keeps to the streets can therefore fill both exits of its head only if one of them
//! holds its tail, which moves on. Such a snake always has a move.

use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::engine::{Arena, Cell, Walls};
use crate::pilot::terrain::{Node, Terrain, node_of, nodes_around};

/// Which edges of a wrapping board have been crossed an odd number of times: bit 0 for the sides,
/// bit 1 for the top and bottom.
pub type Wraps = u8;

/// A square of four cells around which the streets circle. The border of a solid board is one too.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub id: u16,
    /// The edges between a cell and the rest of its block.
    pub wraps: Wraps,
}

#[derive(Clone, Copy)]
pub struct Exit {
    /// The wall, if the cell has only its other exit.
    pub to: Node,
    pub way: Direction,
    pub wraps: Wraps,
}

/// The streets at one cell.
#[derive(Clone, Copy)]
pub struct Junction {
    pub cell: Cell,
    pub around: [Node; 4],
    /// Exit n leads out of block n, and stays in the other.
    pub exits: [Exit; 2],
    pub blocks: [Block; 2],
    /// The nodes whose exits lead here, and the wall for any that is missing.
    pub entries: [Node; 2],
    /// The wall, if there is only one exit.
    pub partner: Node,
}

/// Which way the first row and the first column run.
#[derive(Clone, Copy)]
pub struct Layout {
    row_runs_right: bool,
    column_runs_up: bool,
}

impl Layout {
    /// The layouts that suit a board. Between walls, the border must run round in one sense.
    pub fn all(arena: Arena) -> &'static [Self] {
        const ALL: [Layout; 4] = [
            Layout { row_runs_right: false, column_runs_up: false },
            Layout { row_runs_right: true, column_runs_up: true },
            Layout { row_runs_right: false, column_runs_up: true },
            Layout { row_runs_right: true, column_runs_up: false },
        ];
        &ALL[..if street_walls(arena) == Walls::Wrap { 4 } else { 2 }]
    }

    fn row(self, y: u8) -> Direction {
        if (y % 2 == 1) != self.row_runs_right { Right } else { Left }
    }

    fn column(self, x: u8) -> Direction {
        if (x % 2 == 1) != self.column_runs_up { Up } else { Down }
    }

    /// The ways out of a cell. The last row or column of an odd side has no street of its own:
    /// its cells pair up into detours, which the street beside them must take.
    fn ways_out(self, arena: Arena, Cell { x, y }: Cell) -> [Option<Direction>; 2] {
        let (extra_column, extra_row) = (arena.width & !1, arena.height & !1);
        let (row, column) = (self.row(y), self.column(x));
        let only = if y == extra_row {
            if column == Up { Up } else { row.opposite() }
        } else if x == extra_column {
            if row == Left { Left } else { column.opposite() }
        } else if y + 1 == extra_row && extra_row < arena.height && column == Down {
            Down
        } else if x + 1 == extra_column && extra_column < arena.width && row == Right {
            Right
        } else {
            return [Some(row), Some(column)];
        };
        [Some(only), None]
    }

    fn blocks(self, arena: Arena, Cell { x, y }: Cell) -> [Block; 2] {
        let (columns, rows) = (arena.width / 2, arena.height / 2);
        let shifted = u8::from(self.row_runs_right != self.column_runs_up);
        let block = |family: u8| {
            let (column, row) = ((x + family) / 2, (y + (family ^ shifted)) / 2);
            let wraps = u8::from(column >= columns) | u8::from(row >= rows) << 1;
            let (column, row, wraps) = match arena.walls {
                Walls::Wrap => (column % columns, row % rows, wraps),
                Walls::Solid if family == 0 => (column.min(columns - 1), row.min(rows - 1), 0),
                Walls::Solid if column == 0 || row == 0 || wraps != 0 => (0, 0, 0),
                Walls::Solid => (column, row, 0),
            };
            let index = u16::from(row) * u16::from(columns) + u16::from(column);
            Block { id: 2 * index + u16::from(family), wraps }
        };
        [block(0), block(1)]
    }

    fn junction(self, arena: Arena, cell: Cell) -> Junction {
        let wall = arena.area() as Node;
        let blocks = self.blocks(arena, cell);
        let mut exits = [Exit { to: wall, way: Up, wraps: 0 }; 2];
        let (mut diagonal, mut count) = (cell, 0);
        for way in self.ways_out(arena, cell) {
            let Some(way) = way else { continue };
            let Some(to) = arena.step(cell, way) else { continue };
            let wraps =
                u8::from(cell.x.abs_diff(to.x) > 1) | u8::from(cell.y.abs_diff(to.y) > 1) << 1;
            let leaves = usize::from(self.blocks(arena, to)[0].id == blocks[0].id);
            exits[leaves] = Exit { to: node_of(arena, to), way, wraps };
            (diagonal, count) = (arena.wrapping_step(diagonal, way), count + 1);
        }
        let partner = if count == 2 { node_of(arena, diagonal) } else { wall };
        Junction {
            cell,
            around: nodes_around(arena, |way| arena.step(cell, way)),
            exits,
            blocks,
            entries: [wall; 2],
            partner,
        }
    }
}

/// Streets cannot alternate all the way round an odd side, so there they keep off the edges.
pub fn street_walls(arena: Arena) -> Walls {
    if (arena.width | arena.height).is_multiple_of(2) { arena.walls } else { Walls::Solid }
}

/// With two odd sides no circuit holds every cell. The last corner is left off the streets, and
/// may stand in for the cell diagonal to it, which lies between the same two neighbours.
#[derive(Clone, Copy)]
pub struct SpareCorner {
    pub street: Node,
    pub corner: Node,
}

/// A layout, worked out for every cell of a board.
pub struct Streets {
    /// The board, with the walls that the streets keep to.
    pub arena: Arena,
    pub junctions: Vec<Junction>,
    pub spare_corner: Option<SpareCorner>,
}

impl Streets {
    pub fn new(arena: Arena, layout: Layout) -> Self {
        let arena = Arena { walls: street_walls(arena), ..arena };
        let mut junctions: Vec<_> = arena.cells().map(|it| layout.junction(arena, it)).collect();
        let corner = arena.area() as Node - 1;
        for from in 0..arena.area() & !1 {
            for exit in junctions[from].exits {
                if let Some(Junction { entries, .. }) = junctions.get_mut(usize::from(exit.to)) {
                    *entries = [from as Node, entries[0]];
                }
            }
        }
        let spare_corner = SpareCorner { corner, street: corner - Node::from(arena.width) - 1 };
        Self { arena, junctions, spare_corner: (arena.area() % 2 == 1).then_some(spare_corner) }
    }

    /// The layout that the longest front part of a body already keeps to.
    pub fn fitting(arena: Arena, body: &[Node]) -> Self {
        let layouts = Layout::all(arena);
        let mut best = (usize::MAX, layouts[0]);
        // Streets are large, so only one layout is held at a time.
        for &layout in layouts {
            let streets = Self::new(arena, layout);
            match streets.off_street(body) {
                0 => return streets,
                off_street if off_street < best.0 => best = (off_street, layout),
                _ => {}
            }
        }
        Self::new(arena, best.1)
    }

    /// More than any block's id.
    pub fn block_count(&self) -> usize {
        self.arena.area() / 2
    }

    /// The node that the streets know a node by.
    pub fn on_street(&self, node: Node) -> Node {
        match self.spare_corner {
            Some(spare_corner) if node == spare_corner.corner => spare_corner.street,
            _ => node,
        }
    }

    pub fn at(&self, node: Node) -> &Junction {
        &self.junctions[self.on_street(node) as usize]
    }

    /// Makes a body in the spare corner block the street that it stands in for.
    pub fn join_corner(&self, terrain: &mut Terrain) {
        if let Some(SpareCorner { street, corner }) = self.spare_corner {
            terrain.close(street, terrain.opens[corner as usize]);
        }
    }

    /// The exit of `from` that leads to `to`, if that step keeps to the streets.
    pub fn exit(&self, from: Node, to: Node) -> Option<Exit> {
        let ([first, second], to) = (self.at(from).exits, self.on_street(to));
        if first.to == to { Some(first) } else { (second.to == to).then_some(second) }
    }

    /// How many cells a body, tail first, must shed before all of it keeps to the streets.
    pub fn off_street(&self, body: &[Node]) -> usize {
        let mut has_corner = false;
        for index in (0..body.len()).rev() {
            let is_corner =
                self.spare_corner.is_some_and(|it| self.on_street(body[index]) == it.street);
            let leads_on =
                index + 1 == body.len() || self.exit(body[index], body[index + 1]).is_some();
            if !leads_on || is_corner && has_corner {
                return index + 1;
            }
            has_corner |= is_corner;
        }
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expert's promise never to die rests on this.
    #[test]
    fn a_cell_is_entered_only_from_one_cell_with_no_choice_or_from_two_partners() {
        for (width, height) in [(6, 6), (6, 7), (9, 6), (7, 9), (10, 8), (127, 128), (127, 127)] {
            for walls in [Walls::Solid, Walls::Wrap] {
                let arena = Arena { width, height, walls };
                Layout::all(arena).iter().for_each(|&it| check(&Streets::new(arena, it)));
            }
        }
    }

    fn check(streets: &Streets) {
        let wall = streets.arena.area() as Node;
        let nodes = || (0..wall).filter(|&node| streets.on_street(node) == node);
        let mut entries = vec![Vec::new(); usize::from(wall) + 1];
        for from in nodes() {
            streets.at(from).exits.iter().for_each(|exit| entries[exit.to as usize].push(from));
        }
        for to in nodes() {
            let partners: Vec<_> =
                entries[to as usize].iter().map(|&it| streets.at(it).partner).collect();
            match entries[to as usize][..] {
                [_] => assert_eq!(partners, [wall]),
                [first, second] => assert_eq!(partners, [second, first]),
                _ => panic!("{to} of {:?} has no entry, or too many", streets.arena),
            }
        }
    }
}
