//! A table as a stage: what it shows, and how time and commands reach it.

use super::{Phase, Table};
use crate::contest::{Countdown, Tally};
use crate::engine::{Board, Cell, Command, Direction};
use crate::error::Error;
use crate::paint::Pose;
use crate::pilot::Pilot;
use crate::play::{EventKind, Frame, News, Screen, Stage};
use crate::replay::Recording;

/// Frames that stop for this many ms pause the game.
const STALL: f64 = 1000.0;

impl Stage for Table {
    fn board(&self) -> &Board {
        self.game.board()
    }

    fn recording(&self) -> &Recording {
        self.game.recording()
    }

    fn screen(&self) -> Screen {
        match self.phase {
            Phase::Waiting | Phase::Countdown { .. } => Screen::Ready,
            Phase::Playing => Screen::Playing,
            Phase::Paused => Screen::Paused,
            Phase::Over { .. } => Screen::Over,
        }
    }

    fn pose(&self) -> Pose {
        let gaze = |seat| (seat < self.game.pilots().len()).then(|| self.game.final_heading(seat));
        Pose {
            fraction: self.timestep.fraction(self.board().interval()),
            gaze: std::array::from_fn(gaze),
        }
    }

    fn advance(&mut self, frame: &Frame) {
        let elapsed = self.timestep.elapse(frame.now);
        if elapsed >= STALL {
            self.lose_attention();
        }
        match &mut self.phase {
            Phase::Countdown { left } if *left > elapsed => *left -= elapsed,
            Phase::Countdown { .. } => self.set_off(),
            // After the end, the survivors finish their last glide.
            Phase::Playing | Phase::Over { .. } => self.play(elapsed, frame),
            Phase::Waiting | Phase::Paused => {}
        }
    }

    fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Waiting | Phase::Paused => false,
            Phase::Countdown { .. } | Phase::Playing => true,
            Phase::Over { .. } => self.pose().fraction < 1.0,
        }
    }

    fn take_dirty(&mut self) -> Vec<Cell> {
        self.game.dirty_cells()
    }

    fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn countdown(&self) -> u32 {
        match self.phase {
            Phase::Countdown { left } => Countdown::of(self.board().rules()).number(left),
            _ => 0,
        }
    }

    fn tally(&self) -> Tally {
        self.tally
    }

    fn pilots(&self) -> Vec<Pilot> {
        self.game.pilots().to_vec()
    }

    fn humans(&self) -> Vec<usize> {
        let pilots = self.game.pilots();
        (0..pilots.len()).filter(|&seat| pilots[seat] == Pilot::Human).collect()
    }

    fn pace(&self) -> f64 {
        if self.has_person() { 1.0 } else { self.pace }
    }

    fn set_pace(&mut self, pace: f64) {
        self.pace = pace;
    }

    fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.news.of_game(EventKind::Pause, self.game.board());
        }
        if matches!(self.phase, Phase::Playing | Phase::Countdown { .. }) {
            self.phase = Phase::Paused;
        }
    }

    fn resume(&mut self) {
        if !matches!(self.phase, Phase::Playing | Phase::Over { .. }) {
            if !self.announce_start() {
                self.news.of_game(EventKind::Resume, self.game.board());
            }
            self.phase = Phase::Playing;
            self.timestep.stop();
        }
    }

    fn press(&mut self, seat: usize, direction: Direction) {
        self.steer(seat, direction);
    }

    fn command(&mut self, seat: usize, command: Command) -> bool {
        self.game.command(seat, command) == Ok(true)
    }

    fn set_pilot(&mut self, seat: usize, pilot: Pilot) -> Result<(), Error> {
        self.game.set_pilot(seat, pilot)?;
        if self.screen() == Screen::Ready && !self.has_person() {
            self.resume();
        }
        Ok(())
    }
}
