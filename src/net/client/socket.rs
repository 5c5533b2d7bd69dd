//! What a client does when its socket opens, closes or has a message.

use super::{Client, Forecast, Order, Status};
use crate::net::rules::read_rules;
use crate::net::{Hello, Lobby, Notice, Refusal, Request, VERSION};

impl Client {
    /// What to do with the socket, in order.
    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.link.orders)
    }

    /// Dials, pings or gives up, as is due. Call it at first, and then a few times a second.
    pub fn poll(&mut self, now: f64) {
        self.link.poll(if self.code.is_empty() { "new" } else { &self.code }, now);
        self.changes.poll(&mut self.link);
        self.fetch_replay();
    }

    /// The socket has opened.
    pub fn opened(&mut self, now: f64) {
        let rules = if self.is_founder() { self.options.to_query() } else { String::new() };
        self.link.write(&Request::Hello(Hello {
            version: VERSION,
            token: &self.token,
            spare_tokens: self.spare_tokens.iter().map(String::as_str).collect(),
            is_reconnecting: self.code().is_some(),
            name: &self.name,
            rules: &rules,
            rounds: self.lobby.rounds,
        }));
        // A room that must first probe other tabs would not hear the rest.
        if self.spare_tokens.is_empty() {
            self.catch_up(now);
        }
    }

    /// Sends the changes that are unanswered, and then the ping before which no match starts.
    fn catch_up(&mut self, now: f64) {
        self.link.is_heard = true;
        self.changes.resend(&mut self.link);
        self.link.write(&Request::Ping(now as u64));
    }

    /// The socket has closed, or could not be opened.
    pub fn closed(&mut self, now: f64) {
        self.link.lose(None, now);
    }

    /// The socket has a message.
    pub fn receive(&mut self, mut bytes: &[u8], now: f64) {
        self.link.hear();
        while !bytes.is_empty() && self.status() != Status::Closed {
            let handle = |(notice, rest)| self.handle(notice, now).map(|()| rest);
            match Notice::decode(bytes).and_then(handle) {
                Some(rest) => bytes = rest,
                None => self.link.close(Refusal::Version),
            }
        }
        if !self.is_out_of_step {
            self.forecast.revise();
        }
        self.keep_time(now);
    }

    /// Replays come one at a time and between rounds, so that they never hold up a tick.
    fn fetch_replay(&mut self) {
        let is_in_round = self.is_running() && self.forecast.confirmed().outcome().is_none();
        if self.replays.len() < self.lobby.replays && !is_in_round && !self.is_fetching_replay {
            self.is_fetching_replay = self.link.send(&Request::Replay(self.replays.len()));
        }
    }

    /// None if the notice makes no sense.
    fn handle(&mut self, notice: Notice, now: f64) -> Option<()> {
        match notice {
            Notice::Refused(refusal) => self.link.refuse(refusal, now),
            Notice::Welcome { member, code, token } => {
                (self.id, self.code, self.token) = (member, code, token);
                self.link.welcome();
                (self.is_away, self.is_fetching_replay) = (false, false);
                self.spare_tokens.clear();
                self.link.orders.push(Order::Keep);
                if !self.link.is_heard {
                    self.catch_up(now);
                }
            }
            Notice::Probe => _ = self.link.send(&Request::Present),
            Notice::Pong { sent, now: room_time } => {
                self.clock.hear(sent as f64, room_time as f64, now);
            }
            Notice::Rules(query) => self.set_rules(&query)?,
            Notice::Lobby(lobby) => self.set_lobby(*lobby),
            Notice::Answered => self.changes.count_answer(),
            Notice::Snapshot { round, start, replay } => {
                self.set_forecast(Forecast::from_snapshot(round, start, &replay)?);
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
            Notice::Replay { index, replay } => {
                self.is_fetching_replay = false;
                if index == self.replays.len() {
                    self.replays.push(replay);
                }
            }
        }
        Some(())
    }

    fn set_rules(&mut self, query: &str) -> Option<()> {
        let options = read_rules(query)?;
        if options != self.options {
            (self.forecast, self.options) = (Forecast::preview(&options)?, options);
            self.boards += 1;
        }
        Some(())
    }

    fn set_lobby(&mut self, lobby: Lobby) {
        if lobby.matches != self.lobby.matches {
            (self.replays, self.is_fetching_replay) = (Vec::new(), false);
        }
        self.lobby = lobby;
    }

    fn set_forecast(&mut self, mut forecast: Forecast) {
        if forecast.is_same_round(&self.forecast) {
            forecast.carry_on_from(&self.forecast, |request| _ = self.link.send(request));
        } else {
            self.boards += 1;
        }
        (self.forecast, self.done, self.is_out_of_step) = (forecast, 0, false);
    }
}
