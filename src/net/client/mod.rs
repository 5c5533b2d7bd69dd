//! One page's side of a room. Tell it what its socket does, and carry out its [`Order`]s.

mod changes;
mod clock;
mod forecast;
mod link;
mod socket;

pub use forecast::Forecast;
pub use link::{Order, Status};

use changes::Changes;
use clock::Clock;
use link::{Link, path_to};

use super::{Lobby, Member, Refusal, Request, code};
use crate::engine::Command;
use crate::options::Options;
use crate::paint::Hat;

/// A member of a room, or someone who wants to be. Times are in ms, on any steady clock.
#[derive(Debug)]
pub struct Client {
    link: Link,
    clock: Clock,
    /// Empty while a new room has yet to answer.
    code: String,
    token: String,
    spare_tokens: Vec<String>,
    name: String,
    id: u32,
    lobby: Lobby,
    options: Options,
    changes: Changes,
    forecast: Forecast,
    /// The finished rounds of the latest match, as far as they have been fetched.
    replays: Vec<String>,
    is_fetching_replay: bool,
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
            forecast: Forecast::preview(&options)?,
            link: Link::new(now),
            clock: Clock::default(),
            code: String::new(),
            token: String::new(),
            spare_tokens: Vec::new(),
            name: shorten(name),
            id: 0,
            lobby: Lobby { rounds, ..Lobby::default() },
            options,
            changes: Changes::default(),
            replays: Vec::new(),
            is_fetching_replay: false,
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
        self.link.has_seat |= !token.is_empty();
        match code::read(typed) {
            Some(code) => self.code = code,
            None => self.link.close(Refusal::Gone),
        }
    }

    /// Offers the tokens of the browser's other tabs, so that a closed tab's seat comes back.
    pub fn add_spare_tokens(&mut self, tokens: Vec<String>) {
        self.link.has_seat |= !tokens.is_empty();
        self.spare_tokens.extend(tokens);
    }

    /// Whether the client is closed for a reason that may pass.
    pub fn can_retry(&self) -> bool {
        // A server that is closing makes way for one that can open the room.
        let is_passing =
            |it: Refusal| it.is_passing() || it == Refusal::Closing && self.is_founder();
        self.refusal().is_some_and(is_passing)
    }

    /// Tries the same room again, if the client [can](Self::can_retry).
    pub fn retry(&mut self, now: f64) {
        if self.can_retry() {
            self.link.reopen(now);
            self.poll(now);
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

    /// Why it has not got in yet, while it keeps trying for the sake of its seat.
    pub fn setback(&self) -> Option<Refusal> {
        self.link.setback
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

    /// The rules that the room will have once this host's changes have arrived. A further change
    /// must start from these, or it would undo the others.
    pub fn proposed_options(&self) -> &Options {
        self.changes.wishes.options.as_ref().unwrap_or(&self.options)
    }

    /// Likewise, the rounds that win a match.
    pub fn proposed_rounds(&self) -> u32 {
        self.changes.wishes.rounds.unwrap_or(self.lobby.rounds)
    }

    /// The name that the player has asked for, until the room has answered.
    pub fn proposed_name(&self) -> Option<&str> {
        self.changes.wishes.name.as_deref()
    }

    /// Whether the player is ready, or has asked to be.
    pub fn is_ready(&self) -> bool {
        self.changes.wishes.is_ready.unwrap_or_else(|| self.member().is_some_and(|it| it.is_ready))
    }

    /// The finished rounds of the latest match, from its first.
    pub fn replays(&self) -> &[String] {
        &self.replays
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

    /// Whether this client is in its room, as the host.
    pub fn is_host(&self) -> bool {
        self.id == self.lobby.host && self.code().is_some() && self.status() != Status::Closed
    }

    /// The seat that this client steers.
    pub fn seat(&self) -> Option<usize> {
        self.member()?.seat.filter(|&seat| seat < self.forecast.shown().snakes().len())
    }

    /// The seat whose result in the latest round and match is this client's.
    pub fn played_seat(&self) -> Option<usize> {
        self.lobby.seat_played_by(self.id)
    }

    /// Sends a request, and tells whether it did or will. A [change](Request::is_change) waits for
    /// the next connection if need be; anything else is dropped unless the client is in its room.
    pub fn send(&mut self, request: &Request) -> bool {
        if !request.is_change() {
            // A start must not overtake the rules that it is meant for.
            self.changes.flush(&mut self.link);
            return self.link.send(request);
        }
        self.changes.add(request, &mut self.link);
        self.status() != Status::Closed
    }

    /// Renames the member.
    pub fn set_name(&mut self, name: &str) {
        self.name = shorten(name);
        self.changes.add(&Request::Name(&self.name), &mut self.link);
    }

    /// Tells the room what the member wears, unless it knows.
    pub fn wear(&mut self, hat: Option<Hat>) {
        let known = self.changes.wishes.hat.or(self.member().map(|member| member.hat));
        if known.is_some_and(|known| known != hat) {
            self.changes.add(&Request::Wear(hat), &mut self.link);
        }
    }

    /// Says whether the player cannot see the board, so that a pilot should play.
    pub fn set_away(&mut self, is_away: bool) {
        if is_away != self.is_away && self.link.send(&Request::Away(is_away)) {
            self.is_away = is_away;
        }
    }

    /// Gives up the seat, and closes.
    pub fn leave(&mut self) {
        let may_hold_place = !self.token.is_empty()
            && self.refusal().is_none_or(|it| it.is_passing() && it != Refusal::Replaced);
        self.link.send(&Request::Leave);
        self.link.close(Refusal::Gone);
        // The connection may be down, or dead without anyone knowing yet.
        if may_hold_place {
            let farewell = Request::Farewell(&self.token).encode();
            self.link.orders.push(Order::Farewell(path_to(&self.code), farewell));
        }
    }

    /// Steers this client's snake. Returns the tick that the command takes, unless it is refused.
    pub fn steer(&mut self, command: Command) -> Option<u32> {
        let seat = self.seat().filter(|_| self.is_running())?;
        self.take_over();
        let own = self.forecast.steer(seat, command, self.sequence + 1)?;
        self.sequence += 1;
        self.link.send(&self.forecast.request(self.sequence, own));
        Some(own.wanted)
    }

    /// Whether a pilot plays this client's snake, because the player was not ready.
    pub fn has_stand_in(&self) -> bool {
        let is_playing = self.seat().is_some_and(|seat| self.forecast.shown().is_playing(seat));
        is_playing && self.is_running() && !self.is_ready()
    }

    /// Takes the snake from the stand-in. Any key does, even one that does not turn it.
    pub fn take_over(&mut self) {
        if self.has_stand_in() {
            self.send(&Request::Ready(true));
        }
    }

    /// Whether a match is under way, and the client is still part of it.
    pub fn is_running(&self) -> bool {
        self.lobby.is_in_match && self.forecast.round != 0 && self.status() != Status::Closed
    }

    /// Moves the board on to `now`. Call it for each frame that is shown, and for nothing else:
    /// it promises the room that no more commands will come for the ticks shown.
    ///
    /// `opening` has the commands for the first ticks, which the player can change until they are due.
    pub fn advance(&mut self, now: f64, opening: &[Command]) {
        if !self.is_running() {
            return;
        }
        self.keep_time(now);
        if self.forecast.is_first_tick_due() {
            opening.iter().for_each(|&command| _ = self.steer(command));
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

    /// Whether the client asks for a new room, and has not been given one yet.
    fn is_founder(&self) -> bool {
        self.code.is_empty()
    }
}

/// The room cuts a name to size. This only keeps a pasted page from making a message too long.
fn shorten(name: &str) -> String {
    if name.len() <= 256 { name.into() } else { String::new() }
}
