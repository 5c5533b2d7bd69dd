//! Merges an exported file into the profile. A large one comes in slices, between which the page
//! answers, and which one Undo takes back together.

use super::profile::{Document, Sweep};
use super::settings::change_profile;
use super::{Env, Navigator, Notice, Transition};
use crate::value::Value;

/// An import names this many of the entries that it skipped.
const MOST_NAMED: usize = 8;

/// Which part of a file has come. Each has the form of a whole file, and the first has its settings.
#[derive(Clone, Copy)]
pub struct Slice {
    /// From 1.
    pub number: u32,
    pub count: u32,
}

/// What has come of the slices so far.
#[derive(Default)]
pub struct Import {
    skipped: Vec<String>,
    /// The step in the profile's history, once a slice has changed something.
    undo: Option<usize>,
}

impl Import {
    pub fn take_in(
        &mut self,
        file: &Value,
        slice: Slice,
        navigator: &Navigator,
        env: &mut Env,
    ) -> Option<Transition> {
        let file = Document::read(file)
            .map_err(|fault| env.notices.replace(Notice::ImportRefused { fault }))
            .ok()?;
        let is_first = slice.number == 1;
        if is_first {
            *self = Self::default();
            env.address.settings.clear();
        }
        let (step, transition) = change_profile(navigator, env, &|store| {
            store.undoably(|store| store.import(&file, is_first))
        });
        self.undo = env.store.history_mut().join(self.undo, step);
        self.skipped.extend(file.unknown_names());
        if slice.number < slice.count {
            env.notices.replace(Notice::Importing { done: slice.number, total: slice.count });
        } else {
            let mut skipped = std::mem::take(&mut self.skipped);
            let more = skipped.split_off(MOST_NAMED.min(skipped.len())).len();
            env.notices.replace(Notice::Imported { skipped, more, undo: self.undo });
            env.store.history_mut().mark(Sweep::Import, self.undo);
            env.warn_of_storage_again();
        }
        transition
    }
}
