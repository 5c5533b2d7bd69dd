//! A game in progress, in the form that survives a reload.

use super::profile::MAX_ROUNDS;
use super::tally::Tally;
use super::{Screen, Setup, Stage, Table};
use crate::game::Game;
use crate::options::Mode;
use crate::value::Value;

impl Table {
    /// What to store: null if there is nothing to come back to.
    pub fn save(&self) -> Value {
        let board = self.board();
        let is_in_round = board.tick() > 0 && board.outcome().is_none();
        let is_in_match = self.tally.wins != [0; _] && !self.tally.is_decided();
        if self.setup.mode == Mode::Watch || !is_in_round && !is_in_match {
            return Value::Null;
        }
        let mut save = Value::map(&[
            ("replay", &self.replay()),
            ("query", &self.setup.to_query()),
            ("day", &self.setup.day),
            ("wins", &self.tally.wins.to_vec()),
            ("rounds", &self.tally.rounds),
            ("score", &self.score),
            ("assisted", &self.assisted),
        ]);
        if self.screen() == Screen::Playing && self.humans().is_empty() {
            save.set("running", Value::Bool(true));
        }
        save
    }

    /// Takes up `game`, paused, in the circumstances that `save` describes. With a null save, as
    /// for a game from a replay, it sets no best score, and further rounds have its rules.
    pub(super) fn restore(game: Game, save: &Value) -> Self {
        let query = save.get("query");
        let saved_setup = query.text().and_then(|_| Setup::strict(query, Mode::Solo, false).ok());
        let mut setup = saved_setup.unwrap_or_else(|| {
            let mut options = game.recording().options().clone();
            (options.seed, options.pilots) = (None, Some(game.pilots().to_vec()));
            let mode = if options.players == 1 { Mode::Classic } else { Mode::Duel };
            Setup { mode, options, day: None }
        });
        setup.day = save.get("day").whole();
        let mut tally =
            Tally::first_to(save.get("rounds").within("rounds", 1, MAX_ROUNDS).unwrap_or(1));
        for (wins, saved) in tally.wins.iter_mut().zip(save.get("wins").items().unwrap_or_default())
        {
            *wins = saved.whole().unwrap_or(0).min(MAX_ROUNDS);
        }
        let mut table = Self::paused(setup, game, tally);
        table.score = save.get("score").whole();
        table.assisted = save.get("assisted").flag().unwrap_or(true);
        // Nobody may be there to resume a game of pilots, as in a page that shows one off.
        if save.get("running").flag() == Some(true) && table.humans().is_empty() {
            table.resume();
        }
        table
    }
}
