//! Which stage is on show, and the moves between stages.

use super::{Device, Event, EventKind, Frame, Room, Screen, Setup, Stage, Table, Viewer, lesson};
use crate::engine::Direction;
use crate::error::Error;
use crate::game::State;
use crate::net::{Client, Order};
use crate::replay::Recording;
use crate::value::{ToValue, Value};

/// All that one page is doing. A replay covers a room, and either covers the local game.
pub struct Session {
    /// The local game.
    pub table: Table,
    /// The open replay.
    pub viewer: Option<Viewer>,
    /// The online room.
    pub room: Option<Room>,
    /// What a room that has been left still wants of the socket.
    farewell: Vec<Order>,
    /// The rounds that win the next match.
    pub rounds: u32,
    /// Whether the screen is taller than it is wide.
    pub upright: bool,
    /// The events that the host has asked for.
    pub(super) subscribed: Vec<EventKind>,
    /// The save whose replay the viewer is running through.
    restoring: Option<Value>,
    is_in_menu: bool,
    has_switched: bool,
}

impl Session {
    /// Begins with a local game.
    pub fn new(setup: Setup, rounds: u32, upright: bool) -> Result<Self, Error> {
        Ok(Self {
            table: Table::new(setup, rounds)?,
            viewer: None,
            room: None,
            farewell: Vec::new(),
            rounds,
            upright,
            subscribed: Vec::new(),
            restoring: None,
            is_in_menu: false,
            has_switched: true,
        })
    }

    /// The stage on show.
    pub fn stage(&self) -> &dyn Stage {
        match (&self.viewer, &self.room) {
            (Some(viewer), _) => viewer,
            (None, Some(room)) => room,
            (None, None) => &self.table,
        }
    }

    /// The stage on show, to act on.
    pub fn stage_mut(&mut self) -> &mut dyn Stage {
        match (&mut self.viewer, &mut self.room) {
            (Some(viewer), _) => viewer,
            (None, Some(room)) => room,
            (None, None) => &mut self.table,
        }
    }

    /// What the page shows.
    pub fn screen(&self) -> Screen {
        if self.is_in_menu { Screen::Menu } else { self.stage().screen() }
    }

    /// Sets up a new local match in place of whatever was on show.
    pub fn start(&mut self, setup: Setup) -> Result<(), Error> {
        self.table = Table::new(setup, self.rounds)?;
        self.leave_room();
        Ok(())
    }

    /// Shows a room, in place of any other. The local game waits.
    pub fn enter_room(&mut self, client: Box<Client>) {
        self.leave_room();
        self.table.pause();
        self.room = Some(Room::new(client));
    }

    /// Gives up the seat in a room, if there is one, and shows the local game.
    pub fn leave_room(&mut self) {
        if let Some(mut room) = self.room.take() {
            room.client.leave();
            self.farewell.append(&mut room.client.take_orders());
        }
        self.show(None);
    }

    /// Passes on a message from the room. A player whose round begins must see it.
    pub fn receive(&mut self, bytes: &[u8], now: f64) {
        if self.room.as_mut().is_some_and(|room| room.receive(bytes, now)) {
            self.show(None);
        }
    }

    /// What to do with the socket, in order.
    pub fn take_orders(&mut self) -> Vec<Order> {
        let mut orders = std::mem::take(&mut self.farewell);
        if let Some(room) = &mut self.room {
            room.client.set_away(room.is_hidden || self.is_in_menu || self.viewer.is_some());
            orders.append(&mut room.client.take_orders());
        }
        orders
    }

    /// Opens or closes the menu. A game stays paused when it closes.
    pub fn set_menu(&mut self, is_open: bool) {
        self.is_in_menu = is_open;
        if is_open {
            self.stage_mut().pause();
        }
    }

    /// What the main key does: starts, resumes or plays again.
    pub fn proceed(&mut self, now: f64) -> Result<(), Error> {
        self.is_in_menu = false;
        match (&mut self.viewer, &mut self.room) {
            (Some(viewer), _) => viewer.resume(),
            (None, Some(room)) => _ = room.say_ready(),
            (None, None) => self.table.proceed(now)?,
        }
        Ok(())
    }

    /// A player presses a direction on device number `index` of its kind.
    pub fn press(&mut self, device: Device, index: usize, direction: Direction) {
        if let Some(seat) = device.seat(index, &self.stage().humans()).filter(|_| !self.is_in_menu)
        {
            self.stage_mut().press(seat, direction);
        }
    }

    /// Opens a replay from its text or its link.
    pub fn open_replay(&mut self, text: &str) -> Result<(), Error> {
        self.watch(Recording::from_text(text)?)
    }

    /// Opens the replay that teaches the duel.
    pub fn open_lesson(&mut self) -> Result<(), Error> {
        self.watch(lesson::recording()?)
    }

    /// Returns to what the replay covered.
    pub fn close_replay(&mut self) {
        self.show(None);
    }

    /// Makes the replay's game, at the tick on show, the local game.
    pub fn play_from_here(&mut self) {
        if let Some(viewer) = self.viewer.as_ref().filter(|viewer| !viewer.is_seeking()) {
            self.table =
                Table::restore(viewer.game(), self.restoring.as_ref().unwrap_or(&Value::Null));
            self.leave_room();
        }
    }

    /// Takes up a saved game, paused. A very long one arrives after some frames.
    pub fn restore(&mut self, save: Value) -> Result<(), Error> {
        self.open_replay(save.get("replay").text().unwrap_or_default())?;
        self.viewer.iter_mut().for_each(|viewer| viewer.seek(u32::MAX));
        self.restoring = Some(save);
        self.play_from_here();
        Ok(())
    }

    /// The local game, as [`Session::restore`] takes it.
    pub fn save(&self) -> Value {
        self.restoring.clone().unwrap_or_else(|| self.table.save())
    }

    /// Lets time pass.
    pub fn advance(&mut self, frame: &Frame) {
        if self.is_in_menu {
            // A host can set a game off, by handing it to a pilot, while the menu covers it.
            self.stage_mut().pause();
        }
        self.stage_mut().advance(frame);
        if self.restoring.is_some() {
            self.play_from_here();
        }
    }

    /// Whether another stage has come on since the last call, so that every cell needs painting.
    pub fn take_switch(&mut self) -> bool {
        std::mem::take(&mut self.has_switched)
    }

    /// What has happened since the last call, each marked with whether the host asked for it.
    pub fn take_events(&mut self) -> Vec<Value> {
        let mut events = self.table.take_events();
        self.room.iter_mut().for_each(|room| events.append(&mut room.take_events()));
        events.append(&mut self.stage_mut().take_events());
        let mut wanted = Vec::new();
        for Event { kind, data } in events {
            let subscribed = self.subscribed.contains(&kind);
            if subscribed || kind != EventKind::Tick {
                wanted.push(Value::map(&[
                    ("event", &kind),
                    ("data", &data),
                    ("subscribed", &subscribed),
                ]));
            }
        }
        wanted
    }

    /// All that the page shows around the board. Its cost does not grow with the snakes.
    pub fn describe(&self) -> Value {
        let stage = self.stage();
        let mut view = stage.describe();
        view.set("screen", self.screen().to_value());
        view.set("beneath", stage.screen().to_value());
        view.set("walls", stage.board().arena().walls.to_value());
        view.set("humans", stage.humans().to_value());
        view.set("state", State::outline(stage.board(), stage.seed(), &stage.pilots()).to_value());
        view
    }

    fn watch(&mut self, recording: Recording) -> Result<(), Error> {
        let viewer = Viewer::new(recording)?;
        self.table.pause();
        self.show(Some(viewer));
        Ok(())
    }

    fn show(&mut self, viewer: Option<Viewer>) {
        self.viewer = viewer;
        self.restoring = None;
        self.is_in_menu = false;
        self.has_switched = true;
    }
}
