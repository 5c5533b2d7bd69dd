//! Free play: the presets, the custom game, and any other rules. Each set of rules has its best.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::{Activity, Choice, Kind, daily, solo};
use crate::app::local::next_steps;
use crate::app::menu::{Paging, Summary};
use crate::app::profile::{Achievement, EASED, Score, Setting, Settings, Store};
use crate::app::{Context, Device, Env, LocalGame, NextStep, RuleEdit, Scene, Setup, Title, share};
use crate::error::Error;
use crate::options::Options;
use crate::pilot::Pilot;
use crate::scoring::{GameId, Mode, has_goal};

/// The colleague of each player at one touch screen, which has only two halves.
const PARTNER: Pilot = Pilot::Careful;

struct FreePlay;

pub fn rules(id: &GameId, mode: Option<Mode>, options: &Options) -> Activity {
    let title = match Mode::of_rules(options, mode) {
        _ if !options.title.is_empty() => Title::Given { text: options.title.clone() },
        // Watch mode becomes Classic once a person takes over.
        Some(Mode::Watch) if options.seat_pilots() == [Pilot::Human] => {
            Title::Mode { mode: Mode::Classic }
        }
        preset => preset.map_or(Title::Custom, |mode| Title::Mode { mode }),
    };
    // Only a lone snake from the usual start has a best: its time if it has a goal, or its length.
    let key = (options.players == 1 && options.position.is_none()).then(|| id.to_string());
    let (score_key, result_key) = if has_goal(options) { (None, key) } else { (key, None) };
    Activity { score_key, result_key, ..Activity::new(Rc::new(FreePlay), title) }
}

impl Kind for FreePlay {
    fn next_steps(&self, game: &LocalGame) -> Vec<NextStep> {
        let mut steps = next_steps::usual(game);
        if self.next_game(game).is_some() {
            steps.insert(1, NextStep::NextRival);
        }
        steps
    }

    /// The next pilot up, for a person who has just won a match against one.
    fn next_game(&self, game: &LocalGame) -> Option<Choice> {
        let [Pilot::Human, beaten] = game.pilots()[..] else { return None };
        let next = Settings::PILOTS.into_iter().skip_while(|&pilot| pilot != beaten).nth(1);
        next.filter(|_| game.tally().is_won_by(0)).map(Choice::Opponent)
    }

    /// Solo's board turns with the screen.
    fn renewed(&self, setup: &Setup, context: Context) -> Option<Setup> {
        let Options { width, height, ref position, .. } = setup.options;
        // A start of one's own may not fit the turned board.
        let turns =
            setup.follows_context && (height > width) != context.upright && position.is_none();
        turns.then(|| {
            setup.with_options(Options { width: height, height: width, ..setup.options.clone() })
        })
    }
}

/// A mode as the menu offers it, with pilots where the player's device or settings call for them.
pub fn preset(mode: Mode, env: &Env) -> Setup {
    match mode {
        Mode::Solo => solo::setup(env),
        Mode::Watch => with_pilots(mode, &[env.settings.autopilot], env),
        _ => with_partners(Setup::of_mode(mode, env.context()), env),
    }
}

/// On a touch screen, Teams gives its two players a pilot each, unless its seats were chosen.
pub fn with_partners(setup: Setup, env: &Env) -> Setup {
    let Options { pilots, teams, .. } = &setup.options;
    let is_unseated = pilots.is_none() && *teams == Mode::Teams.options(false).teams;
    if setup.mode != Some(Mode::Teams) || env.device != Device::Touch || !is_unseated {
        return setup;
    }
    let pilots = Some(vec![Pilot::Human, PARTNER, PARTNER, Pilot::Human]);
    setup.with_options(Options { pilots, ..setup.options.clone() })
}

pub fn duel_against(pilot: Pilot, env: &Env) -> Setup {
    with_pilots(Mode::Duel, &[Pilot::Human, pilot], env)
}

fn with_pilots(mode: Mode, pilots: &[Pilot], env: &Env) -> Setup {
    let options = Options { pilots: Some(pilots.into()), ..mode.options(env.window.is_upright()) };
    Setup::of_options(Some(mode), options)
}

pub fn custom_game(env: &Env) -> Setup {
    let setup = Setup::from_query(&env.settings.custom, env.context());
    setup.unwrap_or_else(|_| Setup::of_mode(Mode::Solo, env.context()))
}

pub fn edit_custom_game(edit: &RuleEdit, env: &mut Env) -> Result<(), Error> {
    let mut setup = custom_game(env);
    edit.apply(&mut setup.options, &mut setup.rounds)?;
    store_custom_game(&setup, env);
    Ok(())
}

pub fn store_custom_game(setup: &Setup, env: &mut Env) {
    env.choose(Setting::Custom(setup.to_query()));
}

/// The best length under a key. Solo's two shapes share theirs.
pub fn best_score(key: &str, store: &Store) -> u32 {
    let score = |key: &str| store.get(key).map_or(0, |Score(length)| length);
    let prefix = if key.starts_with(EASED) { EASED } else { "" };
    let solo = [false, true].map(|upright| [prefix, &key_of(Mode::Solo, upright)].concat());
    match solo.iter().any(|it| it == key) {
        true => score(&solo[0]).max(score(&solo[1])),
        false => score(key),
    }
}

fn key_of(mode: Mode, upright: bool) -> String {
    GameId::of_options(&mode.options(upright)).to_string()
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FreePlayProgress {
    solo_best: u32,
    /// In ms.
    race_best: Option<u32>,
}

pub fn progress(env: &Env) -> FreePlayProgress {
    FreePlayProgress {
        solo_best: solo::setup(env)
            .activity
            .score_key
            .map_or(0, |key| best_score(&key, &env.store)),
        race_best: env
            .store
            .get::<Achievement>(&key_of(Mode::Race, false))
            .and_then(|it| it.time()),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Best {
    title: Title,
    summary: Option<Summary>,
    /// What plays those rules again; null if nothing does.
    query: Option<String>,
    /// Cells, or ms.
    value: u32,
    is_time: bool,
    is_eased: bool,
    /// The key with which the run is sent, while it is kept.
    send: Option<String>,
}

/// A page of the best times under each set of rules that is no level and no day, and then of the
/// best lengths, highest first. Eased ones follow the others.
pub fn bests(page: usize, env: &Env) -> (Vec<Best>, Paging) {
    let timed = ["rules:", "eased:rules:"].map(|prefix| env.store.index::<Achievement>(prefix, ""));
    let timed = timed.iter().flat_map(|index| index.iter());
    let ranked = env.store.ranked::<Score>("", "");
    let (eased, mut lengths): (Vec<_>, _) =
        ranked.into_iter().partition(|it| it.starts_with(EASED));
    lengths.extend(eased);
    let keys = timed.map(|(key, _)| (key, true)).chain(lengths.iter().map(|key| (key, false)));
    let (keys, paging) = Paging::cut(keys.collect(), page);
    (keys.into_iter().filter_map(|(key, is_time)| best(key, is_time, env)).collect(), paging)
}

fn best(key: &str, is_time: bool, env: &Env) -> Option<Best> {
    let (value, send) = match is_time {
        true => {
            (env.store.get::<Achievement>(key)?.time()?, share::sendable(key.into(), &env.store))
        }
        false => (env.store.get::<Score>(key)?.0, None),
    };
    let (is_eased, key) = key.strip_prefix(EASED).map_or((false, key), |key| (true, key));
    let query = key.strip_prefix("rules:").map(|rules| format!("mode=classic&{rules}"));
    let setup = query.and_then(|query| Setup::from_query(&query, env.context()).ok());
    let setup = setup.map(|Setup { mode, options, .. }| {
        Setup::of_options(Mode::of_rules(&options, mode).or(mode), options)
    });
    // A later release may have rules that this one does not know. The score is the player's.
    let unknown =
        || daily::plain_day(key).map_or_else(|| Title::Given { text: key.into() }, daily::title);
    let (summary, query) =
        setup.as_ref().map(|it| (Summary::of(&it.options), it.to_query())).unzip();
    Some(Best {
        title: setup.map_or_else(unknown, |it| it.activity.title),
        summary,
        query,
        value,
        is_time,
        is_eased,
        send,
    })
}
