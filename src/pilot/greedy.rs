//! The classic autopilot: one step at a time, straight at the bean.

use super::Brain;
use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::{Board, Cell, Collisions, Direction};

pub struct Greedy;

impl Brain for Greedy {
    fn steer(&mut self, board: &Board, seat: usize) -> Direction {
        let snake = &board.snakes()[seat];
        let distance =
            |to: Cell| snake.bean().map_or(0, |bean| bean.x.abs_diff(to.x) + bean.y.abs_diff(to.y));
        [Right, Down, Up, Left]
            .into_iter()
            .filter(|&direction| direction != snake.heading().opposite())
            .filter_map(|direction| Some((direction, board.arena().step(snake.head(), direction)?)))
            .filter(|&(_, to)| !is_lethal(board, seat, to))
            .min_by_key(|&(_, to)| distance(to))
            .map_or(snake.heading(), |(direction, _)| direction)
    }
}

/// Whether a body in `cell` would kill, as the board stands now.
fn is_lethal(board: &Board, seat: usize, cell: Cell) -> bool {
    let rules = board.rules();
    let kills = |other| match rules.collisions {
        Collisions::None => false,
        Collisions::Own => other == seat,
        Collisions::All => other == seat || rules.are_rivals(seat, other),
    };
    (0..rules.players()).any(|other| kills(other) && board.occupants(cell).has_snake(other))
}
