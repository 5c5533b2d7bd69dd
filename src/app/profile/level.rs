//! A draft or a received level, as it is stored.

use serde::Serialize;

use crate::app::local::Ghost;
use crate::editor::{Draft, Source};
use crate::value::Value;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StoredLevel {
    pub file: String,
    /// The author's run, or the sender's.
    pub run: Option<Proof>,
    pub received: bool,
    /// When it was last changed or received, in seconds since 1970.
    pub date: u32,
}

/// A game that was played on a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Proof {
    pub replay: String,
    /// The ms in which a person cleared the level, if they did so without a pilot.
    pub time: Option<u32>,
}

impl Proof {
    pub fn of(ghost: &Ghost) -> Self {
        let time = ghost.run.result.time.filter(|_| !ghost.run.result.is_assisted);
        Self { replay: ghost.recording().to_text(), time }
    }
}

impl StoredLevel {
    /// None if this release does not understand the entry.
    pub fn read(value: &Value) -> Option<Self> {
        let run = value.get("run");
        let time = run.get("time").whole();
        Some(Self {
            file: value.get("file").text()?.into(),
            run: run.get("replay").text().map(|replay| Proof { replay: replay.into(), time }),
            received: value.get("received").flag().unwrap_or_default(),
            date: value.get("date").whole().unwrap_or_default(),
        })
    }

    /// Two entries of one level are merged to the later date and the faster run.
    pub fn over(self, earlier: &Self) -> Self {
        let rank = |run: &Option<Proof>| run.as_ref().map(|run| run.time.map(|time| !time));
        let run = if rank(&earlier.run) > rank(&self.run) { earlier.run.clone() } else { self.run };
        Self { run, date: self.date.max(earlier.date), ..self }
    }

    pub fn draft(&self) -> Option<Draft> {
        Source::read(&self.file).ok().map(Source::into_draft)
    }

    pub fn size(&self) -> usize {
        self.file.len() + self.run.as_ref().map_or(0, |run| run.replay.len())
    }
}
