//! What the page's scripts can ask of a room; `www/js/room-core.d.ts` types and documents it.

use wasm_bindgen::prelude::*;

use super::app::App;
use super::convert::from_js;
use crate::error::Error;
use crate::net::{Client, Order, code};
use crate::play::{Room, Session};

#[wasm_bindgen]
extern "C" {
    pub type Socket;
    #[wasm_bindgen(method)]
    fn open(socket: &Socket, path: &str);
    /// A vector is copied for JavaScript, where a slice would be a view that soon goes stale.
    #[wasm_bindgen(method)]
    fn send(socket: &Socket, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn close(socket: &Socket);
    #[wasm_bindgen(method)]
    fn keep(socket: &Socket, code: &str, token: &str);
}

impl Socket {
    /// Does all that the session wants of it.
    pub fn serve(&self, session: &mut Session) {
        for order in session.take_orders() {
            match (order, &session.room) {
                (Order::Open(path), _) => self.open(&path),
                (Order::Send(bytes), _) => self.send(bytes),
                (Order::Close, _) => self.close(),
                (Order::Keep, Some(Room { client, .. })) => {
                    self.keep(client.code().unwrap_or_default(), client.token());
                }
                (Order::Keep, None) => {}
            }
        }
    }
}

#[wasm_bindgen]
pub fn read_room_code(typed: &str) -> Option<String> {
    code::read(typed)
}

#[wasm_bindgen]
impl App {
    pub fn set_socket(&self, socket: Socket) {
        let _ = self.0.socket.set(socket);
    }

    pub fn create_room(&self, rules: &JsValue, name: &str) -> Result<(), Error> {
        let rounds = self.0.session.borrow().rounds;
        self.enter(Client::create(Room::read_rules(&from_js(rules))?, rounds, name, self.0.now()))
    }

    pub fn join_room(&self, code: &str, name: &str, token: &str) -> Result<(), Error> {
        self.enter(Client::join(code, name, token, self.0.now()))
    }

    pub fn leave_room(&self) {
        self.in_room(&mut |session, _| session.leave_room());
    }

    pub fn room_opened(&self) {
        self.with_room(&mut |room, now| room.client.opened(now));
    }

    pub fn room_received(&self, bytes: &[u8]) {
        self.in_room(&mut |session, now| session.receive(bytes, now));
    }

    pub fn room_closed(&self) {
        self.with_room(&mut |room, now| room.client.closed(now));
    }

    pub fn room_poll(&self, is_hidden: bool) {
        self.with_room(&mut |room, now| {
            room.is_hidden = is_hidden;
            room.client.poll(now);
        });
    }

    pub fn room_act(&self, action: &JsValue, value: &JsValue) -> Result<(), Error> {
        let (action, value, mut result) = (from_js(action), from_js(value), Ok(()));
        self.with_room(&mut |room, _| result = room.act(&action, &value));
        result
    }

    pub fn room_replay(&self, index: usize) -> String {
        let session = self.0.session.borrow();
        session.room.as_ref().and_then(|room| room.replays.get(index).cloned()).unwrap_or_default()
    }
}

impl App {
    fn enter(&self, client: Result<Client, Error>) -> Result<(), Error> {
        let mut client = client?;
        client.poll(self.0.now());
        self.0.act(|session| session.enter_room(client));
        Ok(())
    }

    fn in_room(&self, change: &mut dyn FnMut(&mut Session, f64)) {
        if self.0.session.borrow().room.is_some() {
            self.0.act(|session| change(session, self.0.now()));
        }
    }

    fn with_room(&self, change: &mut dyn FnMut(&mut Room, f64)) {
        self.in_room(&mut |session, now| session.room.iter_mut().for_each(|it| change(it, now)));
    }
}
