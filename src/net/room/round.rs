//! One round on the server: which tick is open, for whom it waits, and who steers each seat.

use super::Counts;
use super::roster::Presence;
use crate::contest::Countdown;
use crate::engine::{Board, Command, MAX_SEATS, World};
use crate::error::Error;
use crate::game::Crew;
use crate::net::plan::Plan;
use crate::net::{GRACE, Move, Notice, PATIENCE, Schedule, state_hash};
use crate::options::Options;
use crate::pilot::Pilot;
use crate::replay::Recording;

/// Who plays for a person who is not there.
const STAND_IN: Pilot = Pilot::Careful;
/// The most ticks sealed in one call, so that a room that has fallen behind lets others run.
const MAX_AT_ONCE: usize = 8;
/// How far past the open tick a move can be planned. An honest client stays far within it.
const FARTHEST: u32 = 256;
/// The ms for which the last person's crash stays on show before the pilots are hurried.
const BEFORE_FAST_FORWARD: u64 = 1000;
/// The ms from one batch of hurried ticks to the next, which makes a thousand ticks a second.
const FAST_FORWARD_EVERY: u64 = 8;

/// At most how many bytes a round holds for each cell: its map, its grid and its snakes.
const BYTES_FOR_A_CELL: usize = 64;
/// The same for a recording, with room for its lists to grow.
const RECORDED_CELL: usize = 2;
const RECORDED_TICK: usize = 4;
const RECORDED_HANDOVER: usize = 32;

type Presences = [Presence; MAX_SEATS];

struct Seat {
    /// Who steers by the rules.
    owner: Pilot,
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
    /// Who steers just now.
    crew: Crew,
    /// When the last tick was sealed.
    sealed_at: u64,
    /// When ticks may next be played before their time. None while a person's snake lives.
    fast_forward_at: Option<u64>,
    /// Since when its clock has stood still.
    paused_at: Option<u64>,
    handovers: usize,
}

impl Round {
    /// `options` has its seed set.
    pub fn new(
        number: u32,
        mut options: Options,
        here: Presences,
        now: u64,
    ) -> Result<Self, Error> {
        let owners = options.seat_pilots();
        let pilot = |(&owner, presence)| steering(owner, presence == Presence::Here);
        let pilots: Vec<_> = owners.iter().zip(here).map(pilot).collect();
        let seat = |owner| Seat { owner, asked: 0, done: 0, is_behind: false };
        options.pilots = Some(pilots.clone());
        let seed = options.seed.unwrap_or_default();
        let (recording, world) = Recording::start(options, seed)?;
        let interval = world.board().interval();
        let first_tick = now + u64::from(Countdown::of(world.board().rules()).duration());
        Ok(Self {
            number,
            schedule: Schedule { start: first_tick - u64::from(interval), interval },
            crew: Crew::new(pilots, world.board().rules(), seed),
            recording,
            world,
            plan: Plan::default(),
            seats: owners.into_iter().map(seat).collect(),
            sealed_at: now,
            fast_forward_at: None,
            paused_at: None,
            handovers: 0,
        })
    }

    pub fn board(&self) -> &Board {
        self.world.board()
    }

    pub fn is_over(&self) -> bool {
        self.board().outcome().is_some()
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// At most how many bytes it holds, with a stand-in in each person's seat.
    pub fn memory(&self) -> usize {
        let arena = self.board().arena();
        // A pilot that has yet to think holds less than the simplest one that has.
        let pilot =
            |seat: &Seat| if self.is_paused() { STAND_IN } else { steering(seat.owner, false) };
        let pilots: usize = self.seats.iter().map(|seat| pilot(seat).memory(arena)).sum();
        arena.area() * BYTES_FOR_A_CELL + pilots + self.recording_memory()
    }

    /// The recording's part of that.
    pub fn recording_memory(&self) -> usize {
        self.board().arena().area() * RECORDED_CELL
            + self.board().tick() as usize * RECORDED_TICK
            + self.handovers * RECORDED_HANDOVER
    }

    /// Stops the clock, and lets the pilots forget what they have worked out.
    pub fn pause(&mut self, now: u64) {
        if !self.is_paused() {
            self.paused_at = Some(now);
            let pilots = self.crew.pilots().to_vec();
            self.crew = Crew::new(pilots, self.board().rules(), self.recording.seed());
        }
    }

    /// Goes on from where it was paused, if it was.
    pub fn resume(&mut self, now: u64) {
        self.schedule.start += self.paused_at.take().map_or(0, |paused_at| now - paused_at);
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    /// All that a client needs to follow the round from here.
    pub fn snapshot(&self) -> Vec<Notice> {
        let (round, start, replay) = (self.number, self.schedule.start, self.recording.to_text());
        let moves = self.plan.moves().map(Notice::Relay);
        std::iter::once(Notice::Snapshot { round, start, replay }).chain(moves).collect()
    }

    /// Plans a move, and returns its tick. Whether it is possible shows when that tick is played.
    pub fn steer(&mut self, mut new: Move, news: &mut Vec<Notice>) -> Option<u32> {
        new.wanted = new.wanted.min(self.open() + FARTHEST);
        if !self.board().is_playing(new.seat) {
            return None;
        }
        news.push(Notice::Relay(new));
        self.plan.add(new, self.open())
    }

    /// A seat's player has shown a tick.
    pub fn done(&mut self, seat: usize, tick: u32, now: u64) {
        let seat = &mut self.seats[seat];
        seat.done = seat.done.max(tick);
        seat.is_behind &= now >= self.schedule.due(tick) + GRACE;
    }

    /// When the open tick can be sealed, if nothing more is heard.
    pub fn sealable_at(&self, here: Presences) -> u64 {
        if self.fast_forward_at.is_some() {
            // The round may be far ahead of its schedule.
            return self.sealed_at + u64::from(self.schedule.interval);
        }
        let is_held = (0..self.seats.len()).any(|seat| self.is_awaited(seat, here));
        self.schedule.due(self.open()) + if is_held { GRACE } else { 0 }
    }

    /// Seals the ticks whose time has come.
    pub fn advance(
        &mut self,
        here: Presences,
        now: u64,
        news: &mut Vec<Notice>,
        counts: &mut Counts,
    ) {
        for _ in 0..MAX_AT_ONCE {
            if self.is_over() || now < self.sealable_at(here) {
                return;
            }
            for seat in 0..self.seats.len() {
                if self.is_awaited(seat, here) {
                    self.seats[seat].is_behind = true;
                    counts.missed_deadlines += 1;
                }
            }
            self.seal(here, now, news, counts);
        }
    }

    pub fn fast_forward_at(&self) -> Option<u64> {
        self.fast_forward_at
    }

    /// Seals a batch of ticks, whatever their time.
    pub fn fast_forward(
        &mut self,
        here: Presences,
        now: u64,
        news: &mut Vec<Notice>,
        counts: &mut Counts,
    ) {
        self.fast_forward_at = Some(now + FAST_FORWARD_EVERY);
        for _ in 0..MAX_AT_ONCE {
            if !self.is_over() {
                self.seal(here, now, news, counts);
            }
        }
    }

    fn seal(&mut self, here: Presences, now: u64, news: &mut Vec<Notice>, counts: &mut Counts) {
        self.run_pilots(here, now, news);
        let commands = self.plan.take(self.open());
        let report = self.recording.record(&mut self.world, |world| world.tick_with(commands));
        news.push(Notice::Tick { commands: report.commands, hash: state_hash(self.board()) });
        counts.ticks += 1;
        self.sealed_at = now;
        if self.fast_forward_at.is_none() && self.have_all_people_crashed(here) {
            self.fast_forward_at = Some(now + BEFORE_FAST_FORWARD);
        }
        // Pilots choose a tick ahead, so that clients see their turns in time.
        self.run_pilots(here, now, news);
    }

    /// Someone who is absent may come back to their snake, and a game of pilots is there to watch.
    fn have_all_people_crashed(&self, here: Presences) -> bool {
        let mut people =
            (0..self.seats.len()).filter(|&seat| here[seat] != Presence::Nobody).peekable();
        people.peek().is_some() && people.all(|seat| !self.board().is_playing(seat))
    }

    fn open(&self) -> u32 {
        self.board().tick() + 1
    }

    fn is_awaited(&self, seat: usize, here: Presences) -> bool {
        let Seat { done, is_behind, .. } = self.seats[seat];
        let is_steering = here[seat] == Presence::Here && self.board().is_playing(seat);
        is_steering && self.fast_forward_at.is_none() && !is_behind && done < self.open()
    }

    /// Hands seats between players and the stand-in, and has the pilots choose for the open tick.
    fn run_pilots(&mut self, here: Presences, now: u64, news: &mut Vec<Notice>) {
        for (index, presence) in here.into_iter().enumerate().take(self.seats.len()) {
            if !self.board().is_playing(index) {
                continue;
            }
            let Seat { owner, done, .. } = self.seats[index];
            let is_heard = now < self.schedule.due(done + 1) + PATIENCE;
            let is_here = presence == Presence::Here && is_heard && self.fast_forward_at.is_none();
            let pilot = steering(owner, is_here);
            if pilot != self.crew.pilots()[index] {
                self.crew.set(index, pilot, self.world.board().rules());
                self.recording.hand_over(index, pilot);
                self.handovers += 1;
                news.push(Notice::Handover(index, pilot));
            }
            if let Some(command) = self.ask_pilot(index) {
                self.steer(Move { seat: index, wanted: self.open(), command }, news);
            }
        }
    }

    fn ask_pilot(&mut self, seat: usize) -> Option<Command> {
        let (open, board, pilot) = (self.open(), self.world.board(), self.crew.pilots()[seat]);
        if pilot == Pilot::Human || std::mem::replace(&mut self.seats[seat].asked, open) == open {
            return None;
        }
        // A player's own moves go first, and spoil whatever the pilot had in mind.
        if self.plan.of_seat(seat).next().is_some() {
            self.crew.set(seat, pilot, board.rules());
            return None;
        }
        self.crew.command(board, seat)
    }
}

/// Who steers a seat that the rules give to `owner`.
fn steering(owner: Pilot, is_person_here: bool) -> Pilot {
    if owner == Pilot::Human && !is_person_here { STAND_IN } else { owner }
}
