//! The campaign: its levels as games, which of them are open, and their page.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::records::{Extras, store_clearing};
use super::{Activity, Choice, Kind, Series};
use crate::app::local::next_steps;
use crate::app::profile::{Achievement, EASED, Store};
use crate::app::{Caption, Env, LocalGame, NextStep, Setup, Title, share};
use crate::levels::Medal;
use crate::levels::campaign::{self, COUNT};
use crate::paint::{PageColours, Palette, Style};
use crate::scoring::{GameId, Mode};

/// So many levels that are not cleared are open at once, so that a hard one blocks nothing.
const OPEN_LEVELS: usize = 3;

pub const SERIES: Series = Series {
    mode: Mode::Campaign,
    parameter: "level",
    read: |value, _| Ok(level(value.within("level", 1, COUNT.into())? as u8)),
    current: |context| level(context.next_level),
};

/// A level, counted from 1.
struct CampaignLevel(u8);

pub fn level(number: u8) -> Activity {
    Activity {
        level: campaign::level(number).map(Rc::new),
        hint: Some(Caption::built_in(format!("level{number}Hint"))),
        world: Some(campaign::world(number)),
        episode: Some(format!("level={number}")),
        result_key: Some(GameId::Level(number).to_string()),
        ..Activity::new(Rc::new(CampaignLevel(number)), Title::Level { number })
    }
}

impl Kind for CampaignLevel {
    fn record(&self, game: &LocalGame, env: &mut Env) {
        store_clearing(game, Extras { ghost_lasts: true, ..Extras::default() }, env);
        // The next visit goes on to another level.
        if game.medal().is_some() && env.settings.rules == game.setup().to_query() {
            super::remember(&Setup::of_mode(Mode::Campaign, env.context()), env);
        }
    }

    fn next_steps(&self, game: &LocalGame) -> Vec<NextStep> {
        let next = self.next_game(game).map(|_| NextStep::NextLevel);
        next.into_iter().chain(next_steps::usual(game)).collect()
    }

    fn next_game(&self, game: &LocalGame) -> Option<Choice> {
        (game.medal().is_some() && self.0 < COUNT).then(|| Choice::Level(self.0 + 1))
    }
}

fn medal(number: u8, store: &Store) -> Option<Medal> {
    store.get::<Achievement>(&GameId::Level(number).to_string())?.medal
}

fn uncleared(store: &Store) -> impl Iterator<Item = u8> {
    (1..=COUNT).filter(|&number| medal(number, store).is_none())
}

pub fn is_world_cleared(world: u8, store: &Store) -> bool {
    let mut own = (1..=COUNT).filter(|&number| campaign::world(number) == world);
    own.all(|number| medal(number, store).is_some())
}

/// The stars of all the player's medals, and the most that there can be.
pub fn stars(store: &Store) -> (usize, usize) {
    let of = |medal| match medal {
        Medal::Bronze => 1,
        Medal::Silver => 2,
        Medal::Gold => 3,
    };
    let earned = (1..=COUNT).filter_map(|number| medal(number, store)).map(of).sum();
    (earned, usize::from(COUNT) * of(Medal::Gold))
}

/// The first level that has not been cleared, or else the last.
pub fn next_level(store: &Store) -> u8 {
    uncleared(store).next().unwrap_or(COUNT)
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CampaignProgress {
    next_level: u8,
    levels: u8,
    cleared: usize,
}

pub fn progress(store: &Store) -> CampaignProgress {
    let cleared = usize::from(COUNT) - uncleared(store).count();
    CampaignProgress { next_level: next_level(store), levels: COUNT, cleared }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelView {
    number: u8,
    world: u8,
    /// Its map's text.
    rows: String,
    medal: Option<Medal>,
    /// The best, in ms.
    time: Option<u32>,
    /// Whether that is an eased run's, as there is no other.
    is_eased: bool,
    /// The key with which its best run is sent, while that is kept.
    send: Option<String>,
    is_open: bool,
    is_next: bool,
    is_duel: bool,
}

pub fn levels(store: &Store) -> Vec<LevelView> {
    let (next, last_open) = (next_level(store), uncleared(store).nth(OPEN_LEVELS - 1));
    let view = |number| {
        let (id, is_cleared) = (GameId::Level(number), |near| medal(near, store).is_some());
        let options = id.level()?.options;
        let time = |key: &str| store.get::<Achievement>(key)?.time();
        let is_eased = time(&id.to_string()).is_none();
        let key = format!("{}{id}", if is_eased { EASED } else { "" });
        Some(LevelView {
            number,
            world: campaign::world(number),
            rows: options.map?.to_string(),
            medal: medal(number, store),
            time: time(&key),
            is_eased,
            send: share::sendable(key, store),
            // A link can lead to any level, and whoever clears it may go on from there.
            is_open: number <= last_open.unwrap_or(COUNT) || (number - 1..=number).any(is_cleared),
            is_next: number == next,
            is_duel: options.players > 1,
        })
    };
    (1..=COUNT).filter_map(view).collect()
}

/// The colours that each world has, in a style.
pub fn world_colours(style: &Style) -> Vec<PageColours> {
    let worlds = 0..=campaign::world(COUNT);
    worlds.map(|it| Palette::new(&Style { world: Some(it), ..style.clone() }).page()).collect()
}
