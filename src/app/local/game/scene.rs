//! A local game as a scene: what it shows, and how time and commands reach it.

use super::{LocalGame, Phase, TOP_PACE};
use crate::app::input::{command_for, side_to_turn_round};
use crate::app::{EventKind, Frame, News, Scene, Screen};
use crate::contest::{Countdown, Tally};
use crate::engine::{Board, Cell, Command, Direction};
use crate::error::Error;
use crate::paint::Pose;
use crate::pilot::Pilot;
use crate::replay::Recording;

/// Frames that stop for this many ms pause the game.
const STALL: f64 = 1000.0;

impl Scene for LocalGame {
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
            self.pause_for_people();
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
            (self.phase, self.is_just_restored) = (Phase::Playing, false);
            self.timestep.stop();
        }
    }

    fn proceed(&mut self) {
        match self.phase {
            Phase::Waiting | Phase::Paused => self.count_down(),
            _ if self.is_playing_out() => self.pace = TOP_PACE,
            _ => {}
        }
    }

    fn press(&mut self, seat: usize, direction: Direction) {
        match self.phase {
            Phase::Paused | Phase::Over { .. } => return,
            Phase::Playing => {}
            // Players try their keys while they wait, so only the last one counts.
            Phase::Waiting | Phase::Countdown { .. } => self.game.drop_commands(seat),
        }
        let heading = self.game.final_heading(seat);
        let command = command_for(direction, heading, self.board().rules());
        if !self.has_begun && command == Command::Turn(heading.opposite()) {
            // A snake never sets off against the key. It turns round if it can, or else waits.
            let Some(side) = side_to_turn_round(self.board(), seat) else { return };
            self.command(seat, Command::Turn(side));
        }
        self.command(seat, command);
        if self.board().rules().is_solo() && !self.has_begun {
            self.set_off();
        } else if self.phase == Phase::Waiting {
            self.count_down();
        }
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
