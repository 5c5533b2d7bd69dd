//! A snake between two ticks, cut into one piece for each cell.

use super::Orientation;
use super::dirty::{HEAD_CELLS, TAIL_CELLS};
use super::look::{Face, Piece};
use super::shape::snake::{HEAD_RADIUS, REACH, TIP_RADIUS, within};
use crate::engine::{Board, Segment};

/// Over how many cells a tail narrows. Any longer, and a fourth cell would change in every frame.
const TAPER: f64 = TAIL_CELLS as f64 - REACH;
/// A ghost's tail is blunter, so that it costs fewer cells in each frame.
const GHOST_TAPER: f64 = 1.4;

/// Where a snake's ends are just now, counted along its cells from the first.
pub struct Glide {
    seat: usize,
    head: f64,
    tail: f64,
    taper: f64,
    face: Face,
    orientation: Orientation,
}

impl Glide {
    /// A snake that stands still. `face` looks along the board.
    pub fn at_rest(seat: usize, length: usize, face: Face, orientation: Orientation) -> Self {
        let face = Face { gaze: orientation.direction(face.gaze), ..face };
        Self { seat, head: 0.0, tail: (length - 1) as f64, taper: TAPER, face, orientation }
    }

    /// The same snake, only a `fraction` of the way through its last move on `board`.
    pub fn under_way(self, board: &Board, fraction: f64) -> Self {
        let snake = &board.snakes()[self.seat];
        // Online, a snake whose death is not yet confirmed stands still.
        let has_moved = snake.is_alive() && board.tick() > 0 && snake.last_tick() == board.tick();
        let lag = if has_moved { 1.0 - fraction } else { 0.0 };
        let tail_lag = if snake.vacated().is_some() { lag } else { 0.0 };
        Self { head: lag, tail: self.tail + tail_lag, ..self }
    }

    pub fn into_ghost(self) -> Self {
        Self { taper: GHOST_TAPER, ..self }
    }

    /// How far the head still is from its cell's centre.
    pub fn lag(&self) -> f64 {
        self.head
    }

    /// None while the snake does not reach into the cell.
    pub fn piece(&self, segment: Segment) -> Option<Piece> {
        let index = segment.index as f64;
        // Far from the ends all pieces are alike, which keeps a coil of thousands cheap.
        let behind_head = (index - self.head).min((HEAD_CELLS - 1) as f64);
        let before_tail = (self.tail - index).min(self.taper + REACH);
        let reaches = behind_head > -0.5 - HEAD_RADIUS && before_tail > -0.5 - TIP_RADIUS;
        reaches.then(|| Piece {
            seat: self.seat,
            to_head: segment.to_head.map(|way| self.orientation.direction(way)),
            to_tail: segment.to_tail.map(|way| self.orientation.direction(way)),
            behind_head,
            before_tail,
            taper: within(self.tail - self.head, 1.0, self.taper),
            face: (behind_head < 0.5 + HEAD_RADIUS).then_some(self.face),
            mouth: None,
        })
    }
}
