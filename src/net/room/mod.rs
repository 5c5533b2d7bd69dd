//! A room: the one game that counts. Tell it what its connections do, call [`Room::advance`], and
//! send its [`Delivery`]s.

mod door;
mod flow;
mod outbox;
mod requests;
mod roster;
mod round;
mod score;

pub use outbox::{Connection, Delivery};

use door::{Door, Identity, Newcomer};
use flow::Phase;
use outbox::Outbox;
use roster::{Guest, Roster};
use round::Round;
use score::Score;

use super::rules::read_rules;
use super::{Hello, Lobby, Notice, Refusal};
use crate::engine::Dice;
use crate::options::Options;

/// How much one room may take up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomLimits {
    /// Players and spectators together.
    pub members: usize,
    /// The ms without a key or a change in the lobby after which it closes.
    pub idle: u64,
    /// The ms without a connection after which it closes.
    pub empty: u64,
}

/// What has happened in a room, for its server's metrics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Rounds played to their end.
    pub rounds: u64,
    /// Ticks sealed.
    pub ticks: u64,
    /// Players' commands.
    pub turns: u64,
    /// Those that did not get the tick on which their player saw them.
    pub late_turns: u64,
    /// Times that a tick was sealed without a player for whom it had waited.
    pub missed_deadlines: u64,
    /// Snapshots that clients asked for, because a hash did not match.
    pub resyncs: u64,
}

/// A lobby and its matches. Times are in ms since the room was made.
pub struct Room {
    code: String,
    limits: RoomLimits,
    options: Options,
    roster: Roster,
    door: Door,
    phase: Phase,
    /// The latest round, until the rules change.
    round: Option<Round>,
    rounds_begun: u32,
    score: Score,
    seeds: Dice,
    /// The lobby as the members have it.
    announced: Lobby,
    /// When the lobby is next looked over.
    review_at: u64,
    active_at: u64,
    occupied_at: u64,
    is_winding_down: bool,
    outbox: Outbox,
    counts: Counts,
}

impl Room {
    /// An empty room with the rules that a hello asks for. `seed` decides its rounds' seeds.
    pub fn new(code: &str, hello: &Hello, limits: RoomLimits, seed: u32) -> Result<Self, Refusal> {
        Ok(Self {
            code: code.into(),
            limits,
            options: read_rules(hello.rules).ok_or(Refusal::Malformed)?,
            roster: Roster::default(),
            door: Door::default(),
            phase: Phase::Lobby { ready_since: None },
            round: None,
            rounds_begun: 0,
            score: Score::first_to(hello.rounds),
            seeds: Dice::new(seed, 0),
            announced: Lobby::default(),
            review_at: 0,
            active_at: 0,
            occupied_at: 0,
            is_winding_down: false,
            outbox: Outbox::default(),
            counts: Counts::default(),
        })
    }

    /// Whether a hello has the token of a member.
    pub fn knows(&self, hello: &Hello) -> bool {
        let mut tokens = hello.spare_tokens.iter().chain([&hello.token]);
        tokens.any(|token| self.roster.find_token(token).is_some())
    }

    /// Lets a connection in or refuses it, now or in a later [`Room::advance`]. A new member is
    /// given `new_token`, which is a secret.
    pub fn join(&mut self, connection: Connection, hello: &Hello, new_token: String, now: u64) {
        if self.is_closed() {
            self.outbox.refuse(connection, Refusal::Gone);
        } else if let Some(index) = self.roster.find_token(hello.token) {
            self.welcome(index, connection, now);
        } else if self.door.turns_away(hello) {
            self.outbox.refuse(connection, Refusal::Removed);
        } else {
            let is_other_tab = |guest: &Guest| hello.spare_tokens.contains(&&*guest.token);
            let others = self.roster.guests.iter().filter(|guest| is_other_tab(guest));
            self.door.waiting.push(Newcomer {
                connection,
                name: hello.name.into(),
                token: new_token,
                other_tabs: others.map(|guest| guest.member.id).collect(),
            });
            self.probe(is_other_tab, now);
            self.admit_newcomers(now);
        }
    }

    /// The page with this token has been left. Its member goes too, unless they have come back.
    pub fn farewell(&mut self, token: &str, now: u64) {
        if let Some(index) = self.roster.find_token(token) {
            self.roster.guests[index].is_leaving = true;
            self.probe(|guest| guest.token == token, now);
        }
    }

    /// A connection has gone. Its member keeps their seat for a while.
    pub fn disconnect(&mut self, connection: Connection, now: u64) {
        self.door.waiting.retain(|newcomer| newcomer.connection != connection);
        if let Some(index) = self.roster.find_connection(connection) {
            self.roster.guests[index].disconnect(now);
            (self.review_at, self.occupied_at) = (now, now);
        }
    }

    /// Sends a connection away, as if it had gone.
    pub fn refuse(&mut self, connection: Connection, refusal: Refusal, now: u64) {
        self.outbox.refuse(connection, refusal);
        self.disconnect(connection, now);
    }

    /// The messages to send.
    pub fn take_deliveries(&mut self) -> impl Iterator<Item = Delivery> {
        self.outbox.take()
    }

    /// What has happened since the last call.
    pub fn take_counts(&mut self) -> Counts {
        std::mem::take(&mut self.counts)
    }

    /// The number and the replay of the latest round.
    pub fn replay(&self) -> Option<(u32, String)> {
        self.round.as_ref().map(|round| (round.number, round.recording().to_text()))
    }

    /// At most how many bytes the room holds, until its round or its replays have grown.
    pub fn memory(&self) -> usize {
        self.score.replay_memory + self.round.as_ref().map_or(0, Round::memory)
    }

    /// Asks the pages of some members whether they are still there.
    fn probe(&mut self, is_meant: impl Fn(&Guest) -> bool, now: u64) {
        for guest in self.roster.guests.iter_mut().filter(|guest| is_meant(guest)) {
            guest.probe(now).into_iter().for_each(|to| self.outbox.send(to, &Notice::Probe));
        }
        self.review_at = now;
    }

    /// Lets in, or refuses, each newcomer of whom it is clear who they are.
    fn admit_newcomers(&mut self, now: u64) {
        while let Some((newcomer, identity)) = self.door.next(&self.roster, now) {
            let Newcomer { connection, name, token, .. } = newcomer;
            match identity {
                Identity::Returning(index) => self.welcome(index, connection, now),
                Identity::New if self.make_space() => {
                    let index = self.roster.add(&name, token);
                    self.welcome(index, connection, now);
                }
                Identity::New => self.outbox.refuse(connection, Refusal::Full),
            }
        }
    }

    fn welcome(&mut self, index: usize, connection: Connection, now: u64) {
        let guest = &mut self.roster.guests[index];
        if let Some(earlier) = guest.connect(connection) {
            self.outbox.refuse(earlier, Refusal::Replaced);
        }
        let (member, code, token) = (guest.member.id, self.code.clone(), guest.token.clone());
        self.outbox.send(connection, &Notice::Welcome { member, code, token });
        self.outbox.send(connection, &Notice::Taken(guest.sequence));
        self.outbox.send(connection, &Notice::Rules(self.options.to_query()));
        self.active_at = now;
        // The newcomer needs the lobby even if it looks the same to the others.
        self.announced = Lobby::default();
        self.announce(now);
        if let Some(round) = self.round.as_mut().filter(|_| self.phase == Phase::Playing) {
            round.resume(now);
        }
        self.send_snapshot(connection);
    }

    /// Whether a new member fits, if need be in place of a spectator whose connection is down.
    fn make_space(&mut self) -> bool {
        let absent = self.roster.find(|it| it.member.seat.is_none() && it.connection.is_none());
        if let Some(index) = absent.filter(|_| self.roster.guests.len() >= self.limits.members) {
            self.roster.guests.remove(index);
        }
        self.roster.guests.len() < self.limits.members
    }

    fn send_snapshot(&mut self, to: Connection) {
        for notice in self.round.iter().flat_map(Round::snapshot) {
            self.outbox.send(to, &notice);
        }
    }

    fn broadcast(&mut self, news: &[Notice]) {
        self.outbox.send_to_all(self.roster.connections(), news);
    }
}
