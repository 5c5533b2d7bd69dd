//! A room and its pages on a seeded network. Time jumps from one event to the next.

mod line;
mod page;
mod player;
mod witness;

use std::collections::{BTreeMap, BTreeSet};

use crosstail::internal::app::{RoomAction, Screen};
use crosstail::internal::net::{Counts, Refusal, Request, Room, RoomLimits};
use serde_json::json;

pub use line::{Chance, Line};
pub use page::Page;
pub use player::Player;
pub use witness::{Tally, commands_of};

use line::Packet;

pub const CODE: &str = "A10CDEFG";
pub const LIMITS: RoomLimits = RoomLimits { members: 6, idle: 1_800_000, empty: 300_000 };

pub struct Network {
    /// The true time, which is also the room's.
    pub now: f64,
    pub pages: Vec<Page>,
    pub room: Option<Room>,
    pub chance: Chance,
    /// The sums of the room's own counts.
    pub counts: Counts,
    /// How many requests have reached the server.
    pub requests: usize,
    /// The room's replay of each finished round.
    pub rounds: BTreeMap<u32, String>,
    line: Line,
    seed: u32,
    /// The connections whose first hello has come. Any other is the room's to refuse.
    greeted: BTreeSet<u64>,
}

impl Network {
    /// A page that has opened a room with `rules`, a query such as `mode=teams`.
    pub fn new(seed: u32, line: Line, rules: &str, rounds: u32) -> Self {
        let mut network = Self {
            now: 0.0,
            pages: Vec::new(),
            room: None,
            chance: Chance::new(seed),
            counts: Counts::default(),
            requests: 0,
            rounds: BTreeMap::new(),
            line,
            seed,
            greeted: BTreeSet::new(),
        };
        let host = network.open_page(&format!("{rules}&rounds={rounds}#room=new"));
        assert_eq!(host.tab.see("/notices"), json!([]), "{rules}");
        host.rename("Host");
        network.wait_for_answer();
        network
    }

    /// A lobby of `pages` pages, on a line of 150 ms that loses nothing.
    pub fn lobby(rules: &str, pages: usize) -> Self {
        let mut network = Self::new(1, Line::STEADY, rules, 1);
        (1..pages).for_each(|_| network.join(CODE, ""));
        network.settle();
        network
    }

    /// Such a room just after the first tick of a round.
    pub fn playing(rules: &str, pages: usize) -> Self {
        let mut network = Self::lobby(rules, pages);
        network.ready_all();
        network.run_until_all(Screen::Playing);
        network
    }

    /// Adds a page, and waits until it is let in or refused.
    pub fn join(&mut self, code: &str, token: &str) {
        self.open_page(&format!("#room={code}")).token = token.into();
        self.wait_for_answer();
    }

    /// Adds a tab of a browser whose other tabs have had these tokens.
    pub fn join_beside(&mut self, tokens: &[&str]) {
        let spares = tokens.iter().map(|&token| token.into()).collect();
        self.open_page(&format!("#room={CODE}")).spare_tokens = spares;
        self.wait_for_answer();
    }

    pub fn ready_all(&mut self) {
        self.pages.iter_mut().for_each(|page| page.act(RoomAction::Ready(true)));
    }

    /// Long enough for a request to be answered.
    pub fn settle(&mut self) {
        self.run(300.0);
    }

    pub fn run(&mut self, ms: f64) {
        let end = self.now + ms;
        while self.step(end) {}
    }

    #[track_caller]
    pub fn run_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let end = self.now + 600_000.0;
        while !is_so(self) {
            assert!(self.step(end), "it never happened with seed {}", self.seed);
        }
    }

    #[track_caller]
    pub fn run_until_all(&mut self, screen: Screen) {
        self.run_until(|it| it.pages.iter().all(|page| page.tab.screen() == screen));
    }

    /// Adds a page whose player already has a name, and waits until it is let in or refused.
    pub fn visit_as(&mut self, address: &str, name: &str) {
        let page = self.open_page("");
        page.rename(name);
        page.tab = page.tab.browser.open(address);
        self.wait_for_answer();
    }

    fn open_page(&mut self, address: &str) -> &mut Page {
        let number = self.pages.len();
        self.pages.push(Page::new(number, address, self.line, &mut self.chance, self.now));
        &mut self.pages[number]
    }

    fn wait_for_answer(&mut self) {
        self.pages.last_mut().unwrap().serve(&mut self.chance);
        self.run_until(|it| {
            let client = it.pages.last().unwrap().client();
            client.code().is_some() || client.refusal().is_some()
        });
    }

    /// Goes to the next event or to `end`, and tells whether there was an event.
    fn step(&mut self, end: f64) -> bool {
        // What a test has asked of a page since the last step is sent now.
        self.pages.iter_mut().for_each(|page| page.serve(&mut self.chance));
        let open = self.room.as_ref().filter(|room| !room.is_closed());
        let wake_at = open.map_or(f64::INFINITY, |room| {
            room.wake_at().min(room.fast_forward_at().unwrap_or(u64::MAX)) as f64
        });
        let next = self.pages.iter().map(Page::next_event).fold(wake_at, f64::min);
        self.now = next.min(end).max(self.now);
        let mut is_room_due = wake_at <= self.now;
        for number in 0..self.pages.len() {
            self.pages[number].run(self.now, &mut self.chance);
            while let Some((connection, packet)) = self.pages[number].up.take(self.now) {
                self.arrive(number, connection, packet);
                is_room_due = true;
            }
        }
        if is_room_due {
            self.serve_room();
        }
        next <= end
    }

    /// What the server does with a packet.
    fn arrive(&mut self, page: usize, connection: u64, packet: Packet) {
        let now = self.now as u64;
        self.requests += usize::from(matches!(packet, Packet::Message(_)));
        match packet {
            Packet::Open => self.pages[page].answer(connection, Packet::Open, &mut self.chance),
            Packet::Close => self.room.iter_mut().for_each(|it| it.disconnect(connection, now)),
            Packet::Message(bytes) => match Request::decode(&bytes).unwrap() {
                Request::Hello(hello) if self.greeted.insert(connection) => {
                    let open = || Room::new(CODE, &hello, LIMITS, self.seed).unwrap();
                    let room = self.room.get_or_insert_with(open);
                    let token = self.greeted.len().to_string();
                    match self.pages[page].path.strip_prefix("rooms/").unwrap() {
                        "new" | CODE => room.join(connection, &hello, token, now),
                        _ => room.refuse(connection, Refusal::Gone, now),
                    }
                }
                Request::Farewell(token) if self.greeted.insert(connection) => {
                    self.room.iter_mut().for_each(|room| room.farewell(token, now));
                }
                request => self.room.iter_mut().for_each(|it| it.handle(connection, &request, now)),
            },
        }
    }

    fn serve_room(&mut self) {
        let Some(room) = &mut self.room else { return };
        room.advance(self.now as u64);
        room.fast_forward(self.now as u64);
        for delivery in room.take_deliveries() {
            let page = &mut self.pages[Page::number_of(delivery.to)];
            page.answer(delivery.to, Packet::Message(delivery.bytes), &mut self.chance);
        }
        let counts = room.take_counts();
        if counts.rounds > 0 {
            self.rounds.extend(room.replay());
        }
        self.counts.ticks += counts.ticks;
        self.counts.late_turns += counts.late_turns;
        self.counts.missed_deadlines += counts.missed_deadlines;
        self.counts.resyncs += counts.resyncs;
    }
}
