//! Online rooms: the messages, the room that decides, and the client that predicts.
//!
//! Nothing here has a socket or a clock. Bytes and the time are passed in, so the page, the server
//! and a simulated network all run the same code. `docs/online.md` describes the protocol.

mod client;
pub mod code;
mod notice;
mod plan;
mod refusal;
mod request;
mod room;
mod terms;
mod wire;

pub use client::{Client, Forecast, Order, Status};
pub use notice::{Lobby, MOST_MEMBERS, Member, Notice};
pub use plan::Move;
pub use refusal::Refusal;
pub use request::{Hello, Request, VERSION};
pub use room::{Connection, Counts, Delivery, Room, RoomLimits};
pub use terms::{GRACE, MOST_ROUNDS, PATIENCE, Schedule, check_rules, state_hash};
