//! The profile as this tab sees it: what storage holds, under the changes that it has not taken.
//!
//! A record is read when it is first asked for, so a large profile costs nothing at the start.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::history::History;
use super::migration::Migration;
use super::outbox::{Outbox, Urgency};
use super::record::{Kind, Merged, key_of};
use super::{Device, Document, Record, Setting, Storage, StorageFault, VERSION};
use crate::value::Value;

/// The name under which a tab remembers that changes wait for room.
const IS_BEHIND: &str = "isBehind";

/// The IDs of some records, each with one of its fields.
pub type Index = Rc<[(String, Value)]>;

/// What has come of storing.
#[derive(Clone, Copy, Default)]
pub struct Report {
    /// Whether something that the player has just made or earned could not be stored.
    pub has_failed: bool,
    pub ghosts_given_up: usize,
}

pub struct Store {
    storage: Box<dyn Storage>,
    outbox: Outbox,
    history: History,
    migration: Migration,
    /// What is wrong with storage as a whole.
    fault: Option<StorageFault>,
    records: RefCell<BTreeMap<String, Rc<Value>>>,
    /// By the keys' prefix and the field.
    indexes: RefCell<BTreeMap<(String, &'static str), Index>>,
    has_changed: bool,
    /// Whether changes were waiting for room when this tab was reloaded, and at the last flush.
    was_behind: bool,
    is_behind: bool,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let (outbox, history, migration, fault, records, indexes) = Default::default();
        let was_behind = storage.read_tab().get(IS_BEHIND).flag() == Some(true);
        let mut store = Self {
            storage,
            outbox,
            history,
            migration,
            fault,
            records,
            indexes,
            has_changed: true,
            was_behind,
            is_behind: was_behind,
        };
        store.refresh();
        store
    }

    /// Forgets what was read, as another tab may have written since.
    pub fn refresh(&mut self) {
        self.records.take();
        self.indexes.take();
        self.has_changed = true;
        self.check_version();
    }

    pub fn get<R: Record>(&self, id: &str) -> Option<R> {
        R::read(id, &self.value(&key_of::<R>(id)))
    }

    /// The same, even if another tab has written it and this one has not heard yet.
    pub fn get_fresh<R: Record>(&self, id: &str) -> Option<R> {
        R::read(id, &self.fresh_value(&key_of::<R>(id)))
    }

    /// The records whose IDs begin with `prefix`, in the order of their IDs.
    pub fn index<R: Record>(&self, prefix: &str, field: &'static str) -> Index {
        self.index_of_keys(R::KIND, prefix, field)
    }

    /// Those IDs by a field that is a number, highest first.
    pub fn ranked<R: Record>(&self, prefix: &str, field: &'static str) -> Vec<String> {
        let rank = |(id, value): &(String, Value)| (value.whole().unwrap_or_default(), id.clone());
        highest_first(self.index::<R>(prefix, field).iter().map(rank).collect())
    }

    /// Stores a record in place of the last. [`Store::flush`] writes it.
    pub fn put<R: Record>(&mut self, id: &str, record: &R) {
        self.set(&key_of::<R>(id), record.write(), Urgency::Players);
    }

    /// The same for what is not the player's: it takes no ghost's room, and may fail in silence.
    pub fn put_spare<R: Record>(&mut self, id: &str, record: &R) {
        self.set(&key_of::<R>(id), record.write(), Urgency::Spare);
    }

    /// Merges a record with the stored one, or stores it beside that if they are two things.
    pub fn merge<R: Record>(&mut self, id: &str, record: &R) {
        self.merge_earned(&key_of::<R>(id), &record.write(), Urgency::Players);
    }

    /// The same for what takes no ghost's room, and may fail in silence.
    pub fn merge_spare<R: Record>(&mut self, id: &str, record: &R) {
        self.merge_earned(&key_of::<R>(id), &record.write(), Urgency::Spare);
    }

    pub fn remove<R: Record>(&mut self, id: &str) {
        self.set(&key_of::<R>(id), Value::Null, Urgency::Players);
    }

    /// Makes changes that can be undone together. It returns their number, if there were any.
    pub fn undoably(&mut self, change: impl FnOnce(&mut Self)) -> Option<usize> {
        self.history.begin();
        change(self);
        self.history.end()
    }

    /// Takes those changes back, but for records that have changed again since.
    pub fn undo(&mut self, number: usize) {
        for change in self.history.take(number).into_iter().rev() {
            if self.fresh_value(&change.key) == change.after {
                self.replace(&change.key, change.after, change.before, Urgency::Players);
            }
        }
    }

    pub fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Merges in a file. It leaves out the settings that are at their defaults, so those return.
    pub fn import(&mut self, file: &Document, has_settings: bool) {
        let known = || file.entries.iter().filter(|entry| entry.is_known);
        for id in Setting::reset_by_import() {
            if has_settings && !known().any(|entry| entry.key == key_of::<Setting>(id)) {
                self.remove::<Setting>(id);
            }
        }
        known().for_each(|entry| _ = self.merge_value(&entry.key, &entry.value, Urgency::Imported));
    }

    /// The version of a profile that a later release has stored, and the changes for its file.
    pub fn newer_profile(&self) -> Option<(u32, Vec<(String, Value)>)> {
        let root = self.storage.read("").filter(|_| self.fault == Some(StorageFault::Newer))?;
        let rest = root.entries().iter().filter(|(name, _)| name != "crosstail");
        let changes = rest.cloned().chain([(key_of::<Device>(""), Value::Null)]);
        Some((root.get("crosstail").whole()?, changes.collect()))
    }

    /// What a file must have in place of what storage holds. Null leaves a key out.
    pub fn changes_for_export(&self) -> Vec<(String, Value)> {
        let unsaved = self.outbox.values().map(|(key, value)| (key.into(), Value::clone(value)));
        unsaved.chain([(key_of::<Device>(""), Value::Null)]).collect()
    }

    /// Whether storage is read and written at all.
    pub fn is_usable(&self) -> bool {
        matches!(self.fault, None | Some(StorageFault::Damaged))
    }

    /// What is wrong with storage, or with anything that waits for it.
    pub fn fault(&self) -> Option<StorageFault> {
        self.fault_of_keys(&|_| true).or(self.fault)
    }

    /// Why a record lasts only for this visit.
    pub fn fault_of<R: Record>(&self, id: &str) -> Option<StorageFault> {
        let key = key_of::<R>(id);
        self.fault_of_keys(&|it| it == key)
    }

    /// Puts a damaged profile out of the way, at the player's wish.
    pub fn set_aside(&mut self) {
        self.check_version();
        if self.fault == Some(StorageFault::Damaged) {
            self.storage.set_aside();
            self.refresh();
        }
    }

    /// Whether it took all that this tab gave it before a reload.
    pub fn has_kept_last_visit(&self) -> bool {
        self.is_usable() && !self.was_behind
    }

    /// What this tab alone remembers, by name.
    pub fn tab(&self) -> Value {
        self.storage.read_tab()
    }

    pub fn set_in_tab(&self, values: Vec<(&str, Value)>) {
        let mut entries = self.tab().entries().to_vec();
        for (name, value) in values {
            entries.retain(|(it, _)| it != name);
            entries.push((name.into(), value));
        }
        self.storage.write_tab(&Value::Map(entries));
    }

    /// Writes what has changed; none if nothing has, here or in another tab. What failed before is
    /// tried again only if `retries`, as that may take too long for a frame of play.
    pub fn flush(&mut self, retries: bool) -> Option<Report> {
        if !std::mem::take(&mut self.has_changed) {
            return None;
        }
        let report = self.write_changes(retries);
        if self.is_behind != self.outbox.refused().next().is_some() {
            self.is_behind = !self.is_behind;
            self.set_in_tab(vec![(IS_BEHIND, Value::Bool(self.is_behind))]);
        }
        Some(report)
    }

    fn write_changes(&mut self, retries: bool) -> Report {
        if self.outbox.is_empty() && !self.migration.is_under_way() {
            return Report::default();
        }
        let has_version = self.check_version();
        if !self.is_usable() {
            return self.outbox.give_up();
        }
        if !has_version {
            // Without it a profile is taken for this version, so a failure does no harm.
            _ = self.storage.write("", &version_mark());
        }
        let mut report = self.outbox.write(&*self.storage, retries);
        // Entries that leave the old profile make room for the next.
        while retries && self.migration.clear_away(&self.outbox, &*self.storage) {
            report.has_failed |= self.outbox.write(&*self.storage, true).has_failed;
        }
        if report.ghosts_given_up > 0 || self.outbox.take_has_merged() {
            self.refresh();
        }
        self.has_changed = false;
        report
    }

    /// Reads the version, and tells whether one is stored. A profile of version 1 is taken in.
    fn check_version(&mut self) -> bool {
        let Some(root) = self.storage.read("") else {
            self.fault = Some(StorageFault::Blocked);
            return false;
        };
        self.fault = None;
        if root.is_null() || self.migration.is_of(&root) {
            return !root.is_null();
        }
        match Document::read(&root) {
            Err(fault) => self.fault = Some(fault),
            Ok(_) if root == version_mark() => {}
            Ok(Document { entries }) => {
                let mut moves = Vec::new();
                for entry in entries {
                    // A setting that was chosen since an interrupted migration is the later one.
                    let key = if entry.is_known && entry.origin.0 != Setting::KIND {
                        self.merge_value(&entry.key, &entry.value, Urgency::Migrated)
                    } else {
                        if self.fresh_value(&entry.key).is_null() {
                            self.set(&entry.key, entry.value, Urgency::Migrated);
                        }
                        entry.key
                    };
                    moves.push((entry.origin, key));
                }
                self.migration = Migration::new(root, moves);
            }
        }
        true
    }

    fn value(&self, key: &str) -> Rc<Value> {
        let known = self.records.borrow().get(key).cloned();
        known.unwrap_or_else(|| {
            let value = self.fresh_value(key);
            self.records.borrow_mut().insert(key.into(), value.clone());
            value
        })
    }

    fn fresh_value(&self, key: &str) -> Rc<Value> {
        let stored = || self.is_usable().then(|| self.storage.read(key)).flatten();
        self.outbox.value(key).unwrap_or_else(|| stored().unwrap_or(Value::Null).into())
    }

    fn index_of_keys(&self, kind: &str, prefix: &str, field: &'static str) -> Index {
        let keys = format!("{kind}:{prefix}");
        let make = || {
            let stored =
                if self.is_usable() { self.storage.scan(&keys, field) } else { Vec::new() };
            let mut index = BTreeMap::new();
            index
                .extend(stored.into_iter().map(|(rest, value)| (format!("{prefix}{rest}"), value)));
            for (key, value) in self.outbox.values().filter(|(key, _)| key.starts_with(&keys)) {
                let id = &key[kind.len() + 1..];
                match &**value {
                    Value::Null => _ = index.remove(id),
                    Value::Map(_) => _ = index.insert(id.into(), value.get(field).clone()),
                    whole => _ = index.insert(id.into(), whole.clone()),
                }
            }
            index.into_iter().collect()
        };
        self.indexes.borrow_mut().entry((keys.clone(), field)).or_insert_with(make).clone()
    }

    /// The value counts as older than any import, so that undoing one takes only what it brought.
    fn merge_earned(&mut self, key: &str, value: &Value, urgency: Urgency) {
        let Some((_, kind, id)) = Kind::of_key(key) else { return };
        for change in self.history.writes_mut(key) {
            for side in [&mut change.before, &mut change.after] {
                let Merged::One(merged) = (kind.merge)(id, value, side) else { break };
                *side = merged.into();
            }
        }
        self.merge_value(key, value, urgency);
    }

    /// Returns the key under which the value now is.
    fn merge_value(&mut self, key: &str, value: &Value, urgency: Urgency) -> String {
        let (key, merged) = Kind::place(key, value, &|key| self.fresh_value(key));
        self.set(&key, merged, urgency);
        key
    }

    fn set(&mut self, key: &str, value: Value, urgency: Urgency) {
        self.replace(key, self.fresh_value(key), value.into(), urgency);
    }

    fn replace(&mut self, key: &str, before: Rc<Value>, after: Rc<Value>, urgency: Urgency) {
        self.records.get_mut().remove(key);
        self.indexes.get_mut().retain(|(prefix, _), _| !key.starts_with(prefix));
        if before != after {
            self.history.note(key, &before, &after);
            self.outbox.add(key, before, after, urgency);
            self.has_changed = true;
        }
    }

    fn fault_of_keys(&self, counts: &dyn Fn(&str) -> bool) -> Option<StorageFault> {
        let why = self.fault.filter(|_| !self.is_usable()).unwrap_or(StorageFault::Full);
        self.outbox.refused().any(counts).then_some(why)
    }
}

pub(super) fn version_mark() -> Value {
    Value::Map(vec![("crosstail".into(), Value::Number(VERSION.into()))])
}

/// Orders things by their ranks. Equal ones keep their order.
pub fn highest_first<T>(ranked: Vec<(u32, T)>) -> Vec<T> {
    // One sort of plain numbers serves every type, which keeps the download small.
    let mut order: Vec<_> = ranked.iter().enumerate().map(|(at, (rank, _))| (!rank, at)).collect();
    order.sort_unstable();
    let mut things: Vec<_> = ranked.into_iter().map(|(_, thing)| Some(thing)).collect();
    order.into_iter().filter_map(|(_, at)| things[at].take()).collect()
}
