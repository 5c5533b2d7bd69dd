//! Groups and their leaderboards: JSON over HTTP, kept in SQLite. `docs/leaderboards.md` has the
//! routes.
//!
//! A request is read by `input`, which plays its replay with the page's own scoring. `routes` then
//! runs one of the `queries` on the `database`. None of it happens on the rooms' threads.

mod database;
mod envelope;
mod flags;
mod input;
mod queries;
mod rates;
mod refusal;
mod routes;
mod schema;

pub use flags::{GroupFlags, is_database};
pub use routes::router;
