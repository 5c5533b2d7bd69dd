//! Keeps a connection up: when to ping, when silence means a break, and when to give up.

use crate::named::named_enum;
use crate::net::{Refusal, Request, SEAT_KEPT, SILENCE};

const PING_EVERY: f64 = 1000.0;
const RETRY_EVERY: f64 = 500.0;
/// For how many ms a client tries to connect before it says that it cannot.
const FIRST_TRIES: f64 = 1500.0;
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
    /// Send a message to this path, on a socket of its own, again and again until it is answered.
    Farewell(String, Vec<u8>),
}

#[derive(Debug)]
pub struct Link {
    pub status: Status,
    pub refusal: Option<Refusal>,
    pub orders: Vec<Order>,
    /// Whether the room may be holding a seat, which is worth trying longer for.
    pub has_seat: bool,
    /// Why it has not got in yet, once that is worth saying.
    pub setback: Option<Refusal>,
    /// Whether the room acts on what is sent on the present socket.
    pub is_heard: bool,
    dial_at: f64,
    ping_at: f64,
    /// Counted from the question, so that a throttled timer is not taken for a break.
    answer_by: f64,
    trying_since: f64,
}

impl Link {
    pub fn new(now: f64) -> Self {
        Self {
            status: Status::Connecting,
            refusal: None,
            orders: Vec::new(),
            has_seat: false,
            setback: None,
            is_heard: false,
            dial_at: now,
            ping_at: now,
            answer_by: NEVER,
            trying_since: now,
        }
    }

    pub fn welcome(&mut self) {
        (self.status, self.has_seat, self.setback) = (Status::Open, true, None);
    }

    /// Starts again after it was closed. Whoever asks for that expects an answer soon.
    pub fn reopen(&mut self, now: f64) {
        (self.status, self.refusal, self.has_seat) = (Status::Connecting, None, false);
        (self.dial_at, self.trying_since) = (now, now);
    }

    /// Sends a request if the client is in its room, and tells whether it did.
    pub fn send(&mut self, request: &Request) -> bool {
        let is_open = self.status == Status::Open;
        if is_open {
            self.write(request);
        }
        is_open
    }

    /// Sends a request on a socket that is open.
    pub fn write(&mut self, request: &Request) {
        self.orders.push(Order::Send(request.encode()));
    }

    pub fn hear(&mut self) {
        self.answer_by = NEVER;
    }

    /// Does whatever is due. `room` is a code, or `new`.
    pub fn poll(&mut self, room: &str, now: f64) {
        if now >= self.answer_by {
            self.lose(None, now);
        }
        if now >= self.dial_at {
            self.orders.push(Order::Open(path_to(room)));
            (self.dial_at, self.answer_by) = (NEVER, now + SILENCE as f64);
        } else if now >= self.ping_at && self.send(&Request::Ping(now as u64)) {
            self.ping_at = now + PING_EVERY;
            self.answer_by = self.answer_by.min(now + SILENCE as f64);
        }
    }

    /// The connection has broken or could not be made, perhaps for a reason that the server gave.
    pub fn lose(&mut self, reason: Option<Refusal>, now: f64) {
        let tried_for = now - self.trying_since;
        match self.status {
            Status::Closed => {}
            Status::Open => {
                (self.status, self.trying_since) = (Status::Reconnecting, now);
                self.hang_up(now);
            }
            _ if tried_for < if self.has_seat { SEAT_KEPT as f64 } else { FIRST_TRIES } => {
                if tried_for >= FIRST_TRIES {
                    self.setback = reason.or(Some(Refusal::Unreachable));
                }
                // The pauses grow, so that a server that is down is not hammered.
                self.hang_up(now + RETRY_EVERY.max(tried_for / 30.0));
            }
            Status::Connecting => self.close(reason.unwrap_or(Refusal::Unreachable)),
            Status::Reconnecting => self.close(reason.unwrap_or(Refusal::Lost)),
        }
    }

    pub fn refuse(&mut self, refusal: Refusal, now: f64) {
        match refusal {
            // The connection that broke may itself still count against the server's limits.
            Refusal::Busy | Refusal::Quota if self.has_seat => self.lose(Some(refusal), now),
            _ => self.close(refusal),
        }
    }

    pub fn close(&mut self, refusal: Refusal) {
        (self.status, self.refusal, self.setback) = (Status::Closed, Some(refusal), None);
        self.hang_up(NEVER);
    }

    fn hang_up(&mut self, dial_at: f64) {
        self.orders.push(Order::Close);
        (self.dial_at, self.answer_by, self.is_heard) = (dial_at, NEVER, false);
    }
}

/// Where a room is on its server. `room` is a code, or `new`.
pub fn path_to(room: &str) -> String {
    format!("rooms/{room}")
}
