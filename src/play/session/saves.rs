//! Keeps unfinished games, so that none is lost to a reload, another game or another tab.
//!
//! A key stands for one game at one tick. Playing on takes a new key and removes the last, so two
//! tabs that play on from one save never write over each other.

use std::collections::BTreeMap;

use super::Session;
use crate::error::{Error, ErrorCode};
use crate::play::menu::Task;
use crate::play::profile::{Entry, Part, Save, highest_first};
use crate::play::stages::{Purpose, Replay};
use crate::play::{Effect, Fragment, Screen, Stage, Table, Viewer};
use crate::replay::Recording;

/// Past so many saves at one address, or in all, the oldest make room.
const MOST_AT_AN_ADDRESS: usize = 100;
const MOST_SAVES: usize = 250;
/// A game that runs is saved after this many ms, in case the page fails. A long one takes more
/// to write, so it also waits a ms for each so many ticks.
const SAVE_EVERY: f64 = 1000.0;
const TICKS_FOR_A_MS: f64 = 50.0;

/// Where the local game was last saved.
#[derive(Clone, Debug, Default)]
pub struct SaveSlot {
    /// The key, and what this tab last read or wrote under it.
    last: Option<(String, Save)>,
    /// Whether another tab has since played on from that save, or thrown it away.
    is_overtaken: bool,
    /// When the running game is saved next, on the steady clock.
    due: f64,
}

impl SaveSlot {
    fn key(&self) -> Option<&str> {
        self.last.as_ref().map(|(key, _)| key.as_str())
    }
}

impl Session {
    /// The unfinished games at this address that are not on show, newest first.
    pub(in crate::play) fn waiting_games(&self) -> Vec<(&str, &Save)> {
        newest_first(self.store.profile().saves().filter(|(key, save)| {
            save.address == self.address.save_key && Some(*key) != self.slot.key()
        }))
    }

    /// The same with those just thrown away, so that nothing moves under the hand that may undo it.
    pub(in crate::play) fn listed_games(&self) -> Vec<(&str, &Save)> {
        let mut by_key = BTreeMap::new();
        if let Task::Discarded(discarded) = &self.menu.task {
            by_key.extend(discarded.iter().map(|(key, save)| (key.as_str(), save)));
        }
        by_key.extend(self.waiting_games());
        newest_first(by_key.into_iter())
    }

    /// Takes up the game that this tab had before a reload, or that a new one finds left here.
    pub(in crate::play) fn restore_left_game(
        &mut self,
        tab_game: Option<&str>,
        fragment: &Fragment,
    ) -> Result<(), Error> {
        let mut games = self.waiting_games();
        if self.is_guest || self.address.is_locked {
            // Embeds that differ only in their race share an address, and each has its own run.
            let race = match fragment {
                Fragment::Race(text) => Recording::from_text(text).ok().map(|run| run.to_text()),
                _ => None,
            };
            games.retain(|(_, save)| save.is_against(race.as_deref()));
        }
        let own = games.iter().find(|(key, _)| Some(*key) == tab_game);
        // The tab's own save is missing if another tab played on, or if storage had no room for it.
        let left = games.iter().find(|(_, save)| !save.shelved && tab_game != Some(""));
        match own.or(left).map(|(key, _)| key.to_string()) {
            Some(key) => self.resume_saved(&key),
            None => Ok(()),
        }
    }

    /// Takes up a saved game, paused. A very long one arrives after some frames.
    pub(super) fn resume_saved(&mut self, key: &str) -> Result<(), Error> {
        let Some(save) = self.store.profile().save(key).cloned() else { return Ok(()) };
        let opened = Recording::from_text(&save.replay).and_then(Viewer::new);
        let mut viewer =
            opened.inspect_err(|error| self.set_unreadable_aside(key, &save, error))?;
        viewer.seek(u32::MAX);
        self.stages
            .show_replay(Replay { viewer, purpose: Purpose::Restore(key.into(), save.into()) });
        self.menu.close();
        self.finish_restoring();
        Ok(())
    }

    pub(super) fn finish_restoring(&mut self) {
        let Some(Replay { viewer, purpose: Purpose::Restore(key, save) }) = self.stages.replay()
        else {
            return;
        };
        if viewer.is_seeking() {
            return;
        }
        let (game, key, save) = (viewer.game(), key.clone(), Save::clone(save));
        let setup = save.setup_of(&game, self.context());
        let benchmark = self.benchmark(&setup, game.recording().seed(), save.challenge.clone());
        self.switch_to(Table::restore(game, setup, &save, benchmark));
        self.set_slot(Some((key, save)));
        self.host.owe_pause();
    }

    pub(super) fn throw_away(&mut self, key: String) {
        let Some(save) = self.store.profile().save(&key).cloned() else { return };
        self.discard_saved(&key);
        match &mut self.menu.task {
            Task::Discarded(discarded) => _ = discarded.insert(key, save),
            task => *task = Task::Discarded([(key, save)].into()),
        }
    }

    pub(super) fn bring_back(&mut self, key: &str) {
        if let Task::Discarded(discarded) = &mut self.menu.task
            && let Some(save) = discarded.remove(key)
        {
            self.store.set(Part::Saves, key, Some(Entry::Save(Box::new(save))));
        }
    }

    fn discard_saved(&mut self, key: &str) {
        self.store.set(Part::Saves, key, None);
    }

    /// A later release's game waits for that release. Any other is kept where no address finds it.
    fn set_unreadable_aside(&mut self, key: &str, save: &Save, error: &Error) {
        let (mut place, mut save) = (key.to_owned(), Save { shelved: true, ..save.clone() });
        if error.code() != ErrorCode::ReplayTooNew {
            place = format!("unreadable:{}", self.time.unix as u64);
            (save.address, save.date) = (place.clone(), self.date());
            self.discard_saved(key);
        }
        self.store.set(Part::Saves, &place, Some(Entry::Save(Box::new(save))));
    }

    pub(super) fn save_if_due(&mut self) {
        let table = self.stages.local_game();
        let tick = table.board().tick();
        if table.screen() == Screen::Playing && tick > 0 && self.time.now >= self.slot.due {
            self.slot.due = self.time.now + SAVE_EVERY + f64::from(tick) / TICKS_FOR_A_MS;
            self.save_game();
        }
    }

    /// Stores the local game as it stands, or removes its save if it is finished.
    pub(in crate::play) fn save_game(&mut self) {
        if !self.stages.local_game().is_passing() {
            self.write_save(false);
        }
    }

    /// Leaves the local game among the waiting ones. `is_brief` if a reload should return to it.
    pub(super) fn shelve_game(&mut self, is_brief: bool) {
        if !self.stages.local_game().is_passing() {
            self.write_save(!is_brief);
        }
        self.slot = SaveSlot::default();
        if !is_brief {
            self.effects.push(Effect::Remember { game: String::new() });
        }
    }

    fn write_save(&mut self, shelved: bool) {
        self.store.refresh();
        let save = self.stages.local_game().save(&self.address.save_key);
        let last = self.slot.last.clone();
        let is_unmoved =
            |(_, last): &(_, Save)| save.as_ref().is_some_and(|it| it.is_same_game(last));
        let unmoved_since =
            last.as_ref().filter(|last| is_unmoved(last)).map(|(_, last)| last.date);
        if let Some((key, last)) = last.filter(|_| unmoved_since.is_none()) {
            // The first release keeps one game after another under the same key.
            if self.store.profile().save(&key).is_some_and(|stored| stored.is_same_game(&last)) {
                self.discard_saved(&key);
            }
        }
        let Some(save) = save else { return self.set_slot(None) };

        let twin = self.store.profile().saves().find(|(_, stored)| stored.is_same_game(&save));
        let twin = twin.map(|(key, _)| key.to_owned());
        // An idle tab keeps its game for its own reload, but must not hide another tab's progress.
        let is_overtaken = unmoved_since.is_some() && (twin.is_none() || self.slot.is_overtaken);
        let date = unmoved_since.filter(|_| is_overtaken || !shelved).unwrap_or(self.date());
        let save = Save { shelved: shelved || is_overtaken, date, ..save };
        let key = twin.unwrap_or_else(|| {
            self.make_room_for_save();
            format!("game:{:08x}", self.draw())
        });
        self.store.set(Part::Saves, &key, Some(Entry::Save(Box::new(save.clone()))));
        self.set_slot(Some((key, save)));
        self.slot.is_overtaken = is_overtaken;
    }

    fn set_slot(&mut self, last: Option<(String, Save)>) {
        let key = last.as_ref().map(|(key, _)| key.as_str());
        if self.slot.key() != key {
            self.effects.push(Effect::Remember { game: key.unwrap_or_default().into() });
        }
        self.slot.last = last;
    }

    /// Hosts that start game after game must not crowd out the games of this page, or of the plain
    /// address, so those go last.
    fn make_room_for_save(&mut self) {
        let here = &self.address.save_key;
        let saves = newest_first(self.store.profile().saves());
        let saves =
            highest_first(saves, |(_, it)| (it.address == *here || it.address.is_empty()).into());
        // The addresses of the saves that stay, starting with the new one's.
        let (mut kept, mut surplus) = (vec![here], Vec::new());
        for (key, save) in saves {
            let at_its_address = kept.iter().filter(|&&address| *address == save.address).count();
            if at_its_address < MOST_AT_AN_ADDRESS && kept.len() < MOST_SAVES {
                kept.push(&save.address);
            } else {
                surplus.push(key.to_owned());
            }
        }
        surplus.iter().for_each(|key| self.discard_saved(key));
    }

    /// The time, as the profile keeps it.
    pub(in crate::play) fn date(&self) -> u32 {
        (self.time.unix / 1000.0) as u32
    }
}

fn newest_first<'a>(saves: impl Iterator<Item = (&'a str, &'a Save)>) -> Vec<(&'a str, &'a Save)> {
    highest_first(saves.collect(), |(_, save)| save.date)
}
