//! Online rooms: the messages, the room that decides, and the client that predicts.
//!
//! Nothing here has a socket or a clock. Bytes and the time are passed in, so the page, the server
//! and a simulated network all run the same code. `docs/protocol.md` describes the protocol.

mod client;
pub mod code;
mod hash;
mod lobby;
mod notice;
mod plan;
mod refusal;
mod request;
mod room;
mod rules;
mod timing;
mod wire;

pub use client::{Client, Order, Status};
pub use hash::state_hash;
pub use lobby::{Lobby, MAX_MEMBERS, Member, Player};
pub use notice::Notice;
pub use plan::Move;
pub use refusal::Refusal;
pub use request::{Hello, Request, VERSION};
pub use room::{Connection, Counts, Delivery, Room, RoomLimits};
pub use rules::check_rules;
pub use timing::{GRACE, PATIENCE, PROBE_WAIT, SEAT_KEPT, SILENCE, Schedule};
