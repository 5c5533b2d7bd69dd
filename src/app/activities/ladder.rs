//! The duel ladder: a match against each rival, the player's record, and its page.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::{Activity, Choice, Kind};
use crate::app::local::next_steps;
use crate::app::profile::{Achievement, Store};
use crate::app::{Env, LocalGame, NextStep, Scene, Setup, Title};
use crate::levels::ladder;
use crate::pilot::Pilot;
use crate::scoring::{GameId, Mode};

const RUNGS: usize = Pilot::RIVALS.len();

/// The match on a rung, from 0.
struct Rung(usize);

pub fn setup(rung: usize) -> Setup {
    Setup::of_options(Some(Mode::Blitz), ladder::options(rung.min(RUNGS - 1)))
}

pub fn rung(rung: usize) -> Activity {
    let activity = Activity::new(Rc::new(Rung(rung)), Title::Rival { pilot: Pilot::RIVALS[rung] });
    Activity { result_key: Some(GameId::Rung(rung).to_string()), ..activity }
}

impl Kind for Rung {
    fn record(&self, game: &LocalGame, env: &mut Env) {
        if game.tally().is_decided() {
            let (key, device) = (GameId::Rung(self.0).to_string(), env.device_record().name);
            let Achievement { wins, losses, .. } = env.store.get_fresh(&key).unwrap_or_default();
            let mut record = Achievement::default();
            if game.tally().is_won_by(0) {
                record.wins = wins.next_share(&device);
            } else {
                record.losses = losses.next_share(&device);
            }
            env.store.merge(&key, &record);
            // The next visit goes on to the next rival.
            if self.next_game(game).is_some() && env.settings.rules == game.setup().to_query() {
                super::remember(&setup(self.0 + 1), env);
            }
        }
    }

    fn next_steps(&self, game: &LocalGame) -> Vec<NextStep> {
        let next = self.next_game(game).map(|_| NextStep::NextRival);
        next.into_iter().chain(next_steps::usual(game)).collect()
    }

    fn next_game(&self, game: &LocalGame) -> Option<Choice> {
        let has_won = game.is_fair() && game.tally().is_won_by(0);
        (has_won && self.0 + 1 < RUNGS).then(|| Choice::Rung(self.0 + 1))
    }
}

fn record(rung: usize, store: &Store) -> Achievement {
    store.get(&GameId::Rung(rung).to_string()).unwrap_or_default()
}

pub fn is_beaten(rung: usize, store: &Store) -> bool {
    record(rung, store).wins.total() > 0
}

/// The highest rung that is open: the one above the best rival beaten.
pub fn next_rung(store: &Store) -> usize {
    (0..RUNGS - 1).rfind(|&rung| is_beaten(rung, store)).map_or(0, |rung| rung + 1)
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LadderProgress {
    next_rung: usize,
    rivals: usize,
    beaten: usize,
}

pub fn progress(store: &Store) -> LadderProgress {
    let beaten = (0..RUNGS).filter(|&rung| is_beaten(rung, store)).count();
    LadderProgress { next_rung: next_rung(store), rivals: RUNGS, beaten }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RivalView {
    pilot: Pilot,
    /// The text of the map that it plays on.
    rows: Option<String>,
    wins: u32,
    losses: u32,
    is_open: bool,
    is_next: bool,
}

/// Every rung, from the lowest.
pub fn rivals(store: &Store) -> Vec<RivalView> {
    let next = next_rung(store);
    let view = |(rung, pilot)| {
        let Achievement { wins, losses, .. } = record(rung, store);
        let rows = ladder::options(rung).map.map(|map| map.to_string());
        RivalView {
            pilot,
            rows,
            wins: wins.total(),
            losses: losses.total(),
            is_open: rung <= next,
            is_next: rung == next,
        }
    };
    Pilot::RIVALS.into_iter().enumerate().map(view).collect()
}
