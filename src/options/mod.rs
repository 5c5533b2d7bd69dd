//! The options of a game, and the one parser that the library, addresses, messages, menus and the
//! server all use.

mod check;
mod mode;
mod parse;
mod query;

pub use mode::Mode;
pub use query::query_entries;

use crate::engine::{Collisions, Position, Speed, Walls};
use crate::pilot::Pilot;

/// What to play. Change the fields of [`Options::default`], or parse an address's query.
///
/// ```
/// use crosstail::{Options, Walls};
///
/// let mut options = Options::default();
/// options.players = 2;
/// options.walls = Walls::Solid;
/// assert_eq!(options, "players=2&walls=solid".parse()?);
/// # Ok::<(), crosstail::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// From 1 to 4; 1 by default.
    pub players: u8,
    /// A team number for each seat, making two teams or more. By default seat n is team n.
    pub teams: Option<Vec<u8>>,
    /// From 6 to 128; 48 by default.
    pub width: u8,
    /// From 6 to 128; 32 by default.
    pub height: u8,
    /// [`Walls::Wrap`] by default.
    pub walls: Walls,
    /// [`Collisions::Own`] by default.
    pub collisions: Collisions,
    /// Whether a snake may swap head and tail; not by default.
    pub reverse: bool,
    /// [`Speed::Ramp`] by default.
    pub speed: Speed,
    /// Decides where the beans fall. By default the system draws one.
    pub seed: Option<u32>,
    /// Who steers each seat. By default, humans.
    pub pilots: Option<Vec<Pilot>>,
    /// A start of one's own, instead of the standard one.
    pub position: Option<Position>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            players: 1,
            teams: None,
            width: 48,
            height: 32,
            walls: Walls::Wrap,
            collisions: Collisions::Own,
            reverse: false,
            speed: Speed::Ramp,
            seed: None,
            pilots: None,
            position: None,
        }
    }
}

impl Options {
    /// Each seat's team, with the default filled in.
    pub(crate) fn seat_teams(&self) -> Vec<u8> {
        self.teams.clone().unwrap_or_else(|| (0..self.players).collect())
    }

    /// Each seat's pilot, with the default filled in.
    pub(crate) fn seat_pilots(&self) -> Vec<Pilot> {
        self.pilots.clone().unwrap_or_else(|| vec![Pilot::Human; self.players.into()])
    }
}
