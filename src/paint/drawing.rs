//! What shows in an unfinished map, which may break any rule.

use super::Orientation;
use super::glide::Glide;
use super::look::{BeanKind, BeanLook, Face, Look};
use crate::engine::{Arena, Blueprint, Cell, Direction, MAX_SEATS, Mark, Segment, Walls};

/// A start's head, and the two cells behind it.
const START_LENGTH: usize = 3;

/// The shape of a drawing. A start's body never wraps.
pub fn arena(grid: &Blueprint) -> Arena {
    grid.arena(Walls::Solid)
}

/// The look of every cell, in row order.
pub fn looks(grid: &Blueprint, shaded: &[Cell], orientation: Orientation) -> Vec<Look> {
    let arena = arena(grid);
    let mut looks: Vec<_> =
        grid.marks().map(|(cell, _)| Look::bare(grid, arena, orientation, cell)).collect();
    for &cell in shaded.iter().filter(|&&cell| arena.contains(cell)) {
        looks[arena.index(cell)].is_shaded = true;
    }
    let mut starts = 0;
    for (cell, mark) in grid.marks() {
        if mark == Mark::Bean {
            let bean = BeanLook { kind: BeanKind::Lone, swallowed: None };
            looks[arena.index(cell)].bean = Some(bean);
        } else if let Mark::Start(heading) = mark {
            let face = Face::calm(heading);
            let glide = Glide::at_rest(starts % MAX_SEATS, START_LENGTH, face, orientation);
            for segment in start_segments(arena, cell, heading) {
                looks[arena.index(segment.cell)].snakes.extend(glide.piece(segment));
            }
            starts += 1;
        }
    }
    looks
}

/// As much of a start's snake as lies on the grid.
fn start_segments(arena: Arena, head: Cell, heading: Direction) -> impl Iterator<Item = Segment> {
    let back = heading.opposite();
    let cells = std::iter::successors(Some(head), move |&cell| arena.step(cell, back));
    cells.take(START_LENGTH).enumerate().map(move |(index, cell)| Segment {
        cell,
        index,
        to_head: (index > 0).then_some(heading),
        to_tail: (index + 1 < START_LENGTH).then_some(back),
    })
}
