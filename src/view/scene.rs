//! Finds what lies in some cells at one moment between two ticks.
//!
//! Nothing is remembered from frame to frame, so a few cells look the same whether they are
//! painted alone or with all the others.

use super::dirty::{HEAD_CELLS, TAIL_CELLS};
use super::shape::{HEAD_RADIUS, TAPER_CELLS, TIP_RADIUS};
use crate::engine::{Board, Cell, Direction, MAX_SEATS, Segment, Snake};

/// What a picture needs beyond the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// How far heads and tails have glided into their cells, from 0 to 1.
    pub fraction: f64,
    /// Where each snake looks, if not straight ahead. Eyes turn at a key, before the body can.
    pub gaze: [Option<Direction>; MAX_SEATS],
}

/// One passage of one snake through a cell. Distances are in cells, along the body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    /// Whose it is.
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
}

/// The snakes in one cell, in seat order.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// Which cell.
    pub cell: Cell,
    /// What passes through it.
    pub pieces: Vec<Piece>,
}

/// Working memory for [`Scene::looks`].
#[derive(Debug, Default)]
pub struct Scene {
    /// For each cell of the board, its place among the looks that are being filled.
    places: Vec<Option<u16>>,
}

impl Scene {
    /// The looks of `cells`, which has no repeats.
    pub fn looks(&mut self, board: &Board, fraction: f64, cells: &[Cell]) -> Vec<Look> {
        let arena = board.arena();
        self.places.resize(arena.area(), None);
        let mut looks = Vec::with_capacity(cells.len());
        for (place, &cell) in cells.iter().enumerate() {
            self.places[arena.index(cell)] = Some(place as u16);
            looks.push(Look { cell, pieces: Vec::new() });
        }
        for (seat, snake) in board.snakes().iter().enumerate() {
            // Those who died in the last tick stay, so that players see what happened.
            if snake.is_alive() || board.outcome().is_some() && snake.last_tick() == board.tick() {
                self.add_snake(board, seat, fraction, &mut looks);
            }
        }
        cells.iter().for_each(|&cell| self.places[arena.index(cell)] = None);
        looks
    }

    /// Most frames want only a snake's ends. The grid tells how many of its cells are wanted, so
    /// the walk takes the tail first, and then goes from the head only until it has them all.
    fn add_snake(&self, board: &Board, seat: usize, fraction: f64, looks: &mut [Look]) {
        let snake = &board.snakes()[seat];
        let glide = Glide::new(board, snake, fraction);
        let mut wanted = match snake.is_alive() {
            true => looks.iter().map(|look| board.layers(look.cell, seat)).sum(),
            false => snake.length(),
        };
        let mut add = |segment: Segment| {
            let Some(place) = self.places[board.arena().index(segment.cell)] else { return 0 };
            let pieces = &mut looks[usize::from(place)].pieces;
            if let Some(piece) = glide.piece(seat, segment).filter(|new| !pieces.contains(new)) {
                pieces.push(piece);
            }
            1
        };

        if let Some(way) = snake.vacated() {
            let cell = board.arena().wrapping_step(snake.tail(), way);
            add(Segment {
                cell,
                index: snake.length(),
                to_head: Some(way.opposite()),
                to_tail: None,
            });
        }
        for segment in snake.segments_from_tail().take(TAIL_CELLS) {
            wanted -= add(Segment { to_tail: segment.to_tail.or(snake.vacated()), ..segment });
        }
        for segment in snake.segments().take(snake.length().saturating_sub(TAIL_CELLS)) {
            if wanted == 0 {
                break;
            }
            wanted -= add(segment);
        }
    }
}

/// Where a snake's ends are just now, counted along its cells from the first.
struct Glide {
    head: f64,
    tail: f64,
}

impl Glide {
    fn new(board: &Board, snake: &Snake, fraction: f64) -> Self {
        // Online, a snake whose death is not yet confirmed stands still.
        let has_moved = snake.is_alive() && board.tick() > 0 && snake.last_tick() == board.tick();
        let lag = if has_moved { 1.0 - fraction } else { 0.0 };
        let last = (snake.length() - 1) as f64;
        Self { head: lag, tail: if snake.vacated().is_some() { last + lag } else { last } }
    }

    /// None while the snake does not reach into the cell.
    fn piece(&self, seat: usize, segment: Segment) -> Option<Piece> {
        let Segment { to_head, to_tail, index, .. } = segment;
        // Far from the ends all pieces are alike, which keeps a coil of thousands cheap.
        let behind_head = (index as f64 - self.head).min((HEAD_CELLS - 1) as f64);
        let before_tail = (self.tail - index as f64).min(TAIL_CELLS as f64);
        let taper = (self.tail - self.head).clamp(1.0, TAPER_CELLS);
        let reaches = behind_head > -0.5 - HEAD_RADIUS && before_tail > -0.5 - TIP_RADIUS;
        reaches.then_some(Piece { seat, to_head, to_tail, behind_head, before_tail, taper })
    }
}
