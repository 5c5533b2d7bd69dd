//! The daily challenge: a day as a game, the streak, and the calendar.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::records::{Extras, store_clearing};
use super::{Activity, Kind, Series};
use crate::app::local::next_steps;
use crate::app::profile::{Achievement, Store};
use crate::app::{Caption, Context, Env, LocalGame, NextStep, Setup, Time, Title};
use crate::error::{Error, Expected};
use crate::levels::{Day, Medal, daily};
use crate::options::query_entries;
use crate::scoring::{GameId, Mode};

/// A challenge that is finished this many ms after midnight still counts for its day.
const GRACE: f64 = 600_000.0;

pub const SERIES: Series = Series {
    mode: Mode::Daily,
    parameter: "day",
    read: |value, context| {
        let given = value.text().and_then(|text| text.parse().ok());
        let refusal = Error::bad_value("day", "a date that has begun, such as 2026-12-01");
        given
            .filter(|&it| it <= context.latest_day)
            .map(day)
            .ok_or(refusal.expecting(Expected::Date, &[]))
    },
    current: |context| day(context.today),
};

struct Daily(Day);

pub fn day(day: Day) -> Activity {
    Activity {
        level: Some(daily::challenge(day).into()),
        hint: Some(Caption::built_in(format!("weekday{}Hint", day.weekday()))),
        episode: Some(format!("day={day}")),
        day: Some(day),
        result_key: Some(GameId::Day(day).to_string()),
        ..Activity::new(Rc::new(Daily(day)), title(day))
    }
}

/// The day with a number, as the calendar offers it. Today's gives way to tomorrow's at midnight.
pub fn setup(number: u32, context: Context) -> Result<Setup, Error> {
    match Day::new(number) {
        day if day == context.today => Ok(Setup::of_mode(Mode::Daily, context)),
        day => Setup::from_query(&format!("day={day}"), context),
    }
}

pub fn title(day: Day) -> Title {
    Title::Day { date: day.to_string() }
}

impl Daily {
    /// Whether clearing it now counts for the streak.
    fn is_punctual(&self, env: &Env) -> bool {
        self.0 >= Time { unix: env.time.unix - GRACE, ..env.time }.today()
    }
}

impl Kind for Daily {
    fn streak(&self, env: &Env) -> Option<u32> {
        self.is_punctual(env).then(|| streak(&env.store, env.time.today()))
    }

    fn record(&self, game: &LocalGame, env: &mut Env) {
        let is_punctual = self.is_punctual(env);
        store_clearing(game, Extras { is_punctual, ..Extras::default() }, env);
    }

    fn next_steps(&self, game: &LocalGame) -> Vec<NextStep> {
        [next_steps::usual(game), vec![NextStep::Calendar]].concat()
    }

    fn renewed(&self, setup: &Setup, context: Context) -> Option<Setup> {
        let read_again = || Setup::read(&query_entries(&setup.to_open_query()), None, context).0;
        (setup.follows_context && self.0 != context.today).then(read_again)
    }
}

/// An earlier kind of daily challenge, which scored a length. Only stored games and scores have it.
struct PlainDaily;

pub fn plain(number: u32) -> Activity {
    let activity = Activity::new(Rc::new(PlainDaily), title(Day::new(number)));
    Activity { score_key: Some(format!("daily:{number}")), ..activity }
}

/// The day of a score's key, if it is of that kind.
pub fn plain_day(score_key: &str) -> Option<Day> {
    score_key.strip_prefix("daily:")?.parse().ok().map(Day::new)
}

impl Kind for PlainDaily {
    fn renewed(&self, _: &Setup, context: Context) -> Option<Setup> {
        Some(Setup::of_mode(Mode::Daily, context))
    }
}

fn medal(store: &Store, day: Day) -> Option<Medal> {
    store.get::<Achievement>(&GameId::Day(day).to_string())?.medal
}

/// The numbers of the days whose challenge was cleared on the day, in order.
fn punctual_days(store: &Store) -> Vec<u32> {
    let days = store.index::<Achievement>("day:", "punctual");
    let ids = days.iter().filter(|(_, it)| it.flag() == Some(true)).map(|(id, _)| id);
    ids.filter_map(|id| id.strip_prefix("day:")?.parse().ok()).map(Day::number).collect()
}

fn streaks(days: &[u32]) -> impl Iterator<Item = &[u32]> {
    days.chunk_by(|day, next| day + 1 == *next)
}

/// The days in a row whose challenge was cleared on the day. Today's may be yet to come.
fn streak(store: &Store, today: Day) -> u32 {
    let mut days = punctual_days(store);
    days.retain(|&day| day <= today.number());
    let is_alive = days.last().is_some_and(|last| last + 1 >= today.number());
    streaks(&days).last().filter(|_| is_alive).map_or(0, |days| days.len() as u32)
}

pub fn longest_streak(store: &Store) -> u32 {
    streaks(&punctual_days(store)).map(|days| days.len() as u32).max().unwrap_or(0)
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DailyProgress {
    today: String,
    medal: Option<Medal>,
    streak: u32,
}

pub fn progress(store: &Store, today: Day) -> DailyProgress {
    let (medal, streak) = (medal(store, today), streak(store, today));
    DailyProgress { today: today.to_string(), medal, streak }
}

/// The open calendar. It keeps its month, whatever the date becomes.
#[derive(Clone, Copy)]
pub struct Calendar(Day);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CalendarView {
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

impl Calendar {
    pub fn new(env: &Env) -> Self {
        Self(env.time.today())
    }

    /// Goes so many months on or back, and never past today's.
    pub fn turn(&mut self, months: i32, env: &Env) {
        self.0 = self.0.months_later(months).unwrap_or(self.0).min(env.time.today());
    }

    pub fn view(self, env: &Env) -> CalendarView {
        let (store, today, first) = (&env.store, env.time.today(), self.0.first_of_month());
        let is_in_month = |&number: &u32| Day::new(number).first_of_month() == first;
        let view = |number| DayView {
            number,
            medal: medal(store, Day::new(number)),
            is_today: number == today.number(),
            is_future: number > today.number(),
        };
        CalendarView {
            days: (first.number()..).take(31).filter(is_in_month).map(view).collect(),
            streak: streak(store, today),
            has_earlier: first.number() > 0,
            has_later: first < today.first_of_month(),
        }
    }
}
