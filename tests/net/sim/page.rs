//! A session with what a browser gives it: a socket, a timer, frames and a clock of its own.

use crosstail::internal::net::{Client, Order};
use crosstail::internal::options::Mode;
use crosstail::internal::play::{Device, Frame, Session, Setup, act_on_room, answer};
use crosstail::internal::value::{ToValue, Value};
use crosstail::{Direction, Error, State};
use serde_json::{Value as Json, json};

use super::line::{Chance, Line, Packet, Pipe};
use super::player::Player;
use super::witness::Witness;
use crate::json::{from_json, to_json};

const POLL_EVERY: f64 = 250.0;
const CONNECTIONS_FOR_A_PAGE: u64 = 1 << 32;

pub struct Page {
    pub session: Session,
    pub line: Line,
    pub up: Pipe,
    pub down: Pipe,
    /// Steers, if there is one.
    pub player: Option<Player>,
    pub witness: Witness,
    pub frame_every: f64,
    pub is_hidden: bool,
    /// Whether no new connection gets through.
    pub is_offline: bool,
    /// The path that was last opened.
    pub path: String,
    /// What `sessionStorage` would hold.
    pub token: String,
    pub clock_offset: f64,
    clock_rate: f64,
    now: f64,
    frame_at: f64,
    poll_at: f64,
    connection: u64,
    is_connected: bool,
}

impl Page {
    pub(super) fn new(number: usize, line: Line, chance: &mut Chance, now: f64) -> Self {
        Self {
            session: new_session(),
            line,
            up: Pipe::default(),
            down: Pipe::default(),
            player: None,
            witness: Witness::default(),
            frame_every: 1000.0 / 60.0,
            is_hidden: false,
            is_offline: false,
            path: String::new(),
            token: String::new(),
            clock_offset: chance.between(0.0, 1e7),
            clock_rate: 1.0 + chance.between(-line.drift, line.drift),
            now,
            frame_at: now + chance.between(0.0, 16.0),
            poll_at: now,
            connection: number as u64 * CONNECTIONS_FOR_A_PAGE,
            is_connected: false,
        }
    }

    pub fn client(&self) -> &Client {
        &self.session.room.as_ref().unwrap().client
    }

    pub fn client_mut(&mut self) -> &mut Client {
        &mut self.session.room.as_mut().unwrap().client
    }

    pub fn clock(&self) -> f64 {
        self.now * self.clock_rate + self.clock_offset
    }

    pub fn view(&self) -> Json {
        to_json(&self.session.describe())
    }

    pub fn state(&self) -> State {
        self.session.stage().state()
    }

    /// The tick on show.
    pub fn tick(&self) -> u32 {
        self.session.stage().board().tick()
    }

    /// Does what the page's scripts would.
    pub fn act(&mut self, action: &str, value: Json) {
        self.try_act(action, value).unwrap();
    }

    pub fn try_act(&mut self, action: &str, value: Json) -> Result<(), Error> {
        let now = self.clock();
        act_on_room(&mut self.session, &action.to_value(), &from_json(&value), now)
    }

    /// Posts a host page's message.
    pub fn ask(&mut self, method: &str, params: Json) -> Result<Json, Error> {
        let request = json!({"crosstail": 1, "id": 1, "method": method, "params": params});
        answer(&mut self.session, &from_json(&request)).unwrap().map(|result| to_json(&result))
    }

    pub fn press(&mut self, direction: Direction) {
        self.session.press(Device::Keys, 0, direction);
    }

    /// Breaks the connection. Each end notices at once, or else only by the silence.
    pub fn cut(&mut self, is_noticed: bool, chance: &mut Chance) {
        self.up.clear();
        self.down.clear();
        if is_noticed {
            self.send(Packet::Close, chance);
            self.answer(self.connection, Packet::Close, chance);
        } else {
            self.is_connected = false;
        }
    }

    /// Loses all but the address and the token.
    pub fn reload(&mut self, chance: &mut Chance) {
        self.send(Packet::Close, chance);
        (self.session, self.is_connected) = (new_session(), false);
        self.clock_offset = -self.now * self.clock_rate;
        self.witness.forget_the_board();
        self.act("enter", json!({"code": super::CODE, "token": self.token}));
    }

    pub(super) fn number_of(connection: u64) -> usize {
        (connection / CONNECTIONS_FOR_A_PAGE) as usize
    }

    pub(super) fn next_event(&self) -> f64 {
        self.frame_at.min(self.poll_at).min(self.up.next_arrival()).min(self.down.next_arrival())
    }

    pub(super) fn answer(&mut self, connection: u64, packet: Packet, chance: &mut Chance) {
        self.down.put(connection, packet, self.now, self.line, chance);
    }

    pub(super) fn run(&mut self, now: f64, chance: &mut Chance) {
        self.now = now;
        let clock = self.clock();
        while let Some((connection, packet)) = self.down.take(now) {
            match packet {
                _ if connection != self.connection || !self.is_connected => continue,
                Packet::Open => self.act("opened", Json::Null),
                Packet::Message(bytes) => self.session.receive(&bytes, clock),
                Packet::Close => self.act("closed", Json::Null),
            }
            self.witness.look(&mut self.session);
            self.serve(chance);
        }
        if now >= self.poll_at {
            self.poll_at = now + POLL_EVERY;
            self.act("poll", json!(self.is_hidden));
        }
        if now >= self.frame_at {
            self.frame_at = now + self.frame_every;
            if !self.is_hidden {
                self.session.advance(&Frame { now: clock, is_spent: &|| false });
                self.witness.look(&mut self.session);
                if let Some(player) = &mut self.player {
                    player.play(&mut self.session, &mut self.witness, chance);
                }
            }
        }
    }

    /// Carries out the session's orders.
    pub(super) fn serve(&mut self, chance: &mut Chance) {
        for order in self.session.take_orders() {
            match order {
                Order::Open(path) => {
                    (self.path, self.is_connected) = (path, true);
                    self.connection += 1;
                    match self.is_offline {
                        true => self.answer(self.connection, Packet::Close, chance),
                        false => self.send(Packet::Open, chance),
                    }
                }
                Order::Send(bytes) => self.send(Packet::Message(bytes), chance),
                Order::Close => {
                    self.send(Packet::Close, chance);
                    self.is_connected = false;
                }
                Order::Keep => self.token = self.client().token().into(),
            }
        }
    }

    fn send(&mut self, packet: Packet, chance: &mut Chance) {
        if self.is_connected {
            self.up.put(self.connection, packet, self.now, self.line, chance);
        }
    }
}

fn new_session() -> Session {
    Session::new(Setup::strict(&Value::Null, Mode::Solo, false).unwrap(), 1, false).unwrap()
}
