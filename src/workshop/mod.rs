//! The bot workshop, without a browser. `docs/bots.md` is its manual.
//!
//! No bot's code runs here. A [`Match`] says which seats it waits for and what they see, and the
//! page brings back their answers from its sandbox.

mod bot;
mod film;
mod matches;
mod roster;
mod score;
mod screen;
mod series;
mod setup;
mod shelf;
mod tournament;
mod way_out;

pub use bot::{Bot, BotError, MOST_CODE};
pub use matches::{Ending, Fault, Forfeit, MOST_TICKS, Match, Played, Stop, Verdict};
pub use roster::{MOST_ENTRANTS, Roster};
pub use score::{Measure, Score};
pub use screen::{Screen, ScreenView};
pub use series::Series;
pub use setup::{Catalogue, GameChoice, Player, Setup};
pub use shelf::{Shelf, ShelfEntry};
pub use tournament::{Pairing, Standing, Table, Tournament};
pub use way_out::WayOut;
