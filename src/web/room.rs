//! A room's exports, and the page's socket; `www/js/room-core.d.ts` types and documents them.

use wasm_bindgen::prelude::*;

use super::app::App;
use super::convert::from_js;
use crate::error::Error;
use crate::net::{Order, code};
use crate::play::{Room, Session, act_on_room};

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

    pub fn room_act(&self, action: &JsValue, value: &JsValue) -> Result<(), Error> {
        let (action, value) = (from_js(action), from_js(value));
        self.0.act(|session| act_on_room(session, &action, &value, self.0.now()))
    }

    pub fn room_received(&self, bytes: &[u8]) {
        self.0.act(|session| session.receive(bytes, self.0.now()));
    }
}
