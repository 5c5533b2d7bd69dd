//! A draft or a received level, as it is stored.

use super::record::stored_struct;
use super::{Field, Record};
use crate::editor::{Draft, Source};
use crate::replay::{Recording, is_same_replay};
use crate::value::Value;

stored_struct! {
    /// An entry of My levels. It keeps its ID through every edit.
    pub struct StoredLevel {
        /// The level's file.
        pub file: String,
        /// The player's own clearing. It may be of an earlier version of a draft.
        pub run: Option<Proof>,
        /// Whether it came by a link.
        pub received: bool,
        /// The runs that came with it, the first sender's first.
        pub sent: Vec<Proof>,
        /// When it was last changed or received, in seconds since 1970.
        pub date: u32,
    }
}

stored_struct! {
    /// A game that was played on a level.
    pub struct Proof {
        pub replay: String,
        /// The ms in which a person cleared the level, if they did so without a pilot.
        pub time: Option<u32>,
        pub eased: bool,
    }
}

impl Proof {
    /// Whether it was played on this version of a level.
    pub fn is_of(&self, draft: &Draft) -> bool {
        Recording::from_text(&self.replay).is_ok_and(|it| draft.is_played_by(it.options()))
    }

    /// A better run has a higher rank.
    pub fn rank(&self) -> Option<(bool, u32)> {
        self.time.map(|time| (!self.eased, !time))
    }
}

impl StoredLevel {
    pub fn draft(&self) -> Option<Draft> {
        Source::read(&self.file).ok().map(Source::into_draft)
    }

    /// What a new run is merged in with, so that the stored runs do not count as earned anew.
    pub fn without_runs(&self) -> Self {
        Self {
            file: self.file.clone(),
            received: self.received,
            date: self.date,
            ..Self::default()
        }
    }

    /// The fastest of the runs that were sent, or else the first.
    pub fn run_to_beat(&self) -> Option<&Proof> {
        self.sent.iter().rev().max_by_key(|run| run.rank())
    }
}

impl Record for StoredLevel {
    const KIND: &str = "levels";

    fn read(_: &str, value: &Value) -> Option<Self> {
        Self::from_value(value).filter(|level| !level.file.is_empty())
    }

    fn write(&self) -> Value {
        self.to_value()
    }

    /// Two versions of a level both stay, as either may be the one that the player wants.
    fn merge(self, mut stored: Self) -> Option<Self> {
        if (&self.file, self.received) != (&stored.file, stored.received) {
            return None;
        }
        for run in self.sent {
            if !stored.sent.iter().any(|known| is_same_replay(&known.replay, &run.replay)) {
                stored.sent.push(run);
            }
        }
        // However fast a run of an earlier version was, it does not prove this one.
        let is_better = match (&self.run, &stored.run) {
            (Some(new), Some(old)) if new != old => {
                let draft = stored.draft();
                let merit =
                    |run: &Proof| (draft.as_ref().is_some_and(|it| run.is_of(it)), run.rank());
                merit(new) > merit(old)
            }
            (_, old) => old.is_none(),
        };
        let run = if is_better { self.run } else { stored.run };
        Some(Self { run, date: self.date.max(stored.date), ..stored })
    }
}
