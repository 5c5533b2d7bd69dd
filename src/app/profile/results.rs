//! The player's bests. A worse one never replaces a better, so they merge in any order.

use super::record::stored_struct;
use super::{Field, Record};
use crate::levels::Medal;
use crate::replay::Recording;
use crate::value::Value;

/// How the ID of an eased run's best begins.
pub const EASED: &str = "eased:";

/// The ID under which a run's length, time or ghost counts. Eased runs have bests of their own.
pub fn key_for_run(key: &str, run: &Recording) -> String {
    [if run.is_eased() { EASED } else { "" }, key].concat()
}

/// The best length under a set of rules.
pub struct Score(pub u32);

impl Record for Score {
    const KIND: &str = "scores";

    fn read(_: &str, value: &Value) -> Option<Self> {
        value.whole().map(Self)
    }

    fn write(&self) -> Value {
        self.0.to_value()
    }

    fn merge(self, stored: Self) -> Option<Self> {
        Some(Self(self.0.max(stored.0)))
    }
}

stored_struct! {
    /// The best that has been done in a level, a day, a race or against a rival.
    pub struct Achievement {
        pub medal: Option<Medal>,
        /// The ms of the fastest run at every fifth bean, and last at the goal.
        pub splits: Vec<u32>,
        /// The ID of that run's ghost.
        pub ghost: String,
        /// Whether a day's challenge was cleared on that day, and so counts for the streak.
        pub punctual: bool,
        /// The matches against a rival.
        pub wins: Count,
        pub losses: Count,
    }
}

impl Achievement {
    /// The fastest time at the goal, in ms.
    pub fn time(&self) -> Option<u32> {
        self.splits.last().copied()
    }
}

impl Record for Achievement {
    const KIND: &str = "results";

    fn read(_: &str, value: &Value) -> Option<Self> {
        Self::from_value(value)
    }

    fn write(&self) -> Value {
        self.to_value()
    }

    fn merge(self, stored: Self) -> Option<Self> {
        let rank = |it: &Self| (it.time().map(|time| !time), !it.ghost.is_empty());
        let fastest = if rank(&self) > rank(&stored) { &self } else { &stored };
        Some(Self {
            medal: self.medal.max(stored.medal),
            splits: fastest.splits.clone(),
            ghost: fastest.ghost.clone(),
            punctual: self.punctual || stored.punctual,
            wins: self.wins.merge(stored.wins),
            losses: self.losses.merge(stored.losses),
        })
    }
}

/// A count with a share for each device, in the order of their names. Each share only grows, so
/// counts of two devices add up, and merging twice changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Count(Vec<(String, u32)>);

impl Count {
    pub fn total(&self) -> u32 {
        self.0.iter().fold(0, |total, (_, share)| total.saturating_add(*share))
    }

    /// One device's share, raised by one. Merging it in claims none of the others' as earned here.
    pub fn next_share(mut self, device: &str) -> Self {
        Self(vec![(device.into(), self.share(device).saturating_add(1))])
    }

    fn merge(mut self, other: Self) -> Self {
        for (device, count) in other.0 {
            let share = self.share(&device);
            *share = count.max(*share);
        }
        self
    }

    fn share(&mut self, device: &str) -> &mut u32 {
        let place = self.0.partition_point(|(name, _)| name.as_str() < device);
        if self.0.get(place).is_none_or(|(name, _)| name != device) {
            self.0.insert(place, (device.into(), 0));
        }
        &mut self.0[place].1
    }
}

impl Field for Count {
    /// A plain number names no device.
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Map(shares) = value else {
            return Some(Self(vec![(String::new(), value.whole()?)]));
        };
        let shares = shares.iter().map(|(device, share)| Some((device.clone(), share.whole()?)));
        Some(Self::default().merge(Self(shares.collect::<Option<_>>()?)))
    }

    fn to_value(&self) -> Value {
        Value::Map(
            self.0.iter().map(|(device, share)| (device.clone(), share.to_value())).collect(),
        )
    }
}
