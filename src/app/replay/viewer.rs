//! Watching a replay: play, pause, step, speed and seeking.
//!
//! A replay may have millions of ticks, so no call plays more than a slice of them. A scout runs
//! through it once, in spare time, and leaves bookmarks from which any tick is near.

use crate::app::timestep::Timestep;
use crate::app::{Frame, News, Scene, Screen};
use crate::engine::{Board, Cell};
use crate::error::Error;
use crate::game::Game;
use crate::paint::{Dirty, Pose};
use crate::replay::{Playback, Recording};

/// Bounds the memory: a bookmark of the largest board takes 150 KB.
const MOST_BOOKMARKS: u32 = 128;
/// The ticks played between two looks at the clock.
const SLICE: u32 = 2000;

pub struct Viewer {
    recording: Recording,
    shown: Playback,
    /// Bookmark n is at tick n × `spacing`.
    bookmarks: Vec<Playback>,
    spacing: u32,
    scout: Playback,
    /// A tick that has been asked for, and not reached yet.
    target: Option<u32>,
    is_playing: bool,
    pace: f64,
    timestep: Timestep,
    dirty: Dirty,
    news: News,
}

impl Viewer {
    pub fn new(recording: Recording) -> Result<Self, Error> {
        let start = Playback::start(&recording)?;
        Ok(Self {
            spacing: (recording.ticks() / MOST_BOOKMARKS / SLICE + 1) * SLICE,
            dirty: Dirty::new(start.world().board()),
            is_playing: recording.ticks() > 0,
            recording,
            bookmarks: vec![start.clone()],
            scout: start.clone(),
            shown: start,
            target: None,
            pace: 1.0,
            timestep: Timestep::default(),
            news: News::default(),
        })
    }

    /// Pauses, and heads for a tick. A near one is reached at once.
    pub fn seek(&mut self, tick: u32) {
        self.is_playing = false;
        self.target = Some(tick.min(self.recording.ticks()));
        for _ in 0..16 {
            self.work();
        }
    }

    /// Whether a tick that was asked for is still being looked for.
    pub fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    /// The tick on show, or the one that is being looked for.
    pub fn position(&self) -> u32 {
        self.target.unwrap_or(self.shown.tick())
    }

    /// The game as it is shown, to be played on.
    pub fn game(&self) -> Game {
        let mut game = Game::resume(self.shown.clone().branch(&self.recording));
        for seat in 0..game.pilots().len() {
            _ = game.set_pilot(seat, game.pilots()[seat].or_stand_in());
        }
        game
    }

    fn has_work(&self) -> bool {
        self.is_seeking() || !self.scout.is_finished(&self.recording)
    }

    /// Plays one slice: toward the target if its bookmark is there, and otherwise for the scout.
    fn work(&mut self) {
        let is_scouted =
            |&tick: &u32| tick <= self.scout.tick() || self.scout.is_finished(&self.recording);
        if let Some(target) = self.target.filter(is_scouted) {
            self.approach(target.min(self.scout.tick()));
        } else {
            self.scout.run_to(&self.recording, self.scout.tick() + SLICE);
            if self.scout.tick() == self.bookmarks.len() as u32 * self.spacing {
                self.bookmarks.push(self.scout.clone());
            }
        }
    }

    fn approach(&mut self, target: u32) {
        let bookmark = &self.bookmarks[(target / self.spacing) as usize];
        if !(bookmark.tick()..=target).contains(&self.shown.tick()) {
            self.shown = bookmark.clone();
        }
        self.shown.run_to(&self.recording, target.min(self.shown.tick() + SLICE));
        self.dirty.mark_all();
        self.timestep.skip(self.board().interval());
        if self.shown.tick() == target {
            self.target = None;
            self.dirty = Dirty::new(self.board());
        }
    }
}

impl Scene for Viewer {
    fn board(&self) -> &Board {
        self.shown.world().board()
    }

    fn recording(&self) -> &Recording {
        &self.recording
    }

    fn screen(&self) -> Screen {
        Screen::Replay
    }

    fn pose(&self) -> Pose {
        Pose { fraction: self.timestep.fraction(self.board().interval()), gaze: [None; _] }
    }

    fn advance(&mut self, frame: &Frame) {
        let elapsed = self.timestep.elapse(frame.now);
        if self.is_playing && !self.is_seeking() {
            self.timestep.bank(elapsed, self.pace);
            while self.is_playing && self.timestep.spend(self.board().interval(), frame) {
                if let Some(report) = self.shown.step(&self.recording) {
                    let board = self.shown.world().board();
                    self.dirty.mark_tick(board, &report);
                    self.news.of_tick(board, &report);
                } else {
                    self.is_playing = false;
                    self.timestep.skip(self.board().interval());
                }
            }
        }
        while self.has_work() && !(frame.is_spent)() {
            self.work();
        }
    }

    fn is_moving(&self) -> bool {
        self.is_playing || self.has_work()
    }

    fn take_dirty(&mut self) -> Vec<Cell> {
        self.dirty.take()
    }

    /// The game was played long ago, so the parent page hears nothing of it.
    fn take_news(&mut self) -> News {
        News { events: Vec::new(), ..std::mem::take(&mut self.news) }
    }

    fn is_running(&self) -> bool {
        self.is_playing
    }

    fn pace(&self) -> f64 {
        self.pace
    }

    fn set_pace(&mut self, pace: f64) {
        self.pace = pace;
    }

    fn pause(&mut self) {
        self.is_playing = false;
    }

    fn resume(&mut self) {
        if self.shown.is_finished(&self.recording) && !self.is_seeking() {
            self.seek(0);
        }
        self.is_playing = true;
        self.timestep.stop();
    }
}
