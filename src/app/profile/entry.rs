//! The kinds of entry in a profile, and how two under one key are merged.

use serde::Serialize;

use super::{Save, Setting, StoredLevel};
use crate::levels::Medal;
use crate::named::{Named, named_enum};
use crate::value::Value;

named_enum! {
    /// A part of the profile. When storage is short of room, the earlier ones go in first.
    #[derive(PartialOrd, Ord)]
    pub enum Part {
        Settings = "settings",
        /// Best lengths.
        Scores = "scores",
        /// Medals, best times, and the record against each rival.
        Results = "results",
        Levels = "levels",
        Saves = "saves",
        Ghosts = "ghosts",
    }
}

impl Part {
    /// Whether every profile has it.
    pub(super) fn is_required(self) -> bool {
        matches!(self, Self::Settings | Self::Scores | Self::Saves)
    }

    /// Whether a new entry takes the place of one under another key, which must not go without it.
    pub(super) fn moves_entries(self) -> bool {
        matches!(self, Self::Levels | Self::Saves)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Entry {
    Setting(Setting),
    Score(u32),
    Achievement(Achievement),
    Level(Box<StoredLevel>),
    Save(Box<Save>),
    BestRun(BestRun),
}

/// The best that has been done in a level, a day, a race or against a rival.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Achievement {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub medal: Option<Medal>,
    /// The ms of the fastest run at every fifth bean, and last at the goal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<u32>,
    /// Whether a day's challenge was cleared on that day, and so counts for the streak.
    #[serde(skip_serializing_if = "is_default")]
    pub punctual: bool,
    /// The matches won against a rival.
    #[serde(skip_serializing_if = "is_default")]
    pub wins: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub losses: u32,
}

/// The fastest run on one deal of beans.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BestRun {
    pub replay: String,
    /// Its game time, in ms.
    pub time: u32,
    /// When it was played, in seconds since 1970. The oldest make room for new ones.
    pub date: u32,
    /// Whether it is of a campaign level, and so never makes room.
    pub lasts: bool,
}

impl Entry {
    /// None if this release does not understand the entry.
    pub(super) fn read(part: Part, key: &str, value: &Value) -> Option<Self> {
        Some(match part {
            Part::Settings => Self::Setting(Setting::read(key, value).ok()?),
            Part::Scores => Self::Score(value.whole()?),
            Part::Results => Self::Achievement(Achievement::read(value)?),
            Part::Levels => Self::Level(Box::new(StoredLevel::read(value)?)),
            Part::Saves => Self::Save(Box::new(Save::read(key, value)?)),
            Part::Ghosts => Self::BestRun(BestRun {
                replay: value.get("replay").text()?.into(),
                time: value.get("time").whole()?,
                date: value.get("date").whole().unwrap_or_default(),
                lasts: value.get("lasts").flag().unwrap_or_default(),
            }),
        })
    }

    /// The better of two bests, and the later of anything else.
    pub(super) fn over(self, earlier: Option<&Self>) -> Self {
        match (self, earlier) {
            (Self::Score(new), Some(&Self::Score(old))) => Self::Score(new.max(old)),
            (Self::Achievement(new), Some(Self::Achievement(old))) => {
                Self::Achievement(new.with(old))
            }
            (Self::BestRun(new), Some(Self::BestRun(old))) if old.time <= new.time => {
                Self::BestRun(old.clone())
            }
            (Self::Level(new), Some(Self::Level(old))) => Self::Level(Box::new(new.over(old))),
            (new, _) => new,
        }
    }
}

impl Achievement {
    /// The fastest time at the goal, in ms.
    pub fn time(&self) -> Option<u32> {
        self.splits.last().copied()
    }

    fn read(value: &Value) -> Option<Self> {
        let Value::Map(_) = value else { return None };
        Some(Self {
            medal: field(value, "medal", |it| Medal::named(it.text()?).map(Some))?,
            splits: field(value, "splits", |it| it.items()?.iter().map(Value::whole).collect())?,
            punctual: field(value, "punctual", Value::flag)?,
            wins: field(value, "wins", Value::whole)?,
            losses: field(value, "losses", Value::whole)?,
        })
    }

    fn with(self, other: &Self) -> Self {
        let is_faster = self.time().is_some_and(|time| other.time().is_none_or(|old| time < old));
        Self {
            medal: self.medal.max(other.medal),
            splits: if is_faster { self.splits } else { other.splits.clone() },
            punctual: self.punctual || other.punctual,
            wins: self.wins.max(other.wins),
            losses: self.losses.max(other.losses),
        }
    }
}

/// A field that is absent has its default. One that cannot be read must not pass for that.
fn field<T: Default>(entry: &Value, name: &str, read: fn(&Value) -> Option<T>) -> Option<T> {
    match entry.get(name) {
        Value::Null => Some(T::default()),
        value => read(value),
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
