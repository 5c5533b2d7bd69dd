//! What the records were before each change that can be undone. It lasts for the visit.

use std::rc::Rc;

use super::Record;
use super::record::key_of;
use crate::named::named_enum;
use crate::value::Value;

named_enum! {
    /// A step that may change any record, and so has no row in a list to undo it from.
    pub enum Sweep {
        Import = "imported",
        RestoreDefaults = "restored",
    }
}

pub struct Change {
    pub key: String,
    pub before: Rc<Value>,
    pub after: Rc<Value>,
}

#[derive(Default)]
pub struct History {
    /// Each is what one press did. Its place is its number.
    steps: Vec<Vec<Change>>,
    is_open: bool,
    /// Each with its step's number.
    sweeps: Vec<(Sweep, usize)>,
}

impl History {
    /// The number that the next step will have.
    pub fn next_number(&self) -> usize {
        self.steps.len()
    }

    /// The records that were removed one by one, from step `since` on, newest first, each
    /// with its ID and step.
    pub fn removed<R: Record>(&self, since: usize) -> impl Iterator<Item = (&str, R, usize)> {
        let prefix = key_of::<R>("");
        self.steps.iter().enumerate().skip(since).rev().filter_map(move |(number, step)| {
            let [Change { key, before, after }] = &step[..] else { return None };
            let id = key.strip_prefix(&prefix).filter(|_| after.is_null())?;
            Some((id, R::read(id, before)?, number))
        })
    }

    /// The latest sweep that has not been undone, with its step.
    pub fn last_sweep(&self) -> Option<(Sweep, usize)> {
        self.sweeps.iter().copied().rfind(|&(_, number)| !self.steps[number].is_empty())
    }

    /// Has [`Self::last_sweep`] find a step, if there was one.
    pub fn mark(&mut self, sweep: Sweep, number: Option<usize>) {
        self.sweeps.extend(number.map(|number| (sweep, number)));
    }

    /// Makes two steps one, if there are both, and returns its number.
    pub fn join(&mut self, earlier: Option<usize>, later: Option<usize>) -> Option<usize> {
        if let Some((earlier, later)) = earlier.zip(later) {
            let changes = self.take(later);
            self.steps[earlier].extend(changes);
        }
        earlier.or(later)
    }

    /// The changes that wrote a record, and can still be undone.
    pub(super) fn writes_mut(&mut self, key: &str) -> impl Iterator<Item = &mut Change> {
        self.steps.iter_mut().flatten().filter(move |it| it.key == key && !it.after.is_null())
    }

    pub(super) fn begin(&mut self) {
        self.steps.push(Vec::new());
        self.is_open = true;
    }

    pub(super) fn note(&mut self, key: &str, before: &Rc<Value>, after: &Rc<Value>) {
        if let Some(step) = self.steps.last_mut().filter(|_| self.is_open) {
            step.push(Change { key: key.into(), before: before.clone(), after: after.clone() });
        }
    }

    pub(super) fn end(&mut self) -> Option<usize> {
        self.is_open = false;
        self.steps.pop_if(|step| step.is_empty()).is_none().then(|| self.steps.len() - 1)
    }

    pub(super) fn take(&mut self, number: usize) -> Vec<Change> {
        self.steps.get_mut(number).map(std::mem::take).unwrap_or_default()
    }
}
