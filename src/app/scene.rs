//! What a local game, a replay and an online room have in common: each can be shown.

use super::News;
use crate::contest::Tally;
use crate::engine::{Board, Cell, Command, Direction};
use crate::error::Error;
use crate::game::State;
use crate::named::named_enum;
use crate::paint::{Hat, Pose};
use crate::pilot::Pilot;
use crate::replay::Recording;

named_enum! {
    pub enum Screen {
        /// A game waits for its first direction, or counts down.
        Ready = "ready",
        Playing = "playing",
        Paused = "paused",
        /// A game has its outcome.
        Over = "over",
        Menu = "menu",
        Replay = "replay",
        /// A room is between matches.
        Lobby = "lobby",
        Editor = "editor",
    }
}

pub struct Frame<'a> {
    /// Its time, in ms.
    pub now: f64,
    /// Whether it has had its share of work.
    pub is_spent: &'a dyn Fn() -> bool,
}

impl Frame<'_> {
    /// A frame that plays every tick that is due, however long they take.
    pub fn unlimited(now: f64) -> Self {
        Self { now, is_spent: &|| false }
    }
}

/// Something that puts a board on the screen.
pub trait Scene {
    fn board(&self) -> &Board;
    /// The history of the game on that board.
    fn recording(&self) -> &Recording;
    fn screen(&self) -> Screen;
    /// How far the snakes have glided, and where they look.
    fn pose(&self) -> Pose;

    fn advance(&mut self, frame: &Frame);
    fn is_moving(&self) -> bool;
    /// The cells that ticks have changed since the last call.
    fn take_dirty(&mut self) -> Vec<Cell>;
    fn take_news(&mut self) -> News;

    /// The board to show, as the parent page is told it.
    fn state(&self) -> State {
        State::recorded(self.board(), self.recording())
    }

    /// Whether snakes are moving, or are about to.
    fn is_running(&self) -> bool {
        self.screen() == Screen::Playing || self.countdown() > 0
    }

    /// The number that the countdown shows; 0 outside one.
    fn countdown(&self) -> u32 {
        0
    }

    fn tally(&self) -> Tally {
        let mut tally = Tally::first_to(1);
        tally.count(self.board());
        tally
    }

    /// Whether a seat is somebody's, even while a pilot stands in for them.
    fn is_persons_seat(&self, _seat: usize) -> bool {
        false
    }

    /// What the person in a seat wears. `own` is the hat of whoever is at this page.
    fn hat(&self, _seat: usize, _own: Option<Hat>) -> Option<Hat> {
        None
    }

    /// The rung of the rival whose seat it is, if it is one's.
    fn rival(&self, seat: usize) -> Option<usize> {
        self.pilots().get(seat).filter(|_| !self.is_persons_seat(seat))?.rung()
    }

    fn pilots(&self) -> Vec<Pilot> {
        self.recording().pilots_at(self.board().tick())
    }

    /// What each seat is called. A blank leaves that to the page.
    fn names(&self) -> Vec<String> {
        self.recording().options().seat_names()
    }

    /// The seats that are steered from this page.
    fn humans(&self) -> Vec<usize> {
        Vec::new()
    }

    /// How many times as fast as the clock the game runs.
    fn pace(&self) -> f64 {
        1.0
    }

    fn set_pace(&mut self, _pace: f64) {}
    fn pause(&mut self) {}
    /// Goes on at once.
    fn resume(&mut self) {}

    /// Goes on as the main key would have it, with a countdown if a person needs one.
    fn proceed(&mut self) {
        self.resume();
    }

    fn press(&mut self, _seat: usize, _direction: Direction) {}

    /// Queues a command for a seat of the board, and tells whether it did.
    fn command(&mut self, _seat: usize, _command: Command) -> bool {
        false
    }

    /// Hands a seat of the board to a pilot or back.
    fn set_pilot(&mut self, _seat: usize, _pilot: Pilot) -> Result<(), Error> {
        Err(Error::bad_value("set_pilot", "sent to a local game, not to a replay or a room"))
    }
}
