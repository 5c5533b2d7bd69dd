//! An online room on the page: as a scene, as something to act on, and as a view.

mod actions;
mod room;
mod view;

use actions::work_socket;
pub use actions::{
    RoomAction, SocketOrder, act, ask_for_tokens, get_ready, open_link, receive, serve,
};
pub use room::Room;
pub use view::RoomView;
