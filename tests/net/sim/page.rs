//! A session with what a browser gives it: a socket, a timer, frames and a clock of its own.

use crosstail::internal::app::profile::Setting;
use crosstail::internal::app::{
    Action, Effect, MenuAction, RoomAction, RuleEdit, Scene, SettingsAction, SocketOrder,
};
use crosstail::internal::engine::Command;
use crosstail::internal::net::{Client, Request};
use crosstail::{Direction, State};
use serde_json::{Value as Json, json};

use super::line::{Chance, Line, Packet, Pipe};
use super::player::{Player, give};
use super::witness::Witness;
use crate::browser::Tab;

const POLL_EVERY: f64 = 250.0;
const CONNECTIONS_FOR_A_PAGE: u64 = 1 << 32;

pub struct Page {
    pub tab: Tab,
    pub line: Line,
    pub up: Pipe,
    pub down: Pipe,
    /// Steers, if there is one.
    pub player: Option<Player>,
    pub witness: Witness,
    pub frame_every: f64,
    /// Whether no new connection gets through.
    pub is_offline: bool,
    /// The path that was last opened.
    pub path: String,
    /// What `sessionStorage` would hold.
    pub token: String,
    /// What `localStorage` would hold.
    pub spare_tokens: Vec<String>,
    pub clock_offset: f64,
    clock_rate: f64,
    now: f64,
    frame_at: f64,
    poll_at: f64,
    /// The message that is sent on a socket of its own, once one gets through.
    farewell: Option<Vec<u8>>,
    connection: u64,
    is_connected: bool,
}

impl Page {
    pub(super) fn new(
        number: usize,
        address: &str,
        line: Line,
        chance: &mut Chance,
        now: f64,
    ) -> Self {
        let clock_rate = 1.0 + chance.between(-line.drift, line.drift);
        let mut page = Self {
            tab: Tab::open(address),
            line,
            up: Pipe::default(),
            down: Pipe::default(),
            player: None,
            witness: Witness::default(),
            frame_every: 1000.0 / 60.0,
            is_offline: false,
            path: String::new(),
            token: String::new(),
            spare_tokens: Vec::new(),
            clock_offset: 0.0,
            clock_rate,
            now,
            frame_at: now + chance.between(0.0, 16.0),
            poll_at: now,
            connection: number as u64 * CONNECTIONS_FOR_A_PAGE,
            is_connected: false,
            farewell: None,
        };
        page.begin_visit();
        page
    }

    /// A page's clock starts when it loads.
    fn begin_visit(&mut self) {
        self.clock_offset = self.tab.now - self.now * self.clock_rate;
        self.tab.ask("subscribe", json!({"events": ["start", "eat", "death", "over"]})).unwrap();
    }

    pub fn client(&self) -> &Client {
        &self.tab.session.room().unwrap().client
    }

    pub fn client_mut(&mut self) -> &mut Client {
        &mut self.tab.session.room_mut().unwrap().client
    }

    pub fn scene(&self) -> &dyn Scene {
        self.tab.session.scene()
    }

    /// The part of the room's view at a JSON pointer, such as `/lobby/members`.
    #[track_caller]
    pub fn see(&self, pointer: &str) -> Json {
        self.tab.see(&format!("/scene/room{pointer}"))
    }

    /// The board on show, with its predicted ticks.
    pub fn state(&self) -> State {
        self.scene().state()
    }

    /// The tick on show.
    pub fn tick(&self) -> u32 {
        self.tab.tick()
    }

    pub fn act(&mut self, action: RoomAction) {
        self.tab.act(Action::Room(action));
    }

    /// Leaves the room, and says yes to the question.
    pub fn leave(&mut self) {
        self.act(RoomAction::Leave);
        self.tab.act(MenuAction::Confirm);
    }

    pub fn rename(&mut self, name: &str) {
        self.tab.act(SettingsAction::Choose(Setting::Name(name.into())));
    }

    pub fn edit_rule(&mut self, name: &str, value: &str) {
        self.act(RoomAction::EditRule(RuleEdit { name: name.into(), value: value.into() }));
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.tab.change_window(|it| it.is_hidden = is_hidden);
    }

    pub fn press(&mut self, direction: Direction) {
        self.tab.press(&format!("Arrow{direction:?}"));
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.tab.call(|session, time| session.receive(bytes, time));
    }

    /// Sends a request that the page itself might not.
    pub fn request(&mut self, request: &Request) -> bool {
        let is_sent = self.client_mut().send(request);
        self.act(RoomAction::Poll);
        is_sent
    }

    /// Queues a command for the page's own snake, and tells whether it did.
    pub fn command(&mut self, command: Command) -> bool {
        give(&mut self.tab, command)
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

    /// Loses all but the address and the storage.
    pub fn reload(&mut self, chance: &mut Chance) {
        self.send(Packet::Close, chance);
        self.is_connected = false;
        self.tab.reload();
        self.witness.forget_the_board();
        self.begin_visit();
        self.serve(chance);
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
        self.tab.now = now * self.clock_rate + self.clock_offset;
        while let Some((connection, packet)) = self.down.take(now) {
            match packet {
                _ if connection != self.connection || !self.is_connected => continue,
                Packet::Open => self.act(RoomAction::Opened),
                Packet::Message(bytes) => self.receive(&bytes),
                Packet::Close => self.act(RoomAction::Closed),
            }
            self.witness.look(&self.tab.session);
            self.serve(chance);
        }
        if now >= self.poll_at {
            self.poll_at = now + POLL_EVERY;
            self.act(RoomAction::Poll);
            self.serve(chance);
            if let Some(bytes) = self.farewell.take_if(|_| !self.is_offline) {
                let own_socket = self.connection + CONNECTIONS_FOR_A_PAGE / 2;
                self.up.put(own_socket, Packet::Message(bytes), now, self.line, chance);
            }
        }
        if now >= self.frame_at {
            self.frame_at = now + self.frame_every;
            if !self.tab.browser.window.is_hidden {
                self.show_frame(chance);
            }
        }
    }

    fn show_frame(&mut self, chance: &mut Chance) {
        self.tab.frame(0.0);
        self.witness.look(&self.tab.session);
        if let Some(player) = &mut self.player {
            player.play(&mut self.tab, &mut self.witness, chance);
        }
        self.serve(chance);
    }

    /// Carries out the session's effects, as `www/js/features/online/socket.js` does.
    pub(super) fn serve(&mut self, chance: &mut Chance) {
        while !self.tab.effects.is_empty() {
            for effect in std::mem::take(&mut self.tab.effects) {
                match effect {
                    Effect::Socket { order } => self.obey(order, chance),
                    Effect::Cue { .. } => self.witness.cues += 1,
                    Effect::Tell { message } => {
                        self.witness.events.push(json!(message)["event"].as_str().unwrap().into());
                    }
                    _ => {}
                }
            }
        }
    }

    fn obey(&mut self, order: SocketOrder, chance: &mut Chance) {
        match order {
            SocketOrder::Join(code) => {
                self.act(RoomAction::Join(code, self.token.clone(), self.spare_tokens.clone()));
            }
            SocketOrder::Open(path) => {
                (self.path, self.is_connected) = (path, true);
                self.connection += 1;
                match self.is_offline {
                    true => self.answer(self.connection, Packet::Close, chance),
                    false => self.send(Packet::Open, chance),
                }
            }
            SocketOrder::Send(bytes) => self.send(Packet::Message(bytes), chance),
            SocketOrder::Close => {
                self.send(Packet::Close, chance);
                self.is_connected = false;
            }
            SocketOrder::Keep(_, token) => self.token = token,
            SocketOrder::Farewell(_, bytes) => self.farewell = Some(bytes),
        }
    }

    fn send(&mut self, packet: Packet, chance: &mut Chance) {
        if self.is_connected {
            self.up.put(self.connection, packet, self.now, self.line, chance);
        }
    }
}
