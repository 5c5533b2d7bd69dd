//! Moves a stored profile of version 1 out, as its entries arrive under keys of their own.
//!
//! An entry leaves the old text only once its record has been read back. So a migration can be cut
//! off at any write, and one that is short of room goes on as the old text shrinks.

use std::collections::BTreeSet;

use super::outbox::Outbox;
use super::store::version_mark;
use super::{Storage, version_1};
use crate::value::Value;

/// An entry's part and name in the old profile, and the key of its record.
type Move = ((String, Option<String>), String);

/// Each round rewrites the whole old text. So another follows at once only if one in so many of the
/// entries has left, and a migration with very little room takes one round at each later change.
const WORTH_ANOTHER_ROUND: usize = 8;

#[derive(Default)]
pub struct Migration {
    /// The old profile as it is stored, while there is one.
    profile: Option<Value>,
    moves: Vec<Move>,
}

impl Migration {
    pub fn new(profile: Value, moves: Vec<Move>) -> Self {
        Self { profile: Some(profile), moves }
    }

    pub fn is_under_way(&self) -> bool {
        self.profile.is_some()
    }

    /// Whether this stored profile has been taken in already.
    pub fn is_of(&self, stored: &Value) -> bool {
        self.profile.as_ref() == Some(stored)
    }

    /// Removes the entries that have arrived, and tells whether that made room for many that wait.
    pub fn clear_away(&mut self, outbox: &Outbox, storage: &dyn Storage) -> bool {
        let Some(profile) = &self.profile else { return false };
        let has_arrived = |(_, key): &&Move| outbox.value(key).is_none();
        let arrived = self.moves.iter().filter(has_arrived);
        let arrived: BTreeSet<_> =
            arrived.map(|((part, name), _)| (&**part, name.as_deref())).collect();
        let is_done = self.moves.iter().all(|it| has_arrived(&it));
        if arrived.is_empty() && !is_done || storage.read("").as_ref() != Some(profile) {
            return false;
        }
        let rest = match is_done {
            true => version_mark(),
            false => version_1::without(profile, &|part, name| arrived.contains(&(part, name))),
        };
        if storage.write("", &rest).is_err() {
            return false;
        }
        let before = self.moves.len();
        self.moves.retain(|it| !has_arrived(&it));
        self.profile = (!is_done).then_some(rest);
        !outbox.is_empty() && (before - self.moves.len()) * WORTH_ANOTHER_ROUND >= before
    }
}
