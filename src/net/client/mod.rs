//! One page's side of a room. Tell it what its socket does, and carry out its [`Order`]s.

mod clock;
mod forecast;
mod link;

pub use forecast::Forecast;
pub use link::{Order, Status};

use clock::Clock;
use link::Link;

use super::wire::Reader;
use super::{Hello, Lobby, Member, Notice, Refusal, Request, code};
use crate::engine::{Command, World};
use crate::options::{Options, query_entries};
use crate::replay::{Playback, Recording};

/// A member of a room, or someone who wants to be. Times are in ms, on any steady clock.
#[derive(Debug)]
pub struct Client {
    link: Link,
    clock: Clock,
    /// Empty while a new room has yet to answer.
    code: String,
    token: String,
    name: String,
    id: u32,
    lobby: Lobby,
    options: Options,
    forecast: Forecast,
    /// Counts the times that the forecast has been of another round, or under other rules.
    boards: u32,
    sequence: u32,
    /// The last tick of which the room has been told that it was shown.
    done: u32,
    /// Whether the room has been told that the player is away.
    is_away: bool,
    /// Whether a snapshot has been asked for, until which ticks are of no use.
    is_out_of_step: bool,
}

impl Client {
    /// A client that will ask for a new room, unless it is told to [join](Self::join) one.
    /// None if no game can be played with these options.
    pub fn new(options: Options, rounds: u32, name: &str, now: f64) -> Option<Box<Self>> {
        Some(Box::new(Self {
            forecast: preview(&options)?,
            link: Link::new(now),
            clock: Clock::default(),
            code: String::new(),
            token: String::new(),
            name: shorten(name),
            id: 0,
            lobby: Lobby { rules: options.to_query(), rounds, ..Lobby::default() },
            options,
            boards: 0,
            sequence: 0,
            done: 0,
            is_away: false,
            is_out_of_step: false,
        }))
    }

    /// Aims at the room of a code as it was typed. `token` is an earlier visit's, or empty.
    pub fn join(&mut self, typed: &str, token: &str) {
        self.token.push_str(token);
        match code::read(typed) {
            Some(code) => self.code = code,
            None => self.link.close(Refusal::Gone),
        }
    }

    /// How the client stands with its room.
    pub fn status(&self) -> Status {
        self.link.status
    }

    /// Why it is closed.
    pub fn refusal(&self) -> Option<Refusal> {
        self.link.refusal
    }

    /// The room's code, once the client has been let in.
    pub fn code(&self) -> Option<&str> {
        (self.id != 0).then_some(&self.code)
    }

    /// The secret with which another client can take this one's place.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// The round trip to the room, in ms.
    pub fn ping(&self) -> Option<u32> {
        self.clock.round_trip()
    }

    /// All about the room but its board.
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// The room's rules.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The latest round.
    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    /// Changes whenever the forecast is of another round, or under other rules.
    pub fn board_number(&self) -> u32 {
        self.boards
    }

    /// This client's entry in the lobby.
    pub fn member(&self) -> Option<&Member> {
        self.lobby.members.iter().find(|member| member.id == self.id)
    }

    /// The seat that this client steers.
    pub fn seat(&self) -> Option<usize> {
        self.member()?.seat.filter(|&seat| seat < self.forecast.shown().snakes().len())
    }

    /// What to do with the socket, in order.
    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.link.orders)
    }

    /// Dials, pings or gives up, as is due. Call it at first, and then a few times a second.
    pub fn poll(&mut self, now: f64) {
        self.link.poll(if self.code.is_empty() { "new" } else { &self.code }, now);
    }

    /// The socket has opened.
    pub fn opened(&mut self, now: f64) {
        let Lobby { ref rules, rounds, .. } = self.lobby;
        let hello = Hello { token: &self.token, name: &self.name, rules, rounds };
        for request in [Request::Hello(hello), Request::Ping(now as u64)] {
            self.link.orders.push(Order::Send(request.encode()));
        }
    }

    /// The socket has closed, or could not be opened.
    pub fn closed(&mut self, now: f64) {
        self.link.lose(now);
    }

    /// The socket has a message.
    pub fn receive(&mut self, bytes: &[u8], now: f64) {
        self.link.hear();
        let mut from = Reader::new(bytes);
        while from.rest().is_some_and(|rest| !rest.is_empty()) && self.status() != Status::Closed {
            let notice = Notice::read(&mut from);
            if from.rest().is_none() || self.heed(notice, now).is_none() {
                self.link.close(Refusal::Version);
            }
        }
        if !self.is_out_of_step {
            self.forecast.revise();
        }
        self.keep_time(now);
    }

    /// Sends a request if the client is in its room, and tells whether it did.
    pub fn send(&mut self, request: &Request) -> bool {
        self.link.send(request)
    }

    /// Renames the member.
    pub fn set_name(&mut self, name: &str) {
        self.name = shorten(name);
        self.link.send(&Request::Name(&self.name));
    }

    /// Says whether the player cannot see the board, so that a pilot should play.
    pub fn set_away(&mut self, is_away: bool) {
        if is_away != self.is_away && self.link.send(&Request::Away(is_away)) {
            self.is_away = is_away;
        }
    }

    /// Gives up the seat, and closes.
    pub fn leave(&mut self) {
        self.link.send(&Request::Leave);
        self.link.close(Refusal::Gone);
    }

    /// Steers this client's snake. Returns the tick that the command takes, unless it is refused.
    pub fn steer(&mut self, command: Command) -> Option<u32> {
        let seat = self.seat().filter(|_| self.is_running())?;
        let own = self.forecast.steer(seat, command, self.sequence + 1)?;
        self.sequence += 1;
        self.link.send(&self.forecast.request(self.sequence, own));
        Some(own.wanted)
    }

    /// Whether a match is under way, and the client is still part of it.
    pub fn is_running(&self) -> bool {
        self.lobby.is_in_match && self.forecast.round != 0 && self.status() != Status::Closed
    }

    /// Moves the board on to `now`. Call it for each frame that is shown, and for nothing else:
    /// it promises the room that no more commands will come for the ticks shown.
    ///
    /// `opening` is a command for the first tick, which the player can change until that is due.
    pub fn advance(&mut self, now: f64, opening: Option<Command>) {
        if !self.is_running() {
            return;
        }
        self.keep_time(now);
        if let Some(command) = opening.filter(|_| self.forecast.is_first_tick_due()) {
            self.steer(command);
        }
        if !self.is_out_of_step {
            self.forecast.advance();
        }
        let (round, tick) = (self.forecast.round, self.forecast.shown().tick());
        let is_awaited = self.seat().is_some_and(|seat| self.forecast.shown().is_playing(seat));
        if is_awaited && tick > self.done && self.link.send(&Request::Done { round, tick }) {
            self.done = tick;
        }
    }

    fn keep_time(&mut self, now: f64) {
        if let Some(room_time) = self.clock.read(now) {
            self.forecast.set_time(room_time);
        }
    }

    /// None if the notice makes no sense.
    fn heed(&mut self, notice: Notice, now: f64) -> Option<()> {
        match notice {
            Notice::Refused(refusal) => self.link.close(refusal),
            Notice::Welcome { member, code, token } => {
                (self.id, self.code, self.token) = (member, code, token);
                (self.link.status, self.is_away) = (Status::Open, false);
                self.link.orders.push(Order::Keep);
            }
            Notice::Pong { sent, now: room_time } => {
                self.clock.hear(sent as f64, room_time as f64, now);
            }
            Notice::Lobby(lobby) => {
                if lobby.rules != self.lobby.rules {
                    self.options = Options::read(&query_entries(&lobby.rules)).ok()?;
                    self.forecast = preview(&self.options)?;
                    self.boards += 1;
                }
                self.lobby = lobby;
            }
            Notice::Snapshot { round, start, replay } => {
                let mut forecast = Forecast::new(round, start, play_through(&replay)?);
                if forecast.is_same_round(&self.forecast) {
                    forecast.succeed(&self.forecast, |request| _ = self.link.send(request));
                } else {
                    self.boards += 1;
                }
                (self.forecast, self.done, self.is_out_of_step) = (forecast, 0, false);
            }
            Notice::Relay(relayed) => self.forecast.relay(relayed),
            Notice::Taken(sequence) => {
                self.sequence = self.sequence.max(sequence);
                self.forecast.forget_up_to(sequence);
            }
            Notice::Handover(seat, pilot) => self.forecast.hand_over(seat, pilot),
            Notice::Tick { commands, hash } => {
                if !self.is_out_of_step && !self.forecast.confirm(commands, hash) {
                    self.is_out_of_step = true;
                    self.link.send(&Request::Resync);
                }
            }
        }
        Some(())
    }
}

fn preview(options: &Options) -> Option<Forecast> {
    Some(Forecast::new(0, 0, Recording::start(options.clone(), 0).ok()?))
}

fn play_through(replay: &str) -> Option<(Recording, World)> {
    let recording = Recording::from_text(replay).ok()?;
    let mut playback = Playback::start(&recording).ok()?;
    playback.run_to(&recording, u32::MAX);
    Some(playback.branch(&recording))
}

/// The room cuts a name to size. This only keeps a pasted page from making a message too long.
fn shorten(name: &str) -> String {
    if name.len() <= 256 { name.into() } else { String::new() }
}
