//! The kinds of local game. Each is one module, and this file only lists them.
//!
//! A [`Setup`] is classified once, when it is made. From then on the rest of the page asks its
//! [`Activity`], and never which kind it is.

pub mod campaign;
pub mod challenge;
pub mod daily;
pub mod free_play;
pub mod ladder;
mod records;
pub mod solo;
pub mod test_run;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::local::next_steps;
use super::profile::{Setting, Store};
use super::{Caption, Context, Env, LocalGame, NextStep, Setup, Title, Transition};
use crate::error::Error;
use crate::levels::{Day, Level};
use crate::options::Options;
use crate::pilot::Pilot;
use crate::scoring::{GameId, Mode};
use crate::value::Value;

/// Which kind of game a setup is, and all that follows from that.
#[derive(Clone)]
pub struct Activity {
    pub kind: Rc<dyn Kind>,
    pub title: Title,
    /// The level as it was designed, with its medals.
    pub level: Option<Rc<Level>>,
    pub hint: Option<Caption>,
    /// The campaign's world whose colours it has.
    pub world: Option<u8>,
    /// The part of a query that picks it among its mode's games, such as `level=3`.
    pub episode: Option<String>,
    /// Its date, if it is a daily challenge.
    pub day: Option<Day>,
    /// The profile's keys for its best length, for its medal and time, and for the draft it tests.
    pub score_key: Option<String>,
    pub result_key: Option<String>,
    pub draft_key: Option<String>,
    pub challenge: Option<Rc<challenge::Challenge>>,
}

impl Activity {
    fn new(kind: Rc<dyn Kind>, title: Title) -> Self {
        let (level, hint, world, episode, day, challenge) = Default::default();
        let (score_key, result_key, draft_key) = Default::default();
        Self {
            kind,
            title,
            level,
            hint,
            world,
            episode,
            day,
            score_key,
            result_key,
            draft_key,
            challenge,
        }
    }
}

/// What one kind of game does in its own way.
pub trait Kind {
    /// The days in a row that count for it.
    fn streak(&self, _env: &Env) -> Option<u32> {
        None
    }

    /// Stores what opening it gives the player.
    fn begin(&self, _env: &mut Env) {}

    /// Stores what a finished round has earned. It is called only if the round was fair.
    fn record(&self, game: &LocalGame, env: &mut Env) {
        records::store_clearing(game, records::Extras::default(), env);
    }

    /// The ways on from a finished round. The first is what the main key does.
    fn next_steps(&self, game: &LocalGame) -> Vec<NextStep> {
        next_steps::usual(game)
    }

    /// The level or the rival that comes after this round.
    fn next_game(&self, _game: &LocalGame) -> Option<Choice> {
        None
    }

    /// The game that takes its place once the phone has been turned, or midnight has passed.
    fn renewed(&self, _setup: &Setup, _context: Context) -> Option<Setup> {
        None
    }
}

/// A mode with many games, of which a parameter picks one.
pub struct Series {
    pub mode: Mode,
    pub parameter: &'static str,
    pub read: fn(&Value, Context) -> Result<Activity, Error>,
    /// The game to play if the parameter is left out.
    pub current: fn(Context) -> Activity,
}

pub const SERIES: [Series; 2] = [daily::SERIES, campaign::SERIES];

/// The kind of a game that nothing but its mode and options describe.
pub fn of_options(mode: Option<Mode>, options: &Options) -> Activity {
    of_id(GameId::of_options(options), mode, options)
}

fn of_id(id: GameId, mode: Option<Mode>, options: &Options) -> Activity {
    match id {
        GameId::Level(number) => campaign::level(number),
        GameId::Day(day) => daily::day(day),
        GameId::Rung(rung) => ladder::rung(rung),
        GameId::Rules(_) => free_play::rules(&id, mode, options),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Choice {
    Mode(Mode),
    /// A level of the campaign, from 1.
    Level(u8),
    /// The challenge of a day, counted from 1970.
    Day(u32),
    /// The match on a rung of the ladder, from 0.
    Rung(usize),
    /// A plain duel against a pilot.
    Opponent(Pilot),
    Custom,
    /// The rules of a best score.
    Query(String),
}

/// The transition that starts a game from the menu.
pub fn choose(choice: Choice, env: &mut Env) -> Result<Transition, Error> {
    Ok(Transition::Choose(choice.setup(env)?))
}

impl Choice {
    pub fn setup(self, env: &Env) -> Result<Setup, Error> {
        match self {
            Self::Mode(mode) => Ok(free_play::preset(mode, env)),
            Self::Level(number) => Setup::from_query(&format!("level={number}"), env.context()),
            Self::Day(number) => daily::setup(number, env.context()),
            Self::Rung(rung) => Ok(ladder::setup(rung)),
            Self::Opponent(pilot) => Ok(free_play::duel_against(pilot, env)),
            Self::Custom => Ok(free_play::custom_game(env)),
            Self::Query(query) => Setup::from_query(&query, env.context()),
        }
    }
}

/// What each main way in says of itself on the menu's first page.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    free_play: free_play::FreePlayProgress,
    campaign: campaign::CampaignProgress,
    ladder: ladder::LadderProgress,
    daily: daily::DailyProgress,
}

impl Progress {
    pub fn new(env: &Env) -> Self {
        let store = &env.store;
        Self {
            free_play: free_play::progress(env),
            campaign: campaign::progress(store),
            ladder: ladder::progress(store),
            daily: daily::progress(store, env.time.today()),
        }
    }
}

/// The ways into the modes that the player has not tried yet.
pub fn invitations(store: &Store) -> impl Iterator<Item = NextStep> {
    let campaign = (campaign::next_level(store) == 1).then_some(NextStep::Campaign);
    campaign.into_iter().chain((ladder::next_rung(store) == 0).then_some(NextStep::Ladder))
}

/// The game that the address asks for, or else the one last chosen.
pub fn first_game(env: &Env) -> Setup {
    let asked = env.address.setup.clone().map(|setup| free_play::with_partners(setup, env));
    asked.unwrap_or_else(|| last_chosen(env))
}

/// The game last chosen in the menu, if there is a menu.
pub fn last_chosen(env: &Env) -> Setup {
    let chosen = Setup::from_query(&env.settings.rules, env.context()).ok();
    chosen
        .map(|setup| if solo::is_own(&setup) { solo::setup(env) } else { setup })
        .filter(|_| !env.address.is_locked)
        .unwrap_or_else(|| Setup::of_mode(Mode::Solo, env.context()))
}

/// Has the next visit open with a game, unless it is only watched.
pub fn remember(setup: &Setup, env: &mut Env) {
    let query = match setup.mode {
        Some(Mode::Watch) if !setup.options.seat_pilots().contains(&Pilot::Human) => return,
        // Today's challenge would be stale by the next visit.
        Some(mode) if setup.is_bare_mode() || setup.activity.day.is_some() => {
            format!("mode={mode}")
        }
        _ => setup.to_query(),
    };
    env.choose(Setting::Rules(query));
}
