//! What the menu shows of how far the player has come.

use serde::Serialize;
use ts_rs::TS;

use super::{Summary, Title, Words};
use crate::ladder;
use crate::levels::{Day, Medal, campaign};
use crate::paint::{PageColours, Palette, Style};
use crate::pilot::Pilot;
use crate::play::profile::{Entry, Part, Profile, highest_first};
use crate::play::setup::{day_key, level_key};
use crate::play::{Context, Mode, Setup};

/// The page of scores lists so many of each kind.
const MOST_BESTS: usize = 1000;

/// What each main way in says of itself.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    solo_best: u32,
    /// In ms.
    race_best: Option<u32>,
    next_level: u8,
    levels: u8,
    cleared: usize,
    next_rung: usize,
    rivals: usize,
    /// How many of them have been beaten.
    beaten: usize,
    today: String,
    today_medal: Option<Medal>,
    streak: u32,
}

/// A level of the campaign.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelView {
    number: u8,
    world: u8,
    name: Words,
    /// Its map's text.
    rows: String,
    medal: Option<Medal>,
    /// The best, in ms.
    time: Option<u32>,
    is_open: bool,
    is_next: bool,
    is_duel: bool,
}

/// A rung of the ladder.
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

/// A month of daily challenges.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Calendar {
    days: Vec<DayView>,
    streak: u32,
    has_earlier: bool,
    has_later: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct DayView {
    /// Counted from 1970.
    number: u32,
    medal: Option<Medal>,
    is_today: bool,
    is_future: bool,
}

/// A best length or time.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Best {
    title: Title,
    summary: Option<Summary>,
    /// What plays those rules again; null if nothing does.
    query: Option<String>,
    /// Cells, or ms.
    value: u32,
}

impl Progress {
    /// Sums a profile up.
    pub fn of(profile: &Profile, context: Context) -> Self {
        let race = Setup::of_mode(Mode::Race, context).result_key();
        let rivals = Pilot::RIVALS.len();
        Self {
            solo_best: profile.best_score(&Setup::of_mode(Mode::Solo, context)),
            race_best: race.and_then(|key| profile.achievement(&key)?.time()),
            next_level: context.next_level,
            levels: campaign::COUNT,
            cleared: (1..=campaign::COUNT).filter_map(|number| profile.level_medal(number)).count(),
            next_rung: profile.next_rung(),
            rivals,
            beaten: (0..rivals).filter(|&rung| profile.record_against(rung).wins > 0).count(),
            today: context.today.to_string(),
            today_medal: day_medal(profile, context.today),
            streak: profile.streak(context.today),
        }
    }
}

/// Every level.
pub fn levels(profile: &Profile) -> Vec<LevelView> {
    let view = |number| {
        let level = campaign::level(number)?;
        Some(LevelView {
            number,
            world: campaign::world(number),
            name: Words::new(&level.options.title, &level.title_zh),
            rows: level.options.map.as_ref()?.to_string(),
            medal: profile.level_medal(number),
            time: profile.achievement(&level_key(number)).and_then(|best| best.time()),
            is_open: profile.is_level_open(number),
            is_next: number == profile.next_level(),
            is_duel: level.options.players > 1,
        })
    };
    (1..=campaign::COUNT).filter_map(view).collect()
}

/// The colours that each world has, in a style.
pub fn world_colours(style: &Style) -> Vec<PageColours> {
    let worlds = 0..=campaign::world(campaign::COUNT);
    worlds.map(|it| Palette::new(&Style { world: Some(it), ..style.clone() }).page()).collect()
}

/// Every rung, from the lowest.
pub fn rivals(profile: &Profile) -> Vec<RivalView> {
    let view = |(rung, &pilot): (usize, &Pilot)| {
        let record = profile.record_against(rung);
        RivalView {
            pilot,
            rows: ladder::options(rung).map.map(|map| map.to_string()),
            wins: record.wins,
            losses: record.losses,
            is_open: rung <= profile.next_rung(),
            is_next: rung == profile.next_rung(),
        }
    };
    Pilot::RIVALS.iter().enumerate().map(view).collect()
}

impl Calendar {
    /// The month in which the day `month` lies.
    pub fn of(profile: &Profile, today: Day, month: Day) -> Self {
        let first = month.first_of_month();
        let is_in_month = |&number: &u32| Day::new(number).first_of_month() == first;
        let days = (first.number()..).take(31).filter(is_in_month);
        let view = |number| DayView {
            number,
            medal: day_medal(profile, Day::new(number)),
            is_today: number == today.number(),
            is_future: number > today.number(),
        };
        Self {
            days: days.map(view).collect(),
            streak: profile.streak(today),
            has_earlier: first.number() > 0,
            has_later: first < today.first_of_month(),
        }
    }
}

fn day_medal(profile: &Profile, day: Day) -> Option<Medal> {
    profile.achievement(&day_key(day))?.medal
}

/// The best lengths, highest first.
pub fn best_lengths(profile: &Profile, context: Context) -> Vec<Best> {
    let scores = profile.part(Part::Scores).map(|(key, _)| (key, profile.score(key))).collect();
    let scores = highest_first(scores, |&(_, score)| score);
    scores.into_iter().take(MOST_BESTS).map(|(key, score)| best(key, score, context)).collect()
}

/// The best times under each set of rules that is no level and no day.
pub fn best_times(profile: &Profile, context: Context) -> Vec<Best> {
    let times = profile.part(Part::Results).filter_map(|(key, entry)| match entry {
        Entry::Achievement(it) if key.starts_with("rules:") => Some(best(key, it.time()?, context)),
        _ => None,
    });
    times.take(MOST_BESTS).collect()
}

fn best(key: &str, value: u32, context: Context) -> Best {
    let query = key.strip_prefix("rules:").map(|rules| format!("mode=classic&{rules}"));
    match query.and_then(|query| Setup::from_query(&query, context).ok()) {
        Some(setup) => {
            let setup = Setup { mode: setup.preset_in_force().or(setup.mode), ..setup };
            let (summary, query) = (Some(Summary::of(&setup.options)), Some(setup.to_query()));
            Best { title: Title::of(&setup), summary, query, value }
        }
        None => {
            // A later release may have rules that this one does not know. The score is the player's.
            let day = key.strip_prefix("daily:").and_then(|day| day.parse().ok());
            let title = day.map_or_else(|| Title::Given { text: key.into() }, Title::of_plain_day);
            Best { title, summary: None, query: None, value }
        }
    }
}
