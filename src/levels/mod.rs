//! Levels: games with a map, a goal and medals, from the campaign, the calendar or a file.

pub mod campaign;
pub mod daily;
mod day;
mod file;
pub mod ladder;
mod medals;

pub use day::Day;
pub use file::{LevelError, MOST_BYTES};
pub use medals::{Measure, Medal, Medals};

use crate::engine::{Board, Outcome};
use crate::options::Options;

/// A game to be won from seat 0. It parses from its file, and displays as it.
///
/// It may be an unfinished draft: the map's faults are found only when a game starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// The map, the rules and the title. With a seed, every try meets the same beans.
    pub options: Options,
    /// What silver and gold take. Without them, a win is bronze.
    pub medals: Option<Medals>,
    /// The title in Chinese, or nothing.
    pub title_zh: String,
    /// One line that names the level's idea, or nothing.
    pub hint: String,
    /// The hint in Chinese, or nothing.
    pub hint_zh: String,
}

impl Level {
    /// The title and the hint in other languages, by language tag, as far as the file gives them.
    pub fn translations(&self) -> [(&'static str, &str, &str); 1] {
        [("zh", &self.title_zh, &self.hint_zh)]
    }

    /// What a game of this level has earned: nothing until seat 0 has won it.
    pub fn medal(&self, board: &Board) -> Option<Medal> {
        let is_ours = |team| team == board.rules().teams[0];
        let has_won = board.outcome() == Some(Outcome::Won) && board.winner().is_none_or(is_ours);
        let earned = |medals: Medals| medals.earned(medals.measure.of(board));
        has_won.then(|| self.medals.map_or(Medal::Bronze, earned))
    }
}
