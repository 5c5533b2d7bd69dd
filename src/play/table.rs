//! Games played on this page: one round after another, each from waiting to over.

use super::controls::command_for;
use super::tally::Tally;
use super::timestep::Timestep;
use super::{Event, EventKind, Frame, Screen, Setup, Stage};
use crate::engine::{Board, Cell, Command, Direction};
use crate::error::Error;
use crate::game::Game;
use crate::pilot::Pilot;
use crate::value::Value;
use crate::view::Pose;

/// Frames that stop for this many ms pause the game.
const STALL: f64 = 1000.0;
/// For this many ms after the end, keys that were meant for the snake must not start a new game.
const FREEZE: f64 = 400.0;
/// The ms for each of a countdown's three beats. Several players need time to find their snakes.
const SOLO_BEAT: f64 = 400.0;
const SHARED_BEAT: f64 = 650.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Waiting,
    Countdown { beats_left: f64 },
    Playing,
    Paused,
    Over { since: f64 },
}

/// A local game in time.
pub struct Table {
    pub(super) setup: Setup,
    pub(super) game: Game,
    pub(super) tally: Tally,
    /// The length that a human reached unaided; none in a game that sets no best score.
    pub(super) score: Option<u32>,
    /// Whether a pilot has had the snake, so that the score rises no more.
    pub(super) assisted: bool,
    phase: Phase,
    has_begun: bool,
    timestep: Timestep,
    /// How many times as fast the game runs while no human plays.
    pace: f64,
    events: Vec<Event>,
}

impl Table {
    /// The first round of a match. It waits for a direction, unless no human plays.
    pub fn new(setup: Setup, rounds: u32) -> Result<Self, Error> {
        let game = Game::new(setup.options.clone())?;
        let mut table = Self::paused(setup, game, Tally::first_to(rounds));
        table.phase = Phase::Waiting;
        table.assisted = !table.has_human();
        table.score = table.setup.score_key().filter(|_| !table.assisted).map(|_| 0);
        if !table.has_human() {
            table.resume();
        }
        Ok(table)
    }

    /// A game that is under way. It sets no best score.
    pub(super) fn paused(setup: Setup, game: Game, tally: Tally) -> Self {
        let is_over = game.board().outcome().is_some();
        let mut timestep = Timestep::default();
        if game.board().tick() > 0 {
            timestep.skip(game.board().interval());
        }
        let phase = if is_over { Phase::Over { since: f64::MIN } } else { Phase::Paused };
        let has_begun = game.board().tick() > 0;
        Self {
            setup,
            game,
            tally,
            score: None,
            assisted: true,
            phase,
            has_begun,
            timestep,
            pace: 1.0,
            events: Vec::new(),
        }
    }

    /// What the main key does: starts, resumes or plays again, after a countdown for humans.
    pub fn proceed(&mut self, now: f64) -> Result<(), Error> {
        match self.phase {
            Phase::Over { .. } if self.is_frozen(now) => return Ok(()),
            Phase::Over { .. } => self.next_round()?,
            Phase::Waiting | Phase::Paused => {}
            Phase::Countdown { .. } | Phase::Playing => return Ok(()),
        }
        self.count_down();
        Ok(())
    }

    /// Whether the game has only just ended, so that keys are ignored.
    pub fn is_frozen(&self, now: f64) -> bool {
        matches!(self.phase, Phase::Over { since } if now - since < FREEZE)
    }

    /// The players have looked away. A game of pilots carries on.
    pub fn lose_attention(&mut self) {
        if self.has_human() {
            self.pause();
        }
    }

    /// Gives a lone snake to `pilot`, or takes it back.
    pub fn toggle_autopilot(&mut self, pilot: Pilot) -> Result<(), Error> {
        match self.game.pilots() {
            [Pilot::Human] => self.set_pilot(0, pilot),
            [_] => self.set_pilot(0, Pilot::Human),
            _ => Ok(()),
        }
    }

    /// The cells that the first seat's pilot means to pass next.
    pub fn plan(&self) -> Vec<Cell> {
        self.game.plan(0)
    }

    fn has_human(&self) -> bool {
        self.humans().iter().any(|&seat| self.board().snakes()[seat].is_alive())
    }

    fn count_down(&mut self) {
        if self.has_human() {
            self.phase = Phase::Countdown { beats_left: 3.0 };
            self.timestep.stop();
        } else {
            self.resume();
        }
    }

    fn next_round(&mut self) -> Result<(), Error> {
        let mut next = Self::new(self.setup.clone(), self.tally.rounds)?;
        next.pace = self.pace;
        if !self.tally.is_decided() {
            next.tally = self.tally;
        }
        *self = next;
        Ok(())
    }

    fn announce(&mut self, kind: EventKind) {
        self.events.push(Event::of_game(kind, self.game.board()));
    }

    /// Starts with the first tick due, so that the snake moves in the very next frame.
    fn set_off(&mut self) {
        if self.board().tick() == 0 {
            self.timestep.skip(self.board().interval());
        }
        self.resume();
    }

    fn play(&mut self, elapsed: f64, frame: &Frame) {
        self.timestep.bank(elapsed, if self.has_human() { 1.0 } else { self.pace });
        while self.phase == Phase::Playing && self.timestep.spend(self.board().interval(), frame) {
            let report = self.game.play_tick();
            let board = self.game.board();
            Event::narrate(board, &report, &mut self.events);
            self.assisted |= self.game.pilots()[0] != Pilot::Human;
            if let Some(score) = self.score.as_mut().filter(|_| !self.assisted) {
                *score = board.snakes()[0].length() as u32;
            }
            if board.outcome().is_some() {
                self.tally.count(board);
                self.phase = Phase::Over { since: frame.now };
            }
        }
    }
}

impl Stage for Table {
    fn board(&self) -> &Board {
        self.game.board()
    }

    fn seed(&self) -> u32 {
        self.game.recording().seed()
    }

    fn pilots(&self) -> Vec<Pilot> {
        self.game.pilots().to_vec()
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

    fn describe(&self) -> Value {
        let countdown = match self.phase {
            Phase::Countdown { beats_left } => beats_left.ceil(),
            _ => 0.0,
        };
        // It is left out during play, where it would make every frame's view a new one.
        let is_held = self.phase != Phase::Playing && self.board().tick() > 0;
        let lag = if is_held { 1.0 - self.pose().fraction } else { 0.0 };
        Value::map(&[
            ("stage", &"table"),
            ("lag", &lag),
            ("countdown", &countdown),
            ("mode", &self.setup.mode),
            ("day", &self.setup.day),
            ("query", &self.setup.to_query()),
            ("options", &self.setup.options.to_map()),
            ("wins", &self.tally.wins.to_vec()),
            ("rounds", &self.tally.rounds),
            ("decided", &self.tally.is_decided()),
            ("scoreKey", &self.setup.score_key()),
            ("score", &self.score),
            ("pace", &self.pace),
        ])
    }

    fn replay(&self) -> String {
        self.game.replay()
    }

    fn advance(&mut self, frame: &Frame) {
        let elapsed = self.timestep.elapse(frame.now);
        if elapsed >= STALL {
            self.lose_attention();
        }
        let beat = if self.board().rules().is_solo() { SOLO_BEAT } else { SHARED_BEAT };
        match &mut self.phase {
            Phase::Countdown { beats_left } if *beats_left > elapsed / beat => {
                *beats_left -= elapsed / beat
            }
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

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn set_pace(&mut self, pace: f64) {
        self.pace = pace;
    }

    fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.announce(EventKind::Pause);
        }
        if matches!(self.phase, Phase::Playing | Phase::Countdown { .. }) {
            self.phase = Phase::Paused;
        }
    }

    fn resume(&mut self) {
        if !matches!(self.phase, Phase::Playing | Phase::Over { .. }) {
            let has_begun = std::mem::replace(&mut self.has_begun, true);
            self.announce(if has_begun { EventKind::Resume } else { EventKind::Start });
            self.phase = Phase::Playing;
            self.timestep.stop();
        }
    }

    fn humans(&self) -> Vec<usize> {
        let pilots = self.game.pilots();
        (0..pilots.len()).filter(|&seat| pilots[seat] == Pilot::Human).collect()
    }

    fn press(&mut self, seat: usize, direction: Direction) {
        match self.phase {
            Phase::Paused | Phase::Over { .. } => return,
            Phase::Playing => {}
            // Players try their keys while they wait, so only the last one counts.
            Phase::Waiting | Phase::Countdown { .. } => self.game.drop_commands(seat),
        }
        let rules = self.board().rules();
        let starts_alone = rules.is_solo() && !self.has_begun;
        self.command(seat, command_for(direction, self.game.final_heading(seat), rules));
        if starts_alone {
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
        if self.screen() == Screen::Ready && !self.has_human() {
            self.resume();
        }
        Ok(())
    }
}
