//! A local game as a scene: what it shows, and how time and commands reach it.

use super::{HURRY, LocalGame, TOP_PACE};
use crate::app::{Frame, News, Scene, Screen};
use crate::contest::Tally;
use crate::engine::{Board, Cell, Command, Direction};
use crate::error::Error;
use crate::paint::{Hat, Pose};
use crate::pilot::Pilot;
use crate::replay::Recording;

impl Scene for LocalGame {
    fn board(&self) -> &Board {
        self.game.board()
    }

    fn recording(&self) -> &Recording {
        self.game.recording()
    }

    fn screen(&self) -> Screen {
        self.clock.screen()
    }

    fn pose(&self) -> Pose {
        self.clock.pose(self.game.world())
    }

    fn advance(&mut self, frame: &Frame) {
        let (pace, has_person) = (self.pace(), self.has_person());
        let elapsed = self
            .with_clock(|clock, world| clock.elapse(frame.now, pace, has_person, world.board()));
        if self.awaits_press() {
            let presses = std::mem::take(&mut self.presses);
            for _ in 0..presses {
                if self.screen() == Screen::Playing {
                    self.play_tick(frame.now);
                }
            }
            return self.clock.glide(presses > 0, self.game.board());
        }
        if self.is_playing_out() {
            self.pace = (self.pace * (1.0 + elapsed / HURRY)).min(TOP_PACE);
        }
        let person = if let [seat] = self.humans()[..] { Some(seat) } else { None };
        while self.clock.take_tick(self.game.world(), person, frame) {
            self.play_tick(frame.now);
        }
    }

    fn is_moving(&self) -> bool {
        match self.awaits_press() {
            true => self.presses > 0 || self.clock.is_gliding(self.board()),
            false => self.clock.is_moving(self.board()),
        }
    }

    fn take_dirty(&mut self) -> Vec<Cell> {
        self.game.dirty_cells()
    }

    fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn countdown(&self) -> u32 {
        self.clock.countdown(self.board())
    }

    fn tally(&self) -> Tally {
        self.tally
    }

    fn pilots(&self) -> Vec<Pilot> {
        self.game.pilots().to_vec()
    }

    fn hat(&self, seat: usize, own: Option<Hat>) -> Option<Hat> {
        own.filter(|_| self.seated.iter().position(|&pilot| pilot == Pilot::Human) == Some(seat))
    }

    fn humans(&self) -> Vec<usize> {
        let pilots = self.game.pilots();
        (0..pilots.len()).filter(|&seat| pilots[seat] == Pilot::Human).collect()
    }

    fn pace(&self) -> f64 {
        if self.has_person() { self.persons_pace.factor() } else { self.pace }
    }

    fn set_pace(&mut self, pace: f64) {
        self.pace = pace;
    }

    fn pause(&mut self) {
        self.with_clock(|clock, _| clock.pause());
    }

    fn resume(&mut self) {
        self.with_clock(|clock, _| clock.resume());
    }

    fn proceed(&mut self) {
        if self.has_person() {
            self.clock.count_down(self.game.board());
        } else if self.clock.is_held() {
            self.resume();
        } else if self.is_playing_out() {
            self.pace = TOP_PACE;
        }
    }

    fn press(&mut self, seat: usize, direction: Direction) {
        if self.game.pilots().get(seat) == Some(&Pilot::Human) {
            // Turning round takes two steps, so a step backward is no step.
            let is_backward = direction == self.game.world().final_heading(seat).opposite();
            if self.moves_at_a_press() && is_backward && !self.board().rules().reverse {
                return;
            }
            // A countdown would queue the turn without its step.
            if self.moves_at_a_press() && self.screen() == Screen::Ready {
                self.resume();
            }
            self.with_clock(|clock, world| clock.press(world, seat, direction));
            self.presses += u32::from(self.awaits_press());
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
