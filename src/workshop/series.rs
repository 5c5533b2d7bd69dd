//! Many games, which may be played in any order and side by side.

use super::setup::seated;
use super::{Ending, Match, Played, Player, Setup};
use crate::error::Error;
use crate::levels::ladder;
use crate::options::Options;
use crate::pilot::Pilot;

/// The games behind a score.
const SEEDS: u32 = 100;
/// The games against each rival of the ladder. Winning most of them climbs a rung.
const GAMES_PER_RUNG: u32 = 9;

pub struct Series {
    pub(super) options: Options,
    fixtures: Vec<Fixture>,
    results: Vec<Option<Played>>,
}

pub(super) struct Fixture {
    pub seed: u32,
    /// Who plays, if not those of the series' options.
    pub players: Option<[Player; 2]>,
}

impl Series {
    pub(super) fn new(options: Options, fixtures: Vec<Fixture>) -> Self {
        Self { options, results: vec![None; fixtures.len()], fixtures }
    }

    /// The seeds from 1 to 100, so that every version of a bot meets the same games.
    pub fn of_seeds(setup: &Setup) -> Result<Self, Error> {
        Ok(Self::counting(setup.options()?, SEEDS))
    }

    /// A bot's games against the rival on a rung, from 0. None above the top.
    pub fn of_rung(rung: usize, name: &str) -> Option<Self> {
        let bot = [Player { pilot: Pilot::Bot, name: name.into() }];
        (rung < Pilot::RIVALS.len())
            .then(|| Self::counting(seated(ladder::options(rung), &bot), GAMES_PER_RUNG))
    }

    fn counting(options: Options, seeds: u32) -> Self {
        Self::new(options, (1..=seeds).map(|seed| Fixture { seed, players: None }).collect())
    }

    pub fn games(&self) -> usize {
        self.fixtures.len()
    }

    /// Starts a game. One that has been played goes as it did.
    pub fn start(&self, game: usize) -> Result<Match, Error> {
        if let Some(played) = &self.results[game] {
            return Match::again(played);
        }
        let Fixture { seed, players } = &self.fixtures[game];
        let options = Options { seed: Some(*seed), ..self.options.clone() };
        Match::new(match players {
            Some(players) => seated(options, players),
            None => options,
        })
    }

    /// Takes a game's result, if it has ended.
    pub fn record(&mut self, game: usize, played: &Match) {
        self.results[game] = played.played();
    }

    /// The numbers of the games that have no result yet.
    pub fn unplayed(&self) -> Vec<usize> {
        (0..self.games()).filter(|&game| self.results[game].is_none()).collect()
    }

    /// A game's result as JSON, for [`Series::restore`].
    pub fn saved(&self, game: usize) -> Option<String> {
        serde_json::to_string(self.results[game].as_ref()?).ok()
    }

    /// Takes back a saved result. One that cannot be read leaves its game to be played again.
    pub fn restore(&mut self, game: usize, saved: &str) {
        if let Some(result) = self.results.get_mut(game) {
            *result = serde_json::from_str(saved).ok();
        }
    }

    /// The games that have been played, by their numbers.
    pub(super) fn endings(&self) -> impl Iterator<Item = (usize, &Ending)> {
        self.results.iter().enumerate().filter_map(|(game, it)| Some((game, &it.as_ref()?.ending)))
    }
}
