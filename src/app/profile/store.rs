//! Keeps the profile in step with the browser's storage, which other tabs write too.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{Entry, Part, Place, Profile, highest_first};
use crate::named::{Named, named_enum};
use crate::value::Value;

/// So many entries of a part that does not fit are tried one by one.
const MOST_TRIED_ALONE: usize = 32;
/// The characters of all ghosts together.
const ALL_GHOSTS: usize = 200_000;
const MOST_GHOSTS: usize = 400;

named_enum! {
    /// Why changes last only for this visit.
    pub enum StorageFault {
        /// The browser allows no storage.
        Blocked = "blocked",
        Full = "full",
        /// What is stored is not a profile.
        Damaged = "damaged",
        /// A later release wrote it.
        Newer = "newer",
    }
}

/// What storage holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    /// What it held when it was last read or written.
    Unchanged,
    Nothing,
    /// Something, which has yet to be checked.
    Document(Value),
}

/// A change to one entry of the stored document.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Write {
    pub part: Part,
    pub key: String,
    /// None removes the entry.
    #[ts(type = "unknown")]
    pub value: Option<Entry>,
}

/// The browser's storage. No method may call the session.
pub trait Storage {
    /// Looks at the stored profile.
    fn read(&mut self) -> Result<Stored, StorageFault>;
    /// Makes all of these changes to the document that was last read, or none of them.
    fn write(&mut self, writes: &[Write]) -> Result<(), StorageFault>;
    /// Moves what is stored to a key of its own, if there is room.
    fn set_aside(&mut self);
}

/// The profile, with the changes that storage has not taken yet.
pub struct Store {
    storage: Box<dyn Storage>,
    profile: Profile,
    /// What is not stored yet, and whether storage has an earlier value of it. The profile has the
    /// new values, and lacks the entries to remove.
    unsaved: BTreeMap<Place, bool>,
    /// While there is one, nothing is written, so that nothing is written over.
    read_fault: Option<StorageFault>,
    write_fault: Option<StorageFault>,
    /// Whether the profile has changed since the last flush, here or in another tab.
    has_changed: bool,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let (profile, unsaved, read_fault, write_fault) = Default::default();
        let mut store =
            Self { storage, profile, unsaved, read_fault, write_fault, has_changed: true };
        store.refresh();
        store
    }

    /// What is stored, with this visit's changes.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Why changes are not being stored.
    pub fn fault(&self) -> Option<StorageFault> {
        self.read_fault.or(self.write_fault)
    }

    /// Why changes to one part are not being stored.
    pub fn fault_in(&self, part: Part) -> Option<StorageFault> {
        let is_waiting = self.unsaved.keys().any(|(at, _)| *at == part);
        self.read_fault.or(self.write_fault.filter(|_| is_waiting))
    }

    /// Whether storage holds a profile, or nothing at all.
    pub fn is_readable(&self) -> bool {
        self.read_fault.is_none()
    }

    /// Sets an entry, or with none removes it. [`Store::flush`] stores that.
    pub fn set(&mut self, part: Part, key: &str, entry: Option<Entry>) {
        let place = (part, key.into());
        let (was_known, is_removal) = (self.profile.entries.contains_key(&place), entry.is_none());
        if !self.profile.set(&place, entry) {
            return;
        }
        self.has_changed = true;
        let is_stored = self.unsaved.remove(&place).unwrap_or(was_known);
        // Without storage, the keys that saves pass through would pile up.
        if is_stored || !is_removal {
            self.unsaved.insert(place, is_stored);
        }
    }

    /// The oldest runs make room, but for those of the campaign.
    pub fn prune_ghosts(&mut self) {
        let runs = self.profile.best_runs().collect();
        let runs = highest_first(runs, |(_, run)| if run.lasts { u32::MAX } else { run.date });
        let (mut size, mut surplus) = (0, Vec::new());
        for (place, (key, run)) in runs.into_iter().enumerate() {
            size += run.replay.len();
            if size > ALL_GHOSTS || place >= MOST_GHOSTS {
                surplus.push(key.to_owned());
            }
        }
        surplus.iter().for_each(|key| self.set(Part::Ghosts, key, None));
    }

    /// Takes in what another tab has stored.
    pub fn refresh(&mut self) {
        let document = match self.storage.read() {
            Ok(Stored::Unchanged) => return,
            Ok(Stored::Nothing) => Ok(None),
            Ok(Stored::Document(document)) => Profile::read(&document).map(|(read, _)| Some(read)),
            Err(fault) => Err(fault),
        };
        (self.read_fault, self.has_changed) = (document.as_ref().err().copied(), true);
        let Ok(stored) = document else { return };
        let was_cleared = stored.is_none();
        let known = std::mem::replace(&mut self.profile, stored.unwrap_or_default());
        for place in self.unsaved.keys() {
            self.profile.set(place, known.entries.get(place).cloned());
        }
        // Two tabs can write at the same moment. Each then puts back any best that the other lost.
        for part in [Part::Scores, Part::Results].into_iter().filter(|_| !was_cleared) {
            known.part(part).for_each(|(key, entry)| self.set(part, key, Some(entry.clone())));
        }
    }

    /// Stores what has changed, and tells whether the profile differs from when it last did.
    pub fn flush(&mut self) -> bool {
        if self.has_changed {
            self.refresh();
            if self.read_fault.is_none() {
                self.write_unsaved();
            }
        }
        std::mem::take(&mut self.has_changed)
    }

    /// Each part goes by itself, so that what fits is stored.
    fn write_unsaved(&mut self) {
        self.write_fault = None;
        for &part in Part::VALUES {
            let places = self.unsaved.keys().filter(|(at, _)| *at == part);
            let writes: Vec<_> = places.map(|(_, key)| self.write_of(part, key)).collect();
            if !writes.is_empty() && !self.write(&writes) && !part.moves_entries() {
                writes.chunks(1).take(MOST_TRIED_ALONE).for_each(|alone| _ = self.write(alone));
            }
        }
    }

    fn write(&mut self, writes: &[Write]) -> bool {
        let fault = self.storage.write(writes).err();
        for Write { part, key, .. } in writes.iter().filter(|_| fault.is_none()) {
            self.unsaved.remove(&(*part, key.clone()));
        }
        self.write_fault = fault.or(self.write_fault);
        fault.is_none()
    }

    /// Puts damaged data out of the way, at the player's wish, so that storing works again.
    pub fn set_aside(&mut self) {
        // Another tab may have done so already, and stored a sound profile since.
        self.refresh();
        if self.read_fault == Some(StorageFault::Damaged) {
            self.storage.set_aside();
            self.unsaved.clear();
            self.unsaved.extend(self.profile.entries.keys().map(|place| (place.clone(), false)));
            self.has_changed = true;
        }
    }

    /// What a file of the profile holds. Saves are left out, as one can pass the limit of a file.
    pub fn export(&self) -> Vec<Write> {
        let removed = self.unsaved.keys().filter(|place| !self.profile.entries.contains_key(place));
        let places = self.profile.entries.keys().chain(removed);
        let wanted = places.filter(|(part, _)| *part != Part::Saves);
        wanted.map(|(part, key)| self.write_of(*part, key)).collect()
    }

    fn write_of(&self, part: Part, key: &str) -> Write {
        Write { part, key: key.into(), value: self.profile.get(part, key).cloned() }
    }
}
