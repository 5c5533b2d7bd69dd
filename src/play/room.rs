//! An online room on the page: its screens, its events and its lobby's buttons.

use super::controls::command_for;
use super::{Event, EventKind, Frame, Screen, Stage};
use crate::engine::{Board, Cell, Command, Direction, MAX_SEATS};
use crate::net::{Client, Member, Request, Status};
use crate::pilot::Pilot;
use crate::value::{ToValue, Value};
use crate::view::{Dirty, Pose};

/// The ms for each of the countdown's three beats.
const BEAT: f64 = 650.0;
/// Draws can make a match endless.
const MOST_REPLAYS: usize = 100;

/// The room that this page is in, or is trying to enter.
pub struct Room {
    /// Its connection and its prediction.
    pub client: Box<Client>,
    /// Whether the browser hides the page.
    pub is_hidden: bool,
    /// The finished rounds of the latest match.
    pub replays: Vec<String>,
    /// The board up to which events have been told and cells marked.
    told: Board,
    /// The beans of each seat that have been told.
    meals: [u32; MAX_SEATS],
    /// Players try their keys during the countdown, so only the last one counts.
    opening: Option<Command>,
    dirty: Dirty,
    events: Vec<Event>,
}

impl Room {
    /// Shows a client's room.
    pub fn new(client: Box<Client>) -> Self {
        let told = client.forecast().shown().clone();
        Self {
            client,
            is_hidden: false,
            replays: Vec::new(),
            dirty: Dirty::new(&told),
            told,
            meals: [0; MAX_SEATS],
            opening: None,
            events: Vec::new(),
        }
    }

    /// Presses Ready, and tells whether the room was there to hear it.
    pub fn say_ready(&mut self) -> bool {
        self.client.send(&Request::Ready(true))
    }

    /// The room's code and this page's seat, once it has been let in.
    pub fn place(&self) -> Option<Value> {
        Some(Value::map(&[("code", &self.client.code()?), ("seat", &self.client.seat())]))
    }

    /// Takes in a message, and tells whether it began a round in which this page has a seat.
    pub fn receive(&mut self, bytes: &[u8], now: f64) -> bool {
        let (matches, number) = (self.client.lobby().matches, self.client.board_number());
        self.client.receive(bytes, now);
        if matches != self.client.lobby().matches {
            self.replays.clear();
        }
        let board = self.client.forecast().shown();
        let is_new_board = number != self.client.board_number();
        if is_new_board {
            // Whoever comes in the middle of a round is not told its past.
            (self.told, self.dirty, self.opening) = (board.clone(), Dirty::new(board), None);
            self.meals = [u32::MAX; MAX_SEATS];
            self.keep_replay();
        }
        self.narrate();
        is_new_board && self.client.is_running() && self.client.seat().is_some()
    }

    fn keep_replay(&mut self) {
        if self.board().outcome().is_some() && self.replays.len() < MOST_REPLAYS {
            self.replays.push(self.replay());
        }
    }

    /// Tells how the board differs from when it was last told. A tick may be played many times
    /// before it is sealed, so a tick's own report would tell things twice.
    fn narrate(&mut self) {
        let forecast = self.client.forecast();
        let (board, told) = (forecast.shown(), &self.told);
        if board.tick() > told.tick() {
            self.opening = None;
            if told.tick() == 0 {
                self.events.push(Event::of_game(EventKind::Start, told));
            }
            self.events.push(Event::of_game(EventKind::Tick, board));
        }
        for seat in 0..board.snakes().len() {
            // A player hears their own bite at once, and the others' when they are certain.
            let known = if self.client.seat() == Some(seat) { board } else { forecast.confirmed() };
            let eaten = known.snakes()[seat].eaten();
            if eaten > std::mem::replace(&mut self.meals[seat], eaten) {
                self.events.push(Event::of_snake(EventKind::Eat, known, seat));
            }
            if told.snakes()[seat].is_alive() && !board.snakes()[seat].is_alive() {
                self.events.push(Event::of_snake(EventKind::Death, forecast.confirmed(), seat));
            }
        }
        let has_ended = board.outcome().is_some() && told.outcome().is_none();
        self.dirty.mark_jump(told, board);
        self.told = board.clone();
        if has_ended {
            self.events.push(Event::of_game(EventKind::Over, board));
            self.keep_replay();
        }
    }
}

impl Stage for Room {
    fn board(&self) -> &Board {
        self.client.forecast().shown()
    }

    fn seed(&self) -> u32 {
        self.client.forecast().recording().seed()
    }

    fn pilots(&self) -> Vec<Pilot> {
        self.client.forecast().recording().pilots_at(u32::MAX)
    }

    fn screen(&self) -> Screen {
        match self.client.status() {
            Status::Connecting | Status::Closed => Screen::Paused,
            _ if !self.client.is_running() => Screen::Lobby,
            _ if self.board().outcome().is_some() => Screen::Over,
            _ if self.board().tick() == 0 => Screen::Ready,
            _ => Screen::Playing,
        }
    }

    fn pose(&self) -> Pose {
        let forecast = self.client.forecast();
        let mut pose = Pose { fraction: forecast.fraction(), gaze: [None; _] };
        if let Some(seat) = self.client.seat() {
            let heading = forecast.final_heading(seat);
            pose.gaze[seat] = Some(match self.opening {
                Some(Command::Turn(direction)) if heading.crosses(direction) => direction,
                _ => heading,
            });
        }
        pose
    }

    fn describe(&self) -> Value {
        let (client, lobby, screen) = (&self.client, self.client.lobby(), self.screen());
        let beats = (client.forecast().countdown() / BEAT).ceil() as u32;
        Value::map(&[
            ("stage", &"room"),
            ("status", &client.status()),
            ("refusal", &client.refusal()),
            ("code", &client.code()),
            ("seat", &client.seat()),
            ("me", &client.member().map_or(0, |member| member.id)),
            ("host", &lobby.host),
            ("members", &lobby.members),
            ("canStart", &client.member().is_some_and(|member| lobby.may_start(member))),
            ("ping", &client.ping()),
            ("stalled", &(screen == Screen::Playing && client.forecast().is_stalled())),
            ("options", &client.options().to_map()),
            ("countdown", &if screen == Screen::Ready { beats.clamp(1, 3) } else { 0 }),
            ("wins", &lobby.wins.to_vec()),
            ("rounds", &lobby.rounds),
            ("decided", &lobby.is_decided()),
            ("replays", &self.replays.len()),
        ])
    }

    fn replay(&self) -> String {
        self.client.forecast().recording().to_text()
    }

    fn advance(&mut self, frame: &Frame) {
        self.client.advance(frame.now, self.opening);
        if self.board().tick() != self.told.tick() {
            self.narrate();
        }
    }

    fn is_moving(&self) -> bool {
        let is_settled =
            self.board().outcome().is_some() && self.client.forecast().fraction() >= 1.0;
        self.client.is_running() && !is_settled
    }

    fn take_dirty(&mut self) -> Vec<Cell> {
        self.dirty.take()
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn humans(&self) -> Vec<usize> {
        self.client.seat().as_slice().to_vec()
    }

    fn press(&mut self, seat: usize, direction: Direction) {
        let heading = self.client.forecast().final_heading(seat);
        let command = command_for(direction, heading, self.board().rules());
        if self.screen() == Screen::Ready {
            self.opening = Some(command);
        } else {
            self.command(seat, command);
        }
    }

    fn command(&mut self, seat: usize, command: Command) -> bool {
        self.client.seat() == Some(seat) && self.client.steer(command).is_some()
    }
}

impl ToValue for Member {
    fn to_value(&self) -> Value {
        Value::map(&[
            ("id", &self.id),
            ("name", &self.name),
            ("seat", &self.seat),
            ("ready", &self.is_ready),
            ("connected", &self.is_connected),
        ])
    }
}
