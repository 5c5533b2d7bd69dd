//! One round on the server: which tick is open, for whom it waits, and who steers each seat.

use super::Counts;
use crate::engine::{Board, Command, MAX_SEATS, World};
use crate::error::Error;
use crate::net::plan::Plan;
use crate::net::{GRACE, Move, Notice, PATIENCE, Schedule, state_hash};
use crate::options::Options;
use crate::pilot::{Brain, Pilot};
use crate::replay::Recording;

/// The ms from the announcement of a round to its first tick.
const COUNTDOWN: u64 = 1950;
/// Who plays for a person who is not there.
const STAND_IN: Pilot = Pilot::Careful;
/// The most ticks sealed in one call, so that a room that has fallen behind lets others run.
const MOST_AT_ONCE: usize = 8;
/// How far past the open tick a move can be planned. An honest client stays far within it.
const FARTHEST: u32 = 256;

/// The seats whose players are there to steer them.
type Presence = [bool; MAX_SEATS];

struct Seat {
    /// Who steers by the rules.
    owner: Pilot,
    /// Who steers just now.
    pilot: Pilot,
    brain: Option<Box<dyn Brain>>,
    /// The last tick for which a pilot was asked.
    asked: u32,
    /// The last tick that the player has shown.
    done: u32,
    /// Whether the player missed a deadline, and has not caught up since.
    is_behind: bool,
}

/// What its methods write to `news` is for everyone in the room.
pub struct Round {
    pub number: u32,
    schedule: Schedule,
    recording: Recording,
    world: World,
    plan: Plan,
    seats: Vec<Seat>,
}

impl Round {
    /// `options` has its seed set.
    pub fn new(number: u32, mut options: Options, here: Presence, now: u64) -> Result<Self, Error> {
        let seat = |(owner, is_here): (Pilot, bool)| Seat {
            owner,
            pilot: if owner == Pilot::Human && !is_here { STAND_IN } else { owner },
            brain: None,
            asked: 0,
            done: 0,
            is_behind: false,
        };
        let seats: Vec<_> = options.seat_pilots().into_iter().zip(here).map(seat).collect();
        options.pilots = Some(seats.iter().map(|seat| seat.pilot).collect());
        let seed = options.seed.unwrap_or_default();
        let (recording, world) = Recording::start(options, seed)?;
        let interval = world.board().interval();
        let schedule = Schedule { start: now + COUNTDOWN - u64::from(interval), interval };
        Ok(Self { number, schedule, recording, world, plan: Plan::default(), seats })
    }

    pub fn board(&self) -> &Board {
        self.world.board()
    }

    pub fn is_over(&self) -> bool {
        self.board().outcome().is_some()
    }

    pub fn replay(&self) -> String {
        self.recording.to_text()
    }

    /// All that a client needs to follow the round from here.
    pub fn snapshot(&self) -> Vec<u8> {
        let (mut bytes, replay) = (Vec::new(), self.replay());
        let (round, start) = (self.number, self.schedule.start);
        Notice::Snapshot { round, start, replay }.encode(&mut bytes);
        self.plan.moves().for_each(|planned| Notice::Relay(planned).encode(&mut bytes));
        bytes
    }

    /// Plans a move, and returns its tick. Whether it is possible shows when that tick is played.
    pub fn steer(&mut self, mut new: Move, news: &mut Vec<u8>) -> Option<u32> {
        new.wanted = new.wanted.min(self.open() + FARTHEST);
        if !self.board().is_playing(new.seat) {
            return None;
        }
        Notice::Relay(new).encode(news);
        self.plan.place(new, self.open())
    }

    /// A seat's player has shown a tick.
    pub fn done(&mut self, seat: usize, tick: u32, now: u64) {
        let seat = &mut self.seats[seat];
        seat.done = seat.done.max(tick);
        seat.is_behind &= now >= self.schedule.due(tick) + GRACE;
    }

    /// When the open tick can be sealed, if nothing more is heard.
    pub fn sealable_at(&self, here: Presence) -> u64 {
        let is_held = (0..self.seats.len()).any(|seat| self.is_awaited(seat, here));
        self.schedule.due(self.open()) + if is_held { GRACE } else { 0 }
    }

    /// Seals the ticks whose time has come.
    pub fn advance(&mut self, here: Presence, now: u64, news: &mut Vec<u8>, counts: &mut Counts) {
        for _ in 0..MOST_AT_ONCE {
            if self.is_over() || now < self.sealable_at(here) {
                return;
            }
            for seat in 0..self.seats.len() {
                if self.is_awaited(seat, here) {
                    self.seats[seat].is_behind = true;
                    counts.missed_deadlines += 1;
                }
            }
            self.staff(here, now, news);
            let commands = self.plan.take(self.open());
            let report = self.recording.record(&mut self.world, |world| world.tick_with(commands));
            Notice::Tick { commands: report.commands, hash: state_hash(self.board()) }.encode(news);
            counts.ticks += 1;
            // Pilots choose a tick ahead, so that clients see their turns in time.
            self.staff(here, now, news);
        }
    }

    fn open(&self) -> u32 {
        self.board().tick() + 1
    }

    fn is_awaited(&self, seat: usize, here: Presence) -> bool {
        let Seat { done, is_behind, .. } = self.seats[seat];
        here[seat] && self.board().is_playing(seat) && !is_behind && done < self.open()
    }

    /// Hands seats between players and the stand-in, and has the pilots choose for the open tick.
    fn staff(&mut self, here: Presence, now: u64, news: &mut Vec<u8>) {
        for (index, is_here) in here.into_iter().enumerate().take(self.seats.len()) {
            if !self.board().is_playing(index) {
                continue;
            }
            let seat = &mut self.seats[index];
            let is_heard = now < self.schedule.due(seat.done + 1) + PATIENCE;
            let is_deserted = seat.owner == Pilot::Human && !(is_here && is_heard);
            let pilot = if is_deserted { STAND_IN } else { seat.owner };
            if pilot != seat.pilot {
                (seat.pilot, seat.brain) = (pilot, None);
                self.recording.hand_over(index, pilot);
                Notice::Handover(index, pilot).encode(news);
            }
            if let Some(command) = self.ask_pilot(index) {
                self.steer(Move { seat: index, wanted: self.open(), command }, news);
            }
        }
    }

    fn ask_pilot(&mut self, index: usize) -> Option<Command> {
        let (open, board, seat) = (self.open(), self.world.board(), &mut self.seats[index]);
        if seat.pilot == Pilot::Human || std::mem::replace(&mut seat.asked, open) == open {
            return None;
        }
        // A player's own moves go first, and spoil whatever the pilot had in mind.
        if self.plan.of_seat(index).next().is_some() {
            seat.brain = None;
            return None;
        }
        let seed = self.recording.seed();
        seat.brain = seat.brain.take().or_else(|| seat.pilot.brain(board.rules(), seed, index));
        let direction = seat.brain.as_mut()?.steer(board, index);
        (direction != board.snakes()[index].heading()).then_some(Command::Turn(direction))
    }
}
