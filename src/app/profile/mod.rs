//! All that the page stores: settings, scores, progress, ghosts and games in progress.
//!
//! `docs/formats.md` describes the format. It is read and written entry by entry, so an entry that
//! this release does not understand is left as it is, and harms no other.

mod entry;
mod level;
mod save;
mod settings;
mod store;

pub use entry::{Achievement, BestRun, Entry, Part};
pub use level::{Proof, StoredLevel};
pub use save::Save;
pub use settings::{Setting, Settings, Switch, Theme};
pub use store::{Storage, StorageFault, Store, Stored, Write};

use std::collections::BTreeMap;

use crate::named::Named;
use crate::value::Value;

const VERSION: u32 = 1;

/// Where an entry stands.
pub type Place = (Part, String);

/// The entries that this release understands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    entries: BTreeMap<Place, Entry>,
}

impl Profile {
    /// Reads a stored or imported profile, and lists the entries that it had to skip.
    pub fn read(document: &Value) -> Result<(Self, Vec<String>), StorageFault> {
        match document.get("crosstail").whole() {
            Some(VERSION) => {}
            Some(0) | None => return Err(StorageFault::Damaged),
            Some(_) => return Err(StorageFault::Newer),
        }
        let (mut profile, mut skipped) = (Self::default(), Vec::new());
        for &part in Part::VALUES {
            let entries = match document.get(part.name()) {
                Value::Map(entries) => entries,
                Value::Null if !part.is_required() => continue,
                _ => return Err(StorageFault::Damaged),
            };
            for (key, value) in entries {
                match Entry::read(part, key, value) {
                    Some(entry) => _ = profile.entries.insert((part, key.clone()), entry),
                    None => skipped.push(key.clone()),
                }
            }
        }
        Ok((profile, skipped))
    }

    pub fn get(&self, part: Part, key: &str) -> Option<&Entry> {
        self.entries.get(&(part, key.into()))
    }

    /// A part's entries, in the order of their keys.
    pub fn part(&self, part: Part) -> impl Iterator<Item = (&str, &Entry)> {
        let from_start = self.entries.range((part, String::new())..);
        from_start.map_while(move |((at, key), entry)| (*at == part).then_some((&**key, entry)))
    }

    pub fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.part(Part::Settings).filter_map(|(_, entry)| match entry {
            Entry::Setting(setting) => Some(setting),
            _ => None,
        })
    }

    /// The best length under a key; 0 if there is none.
    pub fn score(&self, key: &str) -> u32 {
        match self.get(Part::Scores, key) {
            Some(&Entry::Score(score)) => score,
            _ => 0,
        }
    }

    /// What has been achieved in a level, a day, a race or against a rival.
    pub fn achievement(&self, key: &str) -> Option<&Achievement> {
        match self.get(Part::Results, key)? {
            Entry::Achievement(achievement) => Some(achievement),
            _ => None,
        }
    }

    /// The best run on one deal of beans.
    pub fn best_run(&self, key: &str) -> Option<&BestRun> {
        match self.get(Part::Ghosts, key)? {
            Entry::BestRun(run) => Some(run),
            _ => None,
        }
    }

    pub fn best_runs(&self) -> impl Iterator<Item = (&str, &BestRun)> {
        self.part(Part::Ghosts).filter_map(|(key, _)| Some((key, self.best_run(key)?)))
    }

    pub fn save(&self, key: &str) -> Option<&Save> {
        match self.get(Part::Saves, key)? {
            Entry::Save(save) => Some(save),
            _ => None,
        }
    }

    /// The games in progress, each with its key.
    pub fn saves(&self) -> impl Iterator<Item = (&str, &Save)> {
        self.part(Part::Saves).filter_map(|(key, entry)| match entry {
            Entry::Save(save) => Some((key, &**save)),
            _ => None,
        })
    }

    pub fn level(&self, key: &str) -> Option<&StoredLevel> {
        match self.get(Part::Levels, key)? {
            Entry::Level(level) => Some(level),
            _ => None,
        }
    }

    /// My levels, each with its key, newest first.
    pub fn levels(&self) -> Vec<(&str, &StoredLevel)> {
        let levels = self.part(Part::Levels).filter_map(|(key, _)| Some((key, self.level(key)?)));
        highest_first(levels.collect(), |(_, level)| level.date)
    }

    /// Sets an entry or removes it, and tells whether that changed anything. A best is never
    /// replaced by a worse one, so tabs and imports can be merged in any order.
    fn set(&mut self, place: &Place, entry: Option<Entry>) -> bool {
        let Some(entry) = entry else { return self.entries.remove(place).is_some() };
        let merged = entry.over(self.entries.get(place));
        self.entries.insert(place.clone(), merged.clone()) != Some(merged)
    }
}

/// Orders entries by a date or a score. Equal ones keep their order.
pub fn highest_first<T: Copy>(items: Vec<T>, rank: impl Fn(&T) -> u32) -> Vec<T> {
    let mut ranks: Vec<_> = items.iter().enumerate().map(|(at, item)| (!rank(item), at)).collect();
    ranks.sort_unstable();
    ranks.into_iter().map(|(_, at)| items[at]).collect()
}
