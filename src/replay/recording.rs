//! A game's history, as it grows.

use super::track::{Action, Track};
use crate::engine::{Command, MAX_SEATS, Report, World};
use crate::error::Error;
use crate::options::Options;
use crate::pilot::Pilot;

/// A seat changed hands after `tick` ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    pub tick: u32,
    pub seat: usize,
    pub pilot: Pilot,
}

/// All that is needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// Checked, with the seed set, and with a map's own width and height.
    pub(super) options: Options,
    pub(super) ticks: u32,
    pub(super) tracks: [Track; MAX_SEATS],
    pub(super) handovers: Vec<Handover>,
    pub(super) is_eased: bool,
}

impl Recording {
    /// Starts a game and its recording, if the options are right.
    pub fn start(mut options: Options, seed: u32) -> Result<(Self, World), Error> {
        let world = options.world(seed)?;
        let arena = options.arena();
        (options.seed, options.width, options.height) = (Some(seed), arena.width, arena.height);
        let (tracks, handovers) = Default::default();
        Ok((Self { options, ticks: 0, tracks, handovers, is_eased: false }, world))
    }

    /// The options with which the game began.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The game's seed.
    pub fn seed(&self) -> u32 {
        self.options.seed.unwrap_or_default()
    }

    /// The number of ticks played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Who steers each seat after `tick` ticks.
    pub fn pilots_at(&self, tick: u32) -> Vec<Pilot> {
        let mut pilots = self.options.seat_pilots();
        for handover in self.handovers.iter().take_while(|handover| handover.tick <= tick) {
            pilots[handover.seat] = handover.pilot;
        }
        pilots
    }

    /// By seat, whether a pilot has had it for any of the first `tick` ticks.
    pub fn assisted_at(&self, tick: u32) -> [bool; MAX_SEATS] {
        let mut assisted = [false; MAX_SEATS];
        for (seat, mut pilot) in self.options.seat_pilots().into_iter().enumerate() {
            let mut since = 0;
            for handover in self.handovers.iter().filter(|it| it.seat == seat && it.tick < tick) {
                assisted[seat] |= pilot != Pilot::Human && handover.tick > since;
                (pilot, since) = (handover.pilot, handover.tick);
            }
            assisted[seat] |= pilot != Pilot::Human && tick > since;
        }
        assisted
    }

    /// Whether a seat has ever been a person's.
    pub fn has_had_person(&self, seat: usize) -> bool {
        let is_theirs = |it: &Handover| it.seat == seat && it.pilot == Pilot::Human;
        self.options.seat_pilots()[seat] == Pilot::Human || self.handovers.iter().any(is_theirs)
    }

    /// Whether the player had more time to think than the game's own clock gives.
    pub fn is_eased(&self) -> bool {
        self.is_eased
    }

    /// Marks the whole run. Once a tick has been played, the mark cannot be taken off.
    pub fn set_eased(&mut self, is_eased: bool) {
        self.is_eased = is_eased || self.is_eased && self.ticks > 0;
    }

    /// Gives the game other names and another title, unless they are refused.
    pub fn relabel(&mut self, names: Option<Vec<String>>, title: &str) -> Result<(), Error> {
        let options = Options { names, title: title.into(), ..self.options.clone() };
        options.rules()?;
        self.options = options;
        Ok(())
    }

    /// Notes that a seat changes hands now.
    pub fn hand_over(&mut self, seat: usize, pilot: Pilot) {
        self.handovers.push(Handover { tick: self.ticks, seat, pilot });
    }

    /// Has `play` advance the recorded `world` by one tick, and notes the commands that it took.
    pub fn record(&mut self, world: &mut World, play: impl FnOnce(&mut World) -> Report) -> Report {
        let snakes = world.board().snakes();
        let headings: [_; MAX_SEATS] =
            std::array::from_fn(|seat| Some(snakes.get(seat)?.heading()));
        let report = play(world);
        self.ticks = world.board().tick();
        for (seat, track) in self.tracks.iter_mut().enumerate() {
            let action = match report.commands[seat] {
                None => continue,
                Some(Command::Reverse) => Action::Reverse,
                Some(Command::Turn(to)) if Some(to.clockwise()) == headings[seat] => {
                    Action::Anticlockwise
                }
                Some(Command::Turn(_)) => Action::Clockwise,
            };
            track.push(self.ticks, action, self.options.reverse);
        }
        report
    }
}
