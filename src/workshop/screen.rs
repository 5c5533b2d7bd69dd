//! Watching a match, which may still be under way: play, pause, pace and seeking.

use serde::Serialize;
use ts_rs::TS;

use super::{Ending, Match};
use crate::engine::{Cell, Walls, World};
use crate::paint::{Dirty, Picture, Pose};
use crate::pilot::Pilot;

/// The most of one late frame that is caught up, in ms.
const CATCH_UP: f64 = 100.0;
/// How many ms a tick may be late without slowing the game. A person's tick is always a frame late.
const GRACE: f64 = 35.0;

pub struct Screen {
    shown: World,
    dirty: Dirty,
    /// The ms of game time since the tick on show began.
    banked: f64,
    pub is_playing: bool,
    /// How many times as fast as a person would play.
    pub pace: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScreenView {
    pub tick: u32,
    /// The ticks that have been played so far.
    pub ticks: u32,
    pub is_playing: bool,
    /// Whether a tick is due that has not been played yet.
    pub is_waiting: bool,
    pub columns: u8,
    pub rows: u8,
    pub is_solid: bool,
    pub seed: u32,
    pub seats: Vec<ScreenSeat>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ScreenSeat {
    pub name: String,
    pub pilot: Pilot,
    pub length: usize,
}

impl Screen {
    /// Paused at the start.
    pub fn new(played: &Match) -> Self {
        let shown = played.film().world_at(0);
        let (dirty, banked) = (Dirty::new(shown.board()), shown.board().interval().into());
        Self { shown, dirty, banked, is_playing: false, pace: 1.0 }
    }

    /// Pauses at a tick, or at the last.
    pub fn seek(&mut self, played: &Match, tick: u32) {
        if tick < self.shown.board().tick() {
            self.shown = played.film().world_at(tick);
        }
        played.film().run_to(&mut self.shown, tick);
        self.dirty = Dirty::new(self.shown.board());
        (self.is_playing, self.banked) = (false, self.interval());
    }

    /// Lets some ms pass.
    pub fn advance(&mut self, played: &Match, elapsed: f64) {
        if !self.is_playing {
            return;
        }
        self.banked += elapsed.clamp(0.0, CATCH_UP) * self.pace;
        while self.banked >= self.interval() {
            let interval = self.interval();
            let Some(report) = played.film().step(&mut self.shown) else {
                self.banked = self.banked.min(interval + GRACE);
                self.is_playing = played.ending().is_none();
                return;
            };
            self.banked -= interval;
            self.dirty.mark_tick(self.shown.board(), &report);
        }
    }

    /// What to paint, and the cells that have changed since the last call.
    pub fn take_picture(&mut self) -> (Picture<'_>, Vec<Cell>) {
        let pose = Pose { fraction: (self.banked / self.interval()).min(1.0), gaze: [None; _] };
        (Picture { board: self.shown.board(), pose, ghost: None }, self.dirty.take())
    }

    pub fn view(&self, played: &Match) -> ScreenView {
        let (board, options) = (self.shown.board(), played.recording().options());
        let players = options.seat_names().into_iter().zip(options.seat_pilots());
        let seats = players.zip(board.snakes()).map(|((name, pilot), snake)| ScreenSeat {
            name,
            pilot,
            length: snake.length(),
        });
        let is_at_end = board.tick() == played.film().ticks();
        ScreenView {
            tick: board.tick(),
            ticks: played.film().ticks(),
            is_playing: self.is_playing,
            is_waiting: self.is_playing && is_at_end && self.banked >= self.interval(),
            columns: board.arena().width,
            rows: board.arena().height,
            is_solid: board.arena().walls == Walls::Solid,
            seed: played.recording().seed(),
            seats: seats.collect(),
            ending: played.ending().cloned(),
        }
    }

    fn interval(&self) -> f64 {
        self.shown.board().interval().into()
    }
}
