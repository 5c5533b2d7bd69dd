//! A snake between two ticks, cut into one piece for each cell.

use super::dirty::HEAD_CELLS;
use super::look::{Face, Piece};
use super::shape::snake::{HEAD_REACH, REACH, TIP_REACH, within};
use super::{Orientation, Point};
use crate::engine::{Board, Segment, Snake};

/// Over how many cells a tail narrows. Any longer, and one more cell would change in every frame.
const TAPER: f64 = 2.0 - REACH;
/// How far a hat's centre is behind the head's.
const HAT_BEHIND: f64 = 0.55;
/// How many cells from the head a hat can reach into.
pub const HAT_CELLS: usize = 3;

/// Where a snake's ends are just now, counted along its cells from the first.
pub struct Glide {
    seat: usize,
    head: f64,
    tail: f64,
    face: Face,
    /// Which cell swells, and how much.
    bulge: Option<(usize, f64)>,
    /// Where a hat is, counted like the ends, and the way that it faces.
    hat: Option<(f64, Point)>,
    orientation: Orientation,
}

impl Glide {
    /// A snake that stands still. `face` looks along the board.
    pub fn at_rest(seat: usize, length: usize, face: Face, orientation: Orientation) -> Self {
        let face = Face { gaze: orientation.direction(face.gaze), ..face };
        let tail = (length - 1) as f64;
        Self { seat, head: 0.0, tail, face, bulge: None, hat: None, orientation }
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

    pub fn with_bulge(self, bulge: Option<(usize, f64)>) -> Self {
        Self { bulge, ..self }
    }

    /// A hat rides on the body, always as far from the head, and so swings round a corner.
    pub fn with_hat(self, snake: &Snake) -> Self {
        let Some(neck) = snake.segments().nth(1) else { return self };
        let Some(ahead) = neck.to_head else { return self };
        let before = neck.to_tail.or(snake.vacated()).map_or(ahead, |way| way.opposite());
        let [front, rear] = [ahead, before].map(|way| Point::from(self.orientation.direction(way)));
        let past_neck = 1.0 - self.head;
        let hat = if ahead.crosses(before) && past_neck < HAT_BEHIND {
            let before_neck = (HAT_BEHIND * HAT_BEHIND - past_neck * past_neck).sqrt();
            (1.0 + before_neck, (front * past_neck + rear * before_neck) * (1.0 / HAT_BEHIND))
        } else {
            (self.head + HAT_BEHIND, front)
        };
        Self { hat: Some(hat), ..self }
    }

    /// The piece for the cell before the head, which only the tongue reaches into.
    pub fn tongue(&self) -> Option<Piece> {
        (self.face.tongue > 0.0).then(|| Piece {
            seat: self.seat,
            to_head: None,
            to_tail: Some(self.face.gaze.opposite()),
            behind_head: -1.0 - self.head,
            before_tail: TAPER + REACH,
            taper: TAPER,
            face: Some(self.face),
            bulge: 0.0,
            hat: None,
            mouth: None,
        })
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
        let before_tail = (self.tail - index).min(TAPER + REACH);
        let reaches = behind_head > -0.5 - HEAD_REACH && before_tail > -0.5 - TIP_REACH;
        let bulge = self.bulge.filter(|&(place, _)| place == segment.index);
        let hat = self.hat.map(|(place, forward)| (index - place, forward));
        // A tongue is in the head's cell before the head is.
        let reaches = reaches || segment.index == 0;
        reaches.then(|| Piece {
            seat: self.seat,
            to_head: segment.to_head.map(|way| self.orientation.direction(way)),
            to_tail: segment.to_tail.map(|way| self.orientation.direction(way)),
            behind_head,
            before_tail,
            taper: within(self.tail - self.head, 1.0, TAPER),
            face: (behind_head < 0.5 + HEAD_REACH).then_some(self.face),
            bulge: bulge
                .map_or(0.0, |(_, size)| size * within(behind_head.min(before_tail), 0.0, 1.0)),
            hat: hat.filter(|(offset, _)| offset.abs() < 1.0),
            mouth: None,
        })
    }
}
