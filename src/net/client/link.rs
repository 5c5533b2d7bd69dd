//! Keeps a connection up: when to ping, when silence means a break, and when to give up.

use crate::named::named_enum;
use crate::net::{Refusal, Request};

const PING_EVERY: f64 = 1000.0;
/// The ms without an answer after which a connection counts as broken.
const SILENCE: f64 = 5000.0;
const RETRY_EVERY: f64 = 500.0;
/// For how many ms a first connection is tried, and for how many a broken one.
const FIRST_TRIES: f64 = 1500.0;
const LATER_TRIES: f64 = 15_000.0;
const NEVER: f64 = f64::INFINITY;

named_enum! {
    /// How a client stands with its room.
    pub enum Status {
        /// It has not been let in yet.
        Connecting = "connecting",
        /// It is in.
        Open = "open",
        /// It was in, and is trying to get back.
        Reconnecting = "reconnecting",
        /// It has been refused, or has given up.
        Closed = "closed",
    }
}

/// What a client wants done with its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Open one to this path on the server.
    Open(String),
    /// Send a binary message.
    Send(Vec<u8>),
    /// Close it, if there is one, and report no more of it.
    Close,
    /// Keep the client's code and token, with which a reload finds its seat.
    Keep,
}

#[derive(Debug)]
pub struct Link {
    pub status: Status,
    pub refusal: Option<Refusal>,
    pub orders: Vec<Order>,
    dial_at: f64,
    ping_at: f64,
    /// Counted from the question, so that a throttled timer is not taken for a break.
    answer_by: f64,
    give_up_at: f64,
}

impl Link {
    pub fn new(now: f64) -> Self {
        Self {
            status: Status::Connecting,
            refusal: None,
            orders: Vec::new(),
            dial_at: now,
            ping_at: now,
            answer_by: NEVER,
            give_up_at: now + FIRST_TRIES,
        }
    }

    /// Sends a request if the client is in its room, and tells whether it did.
    pub fn send(&mut self, request: &Request) -> bool {
        let is_open = self.status == Status::Open;
        if is_open {
            self.orders.push(Order::Send(request.encode()));
        }
        is_open
    }

    pub fn hear(&mut self) {
        self.answer_by = NEVER;
    }

    /// Does whatever is due. `room` is a code, or `new`.
    pub fn poll(&mut self, room: &str, now: f64) {
        if now >= self.answer_by {
            self.lose(now);
        }
        if now >= self.dial_at {
            self.orders.push(Order::Open(format!("rooms/{room}")));
            (self.dial_at, self.answer_by) = (NEVER, now + SILENCE);
        } else if now >= self.ping_at && self.send(&Request::Ping(now as u64)) {
            self.ping_at = now + PING_EVERY;
            self.answer_by = self.answer_by.min(now + SILENCE);
        }
    }

    /// The connection has broken, or could not be made.
    pub fn lose(&mut self, now: f64) {
        let mut dial_at = now + RETRY_EVERY;
        match self.status {
            Status::Closed => return,
            Status::Open => {
                (self.status, self.give_up_at) = (Status::Reconnecting, now + LATER_TRIES);
                dial_at = now;
            }
            _ if now < self.give_up_at => {}
            Status::Connecting => return self.close(Refusal::Unreachable),
            Status::Reconnecting => return self.close(Refusal::Lost),
        }
        self.hang_up(dial_at);
    }

    pub fn close(&mut self, refusal: Refusal) {
        (self.status, self.refusal) = (Status::Closed, Some(refusal));
        self.hang_up(NEVER);
    }

    fn hang_up(&mut self, dial_at: f64) {
        self.orders.push(Order::Close);
        (self.dial_at, self.answer_by) = (dial_at, NEVER);
    }
}
