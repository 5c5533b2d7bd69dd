//! Which game a replay or a set of options is.

use std::fmt;

use crate::levels::{Day, Level, campaign, daily, ladder};
use crate::options::Options;
use crate::pilot::Pilot;
use crate::replay::Recording;

/// A game whose results can be compared. It displays as the key under which they are stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameId {
    /// A level of the campaign, from 1.
    Level(u8),
    /// A day's challenge.
    Day(Day),
    /// The match on a rung of the ladder, from 0.
    Rung(usize),
    /// Any other game, by the query of its rules.
    Rules(String),
}

impl GameId {
    /// A rung of the ladder if the options are exactly its match, and otherwise their rules.
    pub fn of_options(options: &Options) -> Self {
        let rival = options.pilots.as_ref().and_then(|pilots| pilots.get(1));
        let rung = Pilot::RIVALS.iter().position(|pilot| Some(pilot) == rival);
        let is_its_match = |&rung: &usize| {
            plays_alike(&ladder::options(rung), &Options { seed: None, ..options.clone() })
        };
        rung.filter(is_its_match).map_or_else(|| Self::Rules(options.rules_query()), Self::Rung)
    }

    /// The same for a replay, which may also be of a level or of a day up to `today`.
    pub fn of_run(run: &Recording, today: Day) -> Self {
        let (options, rules) = (run.options(), run.options().rules_query());
        let is_played = |level: Level| {
            let has_seed = level.options.seed.is_none_or(|seed| seed == run.seed());
            has_seed && level.options.title == options.title && level.options.rules_query() == rules
        };
        // A day's seed is its number.
        let day = Some(Day::new(run.seed())).filter(|&day| day <= today).map(Self::Day);
        let mut candidates = (1..=campaign::COUNT).map(Self::Level).chain(day);
        let found = candidates.find(|game| game.level().is_some_and(is_played));
        found.unwrap_or_else(|| Self::of_options(options))
    }

    /// The level or the day as it was designed, with its medals.
    pub fn level(&self) -> Option<Level> {
        match *self {
            Self::Level(number) => campaign::level(number),
            Self::Day(day) => Some(daily::challenge(day)),
            Self::Rung(_) | Self::Rules(_) => None,
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(number) => write!(formatter, "level:{number}"),
            Self::Day(day) => write!(formatter, "day:{day}"),
            Self::Rung(rung) => write!(formatter, "{}", Pilot::RIVALS[*rung]),
            Self::Rules(rules) => write!(formatter, "rules:{rules}"),
        }
    }
}

/// Whether two sets of options differ at most in their names and title, which change no game.
pub fn plays_alike(one: &Options, other: &Options) -> bool {
    let bare = |it: &Options| Options { names: None, title: String::new(), ..it.filled() };
    bare(one) == bare(other)
}
