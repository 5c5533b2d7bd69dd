//! What a snake has round it, for a screen reader to say and for one switch to steer by.

use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::Side;
use crate::app::{Env, Navigator, Scene};
use crate::engine::{Board, Cell, Direction};
use crate::named::named_enum;

named_enum! {
    pub enum Obstacle {
        Wall = "wall",
        Body = "body",
        /// The way leads all round the board.
        Nothing = "nothing",
    }
}

/// What a snake would meet if it kept going one way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Sightline {
    side: Side,
    obstacle: Obstacle,
    /// 1 if it is in the very next cell.
    pub steps: usize,
}

/// The bean with the shortest way to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct NearestBean {
    /// In cells from the head. Behind and to the left are negative.
    ahead: i32,
    right: i32,
    /// Where that way begins.
    way: Side,
    #[serde(skip)]
    pub steps: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Lookout {
    /// As it lies on the screen.
    heading: Direction,
    /// Ahead, to the left and to the right.
    sightlines: [Sightline; 3],
    bean: Option<NearestBean>,
}

impl Lookout {
    /// For the first person in a local game that moves only at a press, while their snake lives.
    pub fn of_shown(navigator: &Navigator, env: &Env) -> Option<Self> {
        let game = navigator.game_on_show().filter(|game| game.moves_at_a_press())?;
        let (board, seat) = (game.board(), *game.humans().first()?);
        let lookout = board.is_playing(seat).then(|| Self::new(board, seat))?;
        Some(Self { heading: navigator.orientation(env).direction(lookout.heading), ..lookout })
    }

    fn new(board: &Board, seat: usize) -> Self {
        let sides = [Side::Ahead, Side::Left, Side::Right];
        let heading = board.snakes()[seat].heading();
        Self {
            heading,
            sightlines: sides.map(|side| sightline(board, seat, heading, side)),
            bean: nearest_bean(board, seat, heading, &sides).or_else(|| {
                board
                    .rules()
                    .reverse
                    .then(|| nearest_bean(board, seat, heading, &[Side::Behind]))?
            }),
        }
    }
}

pub fn sightline(board: &Board, seat: usize, heading: Direction, side: Side) -> Sightline {
    let longest = usize::from(board.arena().width.max(board.arena().height));
    let mut cell = board.snakes()[seat].head();
    for steps in 1..longest {
        match board.step(cell, side.of(heading)) {
            None => return Sightline { side, obstacle: Obstacle::Wall, steps },
            Some(next) if is_deadly(board, seat, next) => {
                return Sightline { side, obstacle: Obstacle::Body, steps };
            }
            Some(next) => cell = next,
        }
    }
    Sightline { side, obstacle: Obstacle::Nothing, steps: longest }
}

/// Searches outward from the head, with a first step to one of `sides`. Behind means reversing,
/// so that way begins at the tail.
pub fn nearest_bean(
    board: &Board,
    seat: usize,
    heading: Direction,
    sides: &[Side],
) -> Option<NearestBean> {
    let snake = &board.snakes()[seat];
    let (arena, head) = (board.arena(), snake.head());
    let (mut is_bean, mut is_seen) = (vec![false; arena.area()], vec![false; arena.area()]);
    for bean in board.beans().iter().filter(|bean| bean.seat.is_none_or(|it| it == seat)) {
        is_bean[arena.index(bean.cell)] = true;
    }
    let first_step = |&way| match way {
        Side::Behind => (snake.tail(), snake.reversed_heading(), way, 1),
        _ => (head, way.of(heading), way, 1),
    };
    let mut queue: VecDeque<_> = sides.iter().map(first_step).collect();
    while let Some((from, direction, way, steps)) = queue.pop_front() {
        let Some(cell) = board.step(from, direction) else { continue };
        if std::mem::replace(&mut is_seen[arena.index(cell)], true) || is_deadly(board, seat, cell)
        {
            continue;
        }
        if is_bean[arena.index(cell)] {
            let along = |axis: Direction| {
                let (x, y) = axis.offset();
                x * (i32::from(cell.x) - i32::from(head.x))
                    + y * (i32::from(cell.y) - i32::from(head.y))
            };
            return Some(NearestBean {
                ahead: along(heading),
                right: along(heading.clockwise()),
                way,
                steps,
            });
        }
        let onward = [direction, direction.anticlockwise(), direction.clockwise()];
        queue.extend(onward.map(|next| (cell, next, way, steps + 1)));
    }
    None
}

fn is_deadly(board: &Board, seat: usize, cell: Cell) -> bool {
    (0..board.snakes().len())
        .any(|owner| board.layers(cell, owner) > 0 && board.kills(seat, owner, cell))
}
