//! Which leaderboard a run belongs on, and what it counts as there.

use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

use sha2::{Digest, Sha256};

use super::{Mode, Run, has_goal};
use crate::engine::Deal;
use crate::levels::{Day, campaign, daily};
use crate::named::Named;
use crate::options::Options;
use crate::replay::Recording;

/// The modes that have a board under their own name, for any seed.
const MODES: [Mode; 3] = [Mode::Race, Mode::Solo, Mode::Classic];
const HASH_DIGITS: usize = 40;

/// A leaderboard. It displays as its name in routes and in storage, so the names are frozen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardId {
    /// A day's challenge.
    Day(Day),
    /// A level of the campaign, from 1.
    Level(u8),
    /// Race, Solo or Classic.
    Mode(Mode),
    /// Any other game, by a hash of all that makes it easier or harder.
    Game(String),
}

impl BoardId {
    /// The board of a game whose seed is set. Only games for one player have one.
    pub fn of(options: &Options) -> Option<Self> {
        if options.players > 1 {
            return None;
        }
        let (rules, seed) = (options.rules_query(), options.seed.unwrap_or_default());
        // A start of one's own could be one bean short of a full board.
        let named = options.position.is_none().then(|| Self::named(options, &rules, seed));
        Some(named.flatten().unwrap_or_else(|| {
            let seed = Some(seed).filter(|_| options.deal == Deal::Fixed);
            let rest = Options { seed, position: options.position.clone(), ..Options::default() };
            Self::Game(sha256_hex(&format!("{rules}\n{rest}"))[..HASH_DIGITS].into())
        }))
    }

    fn named(options: &Options, rules: &str, seed: u32) -> Option<Self> {
        /// Each level's rules and seed.
        static LEVELS: LazyLock<Vec<(String, Option<u32>)>> = LazyLock::new(|| {
            let levels = (1..=campaign::COUNT).filter_map(campaign::level);
            levels.map(|level| (level.options.rules_query(), level.options.seed)).collect()
        });
        if options.map.is_none() {
            let fits = |mode: &Mode| {
                [false, true].iter().any(|&it| mode.options(it).rules_query() == rules)
            };
            return MODES.into_iter().find(fits).map(Self::Mode);
        }
        let fits = |it: &(String, Option<u32>)| it.0 == rules && it.1.is_none_or(|own| own == seed);
        let level = LEVELS.iter().position(fits).map(|index| Self::Level(index as u8 + 1));
        // A day's seed is its number.
        let day = Some(Day::new(seed)).filter(|day| day.number() == seed);
        level.or_else(|| day.filter(|&day| are_rules_of(day, rules)).map(Self::Day))
    }

    /// The query of an address that opens its game, if its name says what that is.
    pub fn query(&self) -> Option<String> {
        match self {
            Self::Mode(mode) => Some(format!("mode={mode}")),
            Self::Day(_) | Self::Level(_) => Some(self.to_string().replace(':', "=")),
            Self::Game(_) => None,
        }
    }

    /// The board with this name.
    pub fn read(name: &str) -> Option<Self> {
        let is_digit = |it: u8| matches!(it, b'0'..=b'9' | b'a'..=b'f');
        match name.split_once(':') {
            Some(("day", date)) => date.parse().ok().map(Self::Day),
            Some(("level", number)) => {
                number.parse().ok().filter(|it| (1..=campaign::COUNT).contains(it)).map(Self::Level)
            }
            Some(("game", hash)) => (hash.len() == HASH_DIGITS && hash.bytes().all(is_digit))
                .then(|| Self::Game(hash.into())),
            _ => Mode::named(name).filter(|mode| MODES.contains(mode)).map(Self::Mode),
        }
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => write!(formatter, "day:{day}"),
            Self::Level(number) => write!(formatter, "level:{number}"),
            Self::Mode(mode) => write!(formatter, "{mode}"),
            Self::Game(hash) => write!(formatter, "game:{hash}"),
        }
    }
}

/// Making a day's challenge costs more than playing it, so the last one of each weekday is kept.
fn are_rules_of(day: Day, rules: &str) -> bool {
    static WEEK: Mutex<[Option<(Day, String)>; 7]> = Mutex::new([const { None }; 7]);
    let mut week = WEEK.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = &mut week[day.weekday()];
    kept.take_if(|(known, _)| *known != day);
    kept.get_or_insert_with(|| (day, daily::challenge(day).options.rules_query())).1 == rules
}

/// The SHA-256 of a text, in lower-case hexadecimal.
pub fn sha256_hex(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// What a group keeps of a secret. A player's is also their public ID, so a page knows its own.
pub fn secret_hash(code: &str, secret: &str) -> String {
    sha256_hex(&format!("{code}:{secret}"))[..32].into()
}

/// What a board ranks by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardResult {
    /// The ms in which the goal was reached.
    Time(u32),
    /// The last length, in a game without a goal.
    Length(u32),
}

impl BoardResult {
    /// The time, on a board of times.
    pub fn time(self) -> Option<u32> {
        if let Self::Time(time) = self { Some(time) } else { None }
    }

    /// The length, on a board of lengths.
    pub fn length(self) -> Option<u32> {
        if let Self::Length(length) = self { Some(length) } else { None }
    }

    /// A number that is lower for a better result.
    pub fn cost(self) -> i64 {
        match self {
            Self::Time(time) => time.into(),
            Self::Length(length) => -i64::from(length),
        }
    }
}

/// Why no leaderboard takes a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// The game is for several players.
    NotSolo,
    /// It has too many ticks to be played through.
    TooLong,
    /// The player had help.
    Unfair,
    /// The goal was not reached, or a game without one has not ended.
    Unfinished,
    /// It is the daily challenge of a date that no time zone has reached yet.
    Early,
}

/// Plays a replay through, and tells where it goes and as what. `now` is in ms since 1970.
pub fn rank(recording: &Recording, now: f64) -> Result<(BoardId, BoardResult), Unranked> {
    let board = BoardId::of(recording.options()).ok_or(Unranked::NotSolo)?;
    if matches!(board, BoardId::Day(day) if day > Day::latest(now)) {
        return Err(Unranked::Early);
    }
    // Once a replay for one player has been read, only its length can stop it from playing.
    let (Run { result, .. }, end) = Run::play(recording).map_err(|_| Unranked::TooLong)?;
    if !result.is_fair() {
        return Err(Unranked::Unfair);
    }
    let result = match has_goal(recording.options()) {
        true => result.time.map(BoardResult::Time),
        false => end.outcome().map(|_| BoardResult::Length(result.length as u32)),
    };
    Ok((board, result.ok_or(Unranked::Unfinished)?))
}
