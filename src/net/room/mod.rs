//! A room: the one game that counts. Tell it what its connections do, call [`Room::advance`], and
//! send its [`Delivery`]s.

mod flow;
mod post;
mod roster;
mod round;

pub use post::{Connection, Delivery};

use flow::Phase;
use post::Post;
use roster::Roster;
use round::Round;

use super::{Hello, Lobby, Move, Notice, Refusal, Request, check_rules};
use crate::engine::{Command, Dice, MAX_SEATS};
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
    rounds: u32,
    roster: Roster,
    phase: Phase,
    /// The latest round, until the rules change.
    round: Option<Round>,
    rounds_begun: u32,
    matches: u32,
    wins: [u32; MAX_SEATS],
    seeds: Dice,
    /// The lobby as the members have it.
    announced: Lobby,
    /// When the lobby is next looked over.
    review_at: u64,
    active_at: u64,
    occupied_at: u64,
    is_winding_down: bool,
    post: Post,
    counts: Counts,
}

impl Room {
    /// An empty room with the rules that a hello asks for. `seed` decides its rounds' seeds.
    pub fn new(code: &str, hello: &Hello, limits: RoomLimits, seed: u32) -> Result<Self, Refusal> {
        Ok(Self {
            code: code.into(),
            limits,
            options: read_rules(hello.rules)?,
            rounds: hello.rounds,
            roster: Roster::default(),
            phase: Phase::Lobby { ready_since: None },
            round: None,
            rounds_begun: 0,
            matches: 0,
            wins: [0; MAX_SEATS],
            seeds: Dice::new(seed, 0),
            announced: Lobby::default(),
            review_at: 0,
            active_at: 0,
            occupied_at: 0,
            is_winding_down: false,
            post: Post::default(),
            counts: Counts::default(),
        })
    }

    /// Lets a connection in or refuses it. A new member is given `new_token`, which is a secret.
    pub fn join(&mut self, connection: Connection, hello: &Hello, new_token: String, now: u64) {
        let place = match self.roster.find(|guest| guest.token == hello.token) {
            _ if self.is_closed() => return self.post.refuse(connection, Refusal::Gone),
            Some(place) => place,
            None if self.make_space() => self.roster.add(hello.name, new_token),
            None => return self.post.refuse(connection, Refusal::Full),
        };
        let guest = &mut self.roster.guests[place];
        if let Some(earlier) = guest.connect(connection) {
            self.post.refuse(earlier, Refusal::Replaced);
        }
        let (member, code, token) = (guest.member.id, self.code.clone(), guest.token.clone());
        self.post.send(connection, &Notice::Welcome { member, code, token });
        self.post.send(connection, &Notice::Taken(guest.sequence));
        self.active_at = now;
        // The newcomer needs the lobby even if it looks the same to the others.
        self.announced = Lobby::default();
        self.announce(now);
        self.send_snapshot(connection);
    }

    /// A connection has gone. Its member keeps their seat for a while.
    pub fn disconnect(&mut self, connection: Connection, now: u64) {
        if let Some(place) = self.roster.find(|guest| guest.connection == Some(connection)) {
            self.roster.guests[place].disconnect(now);
            (self.review_at, self.occupied_at) = (now, now);
        }
    }

    /// Sends a connection away, as if it had gone.
    pub fn refuse(&mut self, connection: Connection, refusal: Refusal, now: u64) {
        self.post.refuse(connection, refusal);
        self.disconnect(connection, now);
    }

    /// Acts on a request. One that its sender may not make just now is ignored, since it may have
    /// crossed with the news.
    pub fn handle(&mut self, from: Connection, request: Request, now: u64) {
        let Some(place) = self.roster.find(|guest| guest.connection == Some(from)) else { return };
        let guest = &mut self.roster.guests[place];
        match request {
            Request::Ping(sent) => self.post.send(from, &Notice::Pong { sent, now }),
            Request::Away(is_away) => guest.is_away = is_away,
            Request::Done { round, tick } => {
                let running = self.round.as_mut().filter(|it| it.number == round);
                if let (Some(round), Some(seat)) = (running, guest.member.seat) {
                    round.done(seat, tick, now);
                }
            }
            Request::Steer { sequence, .. } if sequence <= guest.sequence => {}
            Request::Steer { round, sequence, tick, command } => {
                guest.sequence = sequence;
                self.post.send(from, &Notice::Taken(sequence));
                self.steer(place, round, tick, command, now);
            }
            Request::Resync => {
                self.counts.resyncs += 1;
                self.send_snapshot(from);
            }
            _ => {
                (self.active_at, self.review_at) = (now, now);
                if let Err(refusal) = self.change_lobby(place, request, now) {
                    self.refuse(from, refusal, now);
                }
            }
        }
    }

    /// The messages to send.
    pub fn take_deliveries(&mut self) -> impl Iterator<Item = Delivery> {
        self.post.0.drain(..)
    }

    /// What has happened since the last call.
    pub fn take_counts(&mut self) -> Counts {
        std::mem::take(&mut self.counts)
    }

    /// The number and the replay of the latest round.
    pub fn replay(&self) -> Option<(u32, String)> {
        self.round.as_ref().map(|round| (round.number, round.replay()))
    }

    /// Whether a new member fits, if need be in place of a spectator whose connection is down.
    fn make_space(&mut self) -> bool {
        let absent = self.roster.find(|it| it.member.seat.is_none() && it.connection.is_none());
        if let Some(place) = absent.filter(|_| self.roster.guests.len() >= self.limits.members) {
            self.roster.guests.remove(place);
        }
        self.roster.guests.len() < self.limits.members
    }

    fn send_snapshot(&mut self, to: Connection) {
        if let Some(round) = &self.round {
            self.post.send_to_all([to].into_iter(), &round.snapshot());
        }
    }

    fn steer(&mut self, place: usize, round: u32, wanted: u32, command: Command, now: u64) {
        let member = &mut self.roster.guests[place].member;
        let running = self.round.as_mut().filter(|it| it.number == round);
        let (Some(round), Some(seat)) = (running, member.seat) else { return };
        let mut news = Vec::new();
        if let Some(tick) = round.steer(Move { seat, wanted, command }, &mut news) {
            self.counts.turns += 1;
            self.counts.late_turns += u64::from(tick > wanted);
            self.active_at = now;
            // A key is how someone who was left behind in the lobby takes over from the stand-in.
            if !std::mem::replace(&mut member.is_ready, true) {
                self.review_at = now;
            }
        }
        self.post.send_to_all(self.roster.connections(), &news);
    }

    fn change_lobby(&mut self, place: usize, request: Request, now: u64) -> Result<(), Refusal> {
        let is_in_lobby = matches!(self.phase, Phase::Lobby { .. });
        let member = &self.roster.guests[place].member;
        let is_host = member.id == self.roster.host;
        let may_start = is_in_lobby && self.announced.may_start(member);
        match request {
            Request::Hello(_) => return Err(Refusal::Malformed),
            Request::Ready(is_ready) => {
                let member = &mut self.roster.guests[place].member;
                member.is_ready = is_ready && member.seat.is_some();
            }
            Request::Name(name) => self.roster.guests[place].rename(name),
            Request::Sit(seat) if is_in_lobby => self.sit(place, seat),
            Request::Rules(query) if is_host && is_in_lobby => {
                self.set_terms(read_rules(query)?, self.rounds);
            }
            Request::Rounds(rounds) if is_host && is_in_lobby => {
                self.set_terms(self.options.clone(), rounds);
            }
            Request::Start if may_start => {
                let member = &mut self.roster.guests[place].member;
                member.is_ready = member.seat.is_some();
                self.begin_match(now);
            }
            Request::Remove(id) if is_host => {
                if let Some(place) = self.roster.find(|guest| guest.member.id == id) {
                    self.dismiss(place)
                        .into_iter()
                        .for_each(|to| self.post.refuse(to, Refusal::Removed));
                }
            }
            Request::Leave => _ = self.dismiss(place),
            _ => {}
        }
        Ok(())
    }

    fn sit(&mut self, place: usize, seat: Option<usize>) {
        if seat.is_none_or(|seat| self.roster.is_free(seat, &self.options.seat_pilots())) {
            let guest = &mut self.roster.guests[place];
            (guest.member.seat, guest.member.is_ready) = (seat, false);
            guest.only_watches = seat.is_none();
        }
    }

    /// Nobody has agreed to new terms, and the last match's score means nothing under them.
    fn set_terms(&mut self, options: Options, rounds: u32) {
        if options.to_query() != self.options.to_query() {
            self.round = None;
        } else if rounds == self.rounds {
            return;
        }
        (self.options, self.rounds, self.wins) = (options, rounds, [0; MAX_SEATS]);
        self.roster.unready_all();
        self.roster.fill_seats(&self.options.seat_pilots());
    }

    /// Forgets a member, and returns their connection.
    fn dismiss(&mut self, place: usize) -> Option<Connection> {
        let guest = self.roster.guests.remove(place);
        if self.roster.guests.is_empty() {
            self.close(Refusal::Gone);
        }
        guest.connection
    }
}

fn read_rules(query: &str) -> Result<Options, Refusal> {
    query.parse().ok().filter(|options| check_rules(options).is_ok()).ok_or(Refusal::Malformed)
}
