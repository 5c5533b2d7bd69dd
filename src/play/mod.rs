//! A visit to the page: games in time, their screens, and what is kept afterwards.
//!
//! Time and input are passed in, so all of it runs without a browser.

mod address;
mod controls;
mod event;
mod lesson;
mod message;
pub mod profile;
mod room;
mod room_action;
mod save;
mod session;
mod setup;
mod stage;
mod table;
mod tally;
mod timestep;
mod viewer;

pub use address::Address;
pub use controls::Device;
pub use event::{Event, EventKind};
pub use message::answer;
pub use room::Room;
pub use room_action::act_on_room;
pub use session::Session;
pub use setup::Setup;
pub use stage::{Frame, Screen, Stage};
pub use table::Table;
pub use viewer::Viewer;
