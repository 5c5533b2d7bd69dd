//! The changes that storage has yet to take, and what is done when it has no room for them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::record::Kind;
use super::store::{Report, highest_first};
use super::{Storage, ghosts};
use crate::value::Value;

/// How much it matters that a change is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// Ghosts make room for it, and the player is told if it fails.
    Players,
    /// It is safe in its file, so no ghost is given up for it. Undo could not bring one back.
    Imported,
    /// It is safe in the old profile until it has been read back.
    Migrated,
    /// Nobody would miss it.
    Spare,
}

struct Unsaved {
    /// Null removes the record.
    value: Rc<Value>,
    /// What storage held when the change was made.
    base: Rc<Value>,
    urgency: Urgency,
    /// Once storage has refused it, the characters that it would have added.
    need: Option<usize>,
}

impl Unsaved {
    /// Whether the player must be told if storage refuses it.
    fn is_missed(&self) -> bool {
        matches!(self.urgency, Urgency::Players | Urgency::Imported)
    }
}

#[derive(Default)]
pub struct Outbox {
    changes: BTreeMap<String, Unsaved>,
    /// Whether a change has met another tab's, so that storage holds something else.
    has_merged: bool,
}

impl Outbox {
    pub fn add(&mut self, key: &str, before: Rc<Value>, value: Rc<Value>, urgency: Urgency) {
        let base = self.changes.remove(key).map_or(before, |earlier| earlier.base);
        if base != value {
            self.changes.insert(key.into(), Unsaved { value, base, urgency, need: None });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn value(&self, key: &str) -> Option<Rc<Value>> {
        self.changes.get(key).map(|change| change.value.clone())
    }

    pub fn values(&self) -> impl Iterator<Item = (&str, &Rc<Value>)> {
        self.changes.iter().map(|(key, change)| (key.as_str(), &change.value))
    }

    /// The keys of the player's changes that last only for this visit.
    pub fn refused(&self) -> impl Iterator<Item = &str> {
        let refused = self.changes.iter().filter(|(_, it)| it.need.is_some() && it.is_missed());
        refused.map(|(key, _)| key.as_str())
    }

    pub fn take_has_merged(&mut self) -> bool {
        std::mem::take(&mut self.has_merged)
    }

    /// Notes that storage takes nothing at all.
    pub fn give_up(&mut self) -> Report {
        let new = self.keys_in_order(|change| change.need.is_none());
        self.changes.values_mut().for_each(|change| change.need = Some(0));
        Report { has_failed: self.has_refused_any(&new), ghosts_given_up: 0 }
    }

    /// Writes the new changes, and with `retries` the others too.
    pub fn write(&mut self, storage: &dyn Storage, retries: bool) -> Report {
        let new = self.keys_in_order(|change| change.need.is_none());
        // A record that moves is written under its new key before its old one goes.
        let (removals, writes): (Vec<_>, Vec<_>) =
            new.iter().partition(|&key| self.changes[key].value.is_null());
        let has_removals = !removals.is_empty();
        writes.into_iter().chain(removals).for_each(|key| _ = self.write_one(key, storage));
        if retries || has_removals {
            self.retry(storage);
        }
        let ghosts_given_up = self.make_room(&new, storage);
        Report { has_failed: self.has_refused_any(&new), ghosts_given_up }
    }

    /// Once one is refused, nothing larger is tried.
    fn retry(&mut self, storage: &dyn Storage) {
        let mut too_much = usize::MAX;
        for key in self.keys_in_order(|_| true) {
            let need = self.changes.get(&key).and_then(|change| change.need).unwrap_or(0);
            if (need < too_much || need == 0) && !self.write_one(&key, storage) {
                too_much = need;
            }
        }
    }

    /// Gives up the ghosts that are best spared, for each change that this makes fit.
    fn make_room(&mut self, keys: &[String], storage: &dyn Storage) -> usize {
        let (mut spare, mut given_up) = (None, 0);
        for key in keys {
            let change = self.changes.get(key).filter(|change| change.urgency == Urgency::Players);
            let Some(need) = change.and_then(|change| change.need) else { continue };
            // The ghosts that have gone may have left room for this one too.
            if given_up > 0 && self.write_one(key, storage) {
                continue;
            }
            let spare = spare.get_or_insert_with(|| ghosts::most_spare_first(storage));
            spare.retain(|(ghost, _)| ghost != key);
            let mut freed = 0;
            let Some(last) = spare.iter().position(|(_, size)| {
                freed += size;
                freed >= need
            }) else {
                continue;
            };
            let read = |(ghost, _): &(String, _)| Some((ghost.clone(), storage.read(ghost)?));
            let leaving: Vec<_> = spare[..=last].iter().filter_map(read).collect();
            leaving.iter().for_each(|(ghost, _)| _ = storage.write(ghost, &Value::Null));
            if self.write_one(key, storage) {
                given_up += spare.drain(..=last).count();
            } else {
                // It was not room that was lacking.
                let is_lost = |(ghost, run): &&(String, _)| storage.write(ghost, run).is_err();
                given_up += leaving.iter().filter(is_lost).count();
            }
        }
        given_up
    }

    /// Tells whether storage took the change. What another tab has written since is not lost.
    fn write_one(&mut self, key: &str, storage: &dyn Storage) -> bool {
        let Some(change) = self.changes.get_mut(key) else { return true };
        let stored = |key: &str| Rc::new(storage.read(key).unwrap_or(Value::Null));
        let (place, value) = match stored(key) {
            current if current == change.base => (key.to_owned(), change.value.clone()),
            current if change.value.is_null() => (key.to_owned(), current),
            _ => {
                let (place, merged) = Kind::place(key, &change.value, &stored);
                (place, merged.into())
            }
        };
        self.has_merged |= place != key || value != change.value;
        change.need = storage.write(&place, &value).err();
        if change.urgency == Urgency::Migrated && change.need.is_none() && stored(&place) != value {
            change.need = Some(0);
        }
        change.need.is_none() && self.changes.remove(key).is_some()
    }

    fn has_refused_any(&self, keys: &[String]) -> bool {
        keys.iter().any(|key| self.changes.get(key).is_some_and(Unsaved::is_missed))
    }

    /// The kinds that matter most come first.
    fn keys_in_order(&self, counts: fn(&Unsaved) -> bool) -> Vec<String> {
        let rank = |key: &str| Kind::of_key(key).map_or(0, |(place, ..)| !(place as u32));
        let keys = self.changes.iter().filter(|(_, change)| counts(change));
        highest_first(keys.map(|(key, _)| (rank(key), key.clone())).collect())
    }
}
