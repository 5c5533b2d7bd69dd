//! Keeps unfinished games, so that none is lost to a reload, another game or another tab.
//!
//! A key stands for one game at one tick. Playing on takes a new key and removes the last, so two
//! tabs that play on from one save never write over each other.

mod restore;

pub use restore::Loading;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::menu::Task;
use super::profile::{Entry, Part, Save, highest_first};
use super::{Effect, Env, Fragment, LocalGame, Navigator, Scene, Screen, Title, Transition};
use crate::replay::Recording;

/// Past so many saves at one address, or in all, the oldest make room.
const MOST_AT_AN_ADDRESS: usize = 100;
const MOST_SAVES: usize = 250;
/// A game that runs is saved after this many ms, in case the page fails. A long one takes more
/// to write, so it also waits a ms for each so many ticks.
const SAVE_EVERY: f64 = 1000.0;
const TICKS_FOR_A_MS: f64 = 50.0;

/// Each names an unfinished game by its key.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SavesAction {
    Resume(String),
    Discard(String),
    /// Takes that back, while the same page is open.
    BringBack(String),
}

/// Where and when the local game was last saved.
#[derive(Default)]
pub struct Saves {
    /// The key, and what this tab last read or wrote under it.
    last: Option<(String, Save)>,
    /// Whether another tab has since played on from that save, or thrown it away.
    is_overtaken: bool,
    moment: Option<Moment>,
    /// When the running game is saved next, on the steady clock.
    due: f64,
}

/// The game is saved whenever this changes: its screen, its tick unless it runs, and whether the
/// page is hidden, as a phone may close a hidden page without another word.
type Moment = (Screen, Option<u32>, bool);

fn moment(game: &LocalGame, env: &Env) -> Moment {
    let screen = game.screen();
    (screen, (screen != Screen::Playing).then(|| game.board().tick()), env.window.is_hidden)
}

impl Saves {
    /// Saves the game if it has stopped, started or been stepped, and every so often while it runs.
    pub fn follow(&mut self, game: &LocalGame, env: &mut Env) {
        let tick = game.board().tick();
        let is_due = game.screen() == Screen::Playing && tick > 0 && env.time.now >= self.due;
        if is_due {
            self.due = env.time.now + SAVE_EVERY + f64::from(tick) / TICKS_FOR_A_MS;
        }
        if self.moment.replace(moment(game, env)) != self.moment || is_due {
            self.write(game, false, env);
        }
    }

    /// Leaves a game among the unfinished ones. If the `next` is never saved, a reload returns to it.
    pub fn leave(&mut self, game: &LocalGame, next: &LocalGame, env: &mut Env) {
        self.write(game, is_worth_saving(next), env);
        *self = Self::default();
        if is_worth_saving(next) {
            env.effects.push(Effect::Remember { game: String::new() });
        }
    }

    /// The local game has come from this save.
    pub fn take_up(&mut self, key: String, save: Save, game: &LocalGame, env: &mut Env) {
        self.moment = Some(moment(game, env));
        self.set_last(Some((key, save)), env);
    }

    /// Stores the game as it stands, or removes its save if it is finished. `is_left` if the player
    /// has gone on to another.
    pub fn write(&mut self, game: &LocalGame, is_left: bool, env: &mut Env) {
        if !is_worth_saving(game) {
            return;
        }
        env.store.refresh();
        let save = restore::save_of(game, &env.address.save_key);
        let unmoved = self
            .last
            .as_ref()
            .filter(|(_, last)| save.as_ref().is_some_and(|it| it.is_same_game(last)));
        let unmoved_since = unmoved.map(|(_, last)| last.date);
        if let Some((key, _)) = self.last.as_ref().filter(|_| unmoved_since.is_none()) {
            env.store.set(Part::Saves, key, None);
        }
        let Some(save) = save else { return self.set_last(None, env) };

        let twin = env.store.profile().saves().find(|(_, stored)| stored.is_same_game(&save));
        let twin = twin.map(|(key, _)| key.to_owned());
        // An idle tab keeps its game for its own reload, but must not hide another tab's progress.
        self.is_overtaken = unmoved_since.is_some() && (twin.is_none() || self.is_overtaken);
        let date =
            unmoved_since.filter(|_| self.is_overtaken || !is_left).unwrap_or(env.time.date());
        let save = Save { shelved: is_left || self.is_overtaken, date, ..save };
        let key = twin.unwrap_or_else(|| {
            make_room(env);
            format!("game:{:08x}", env.random_number())
        });
        env.store.set(Part::Saves, &key, Some(Entry::Save(Box::new(save.clone()))));
        self.set_last(Some((key, save)), env);
    }

    fn set_last(&mut self, last: Option<(String, Save)>, env: &mut Env) {
        let key = last.as_ref().map(|(key, _)| key.as_str());
        if self.key() != key {
            env.effects.push(Effect::Remember { game: key.unwrap_or_default().into() });
        }
        self.last = last;
    }

    fn key(&self) -> Option<&str> {
        self.last.as_ref().map(|(key, _)| key.as_str())
    }

    /// The unfinished games at this address that are not on show, newest first.
    fn others<'a>(&self, env: &'a Env) -> Vec<(&'a str, &'a Save)> {
        let saves = env.store.profile().saves();
        newest_first(
            saves
                .filter(|(key, it)| it.address == env.address.save_key && Some(*key) != self.key()),
        )
    }

    /// The key of the newest of those.
    pub fn newest(&self, env: &Env) -> Option<String> {
        self.others(env).first().map(|&(key, _)| key.into())
    }

    /// The game that this tab had before a reload, or that a new one finds left here.
    pub fn left_game(
        &self,
        tab_game: Option<&str>,
        fragment: &Fragment,
        env: &Env,
    ) -> Option<String> {
        let mut games = self.others(env);
        if env.is_guest || env.address.is_locked {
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
        own.or(left).map(|&(key, _)| key.into())
    }
}

fn is_worth_saving(game: &LocalGame) -> bool {
    !game.is_watched() && !game.is_test_run()
}

/// Parent pages that start game after game must not crowd out the games of this page, or of the
/// plain address, so those go last.
fn make_room(env: &mut Env) {
    let here = &env.address.save_key;
    let saves = newest_first(env.store.profile().saves());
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
    surplus.iter().for_each(|key| env.store.set(Part::Saves, key, None));
}

fn newest_first<'a>(saves: impl Iterator<Item = (&'a str, &'a Save)>) -> Vec<(&'a str, &'a Save)> {
    highest_first(saves.collect(), |(_, save)| save.date)
}

pub fn act(action: SavesAction, task: &mut Task, env: &mut Env) -> Option<Transition> {
    match (action, task) {
        (SavesAction::Resume(key), _) => return Some(Transition::Resume(key)),
        (SavesAction::Discard(key), task) => {
            let save = env.store.profile().save(&key)?.clone();
            env.store.set(Part::Saves, &key, None);
            match task {
                Task::Discarded(discarded) => _ = discarded.insert(key, save),
                _ => *task = Task::Discarded([(key, save)].into()),
            }
        }
        (SavesAction::BringBack(key), Task::Discarded(discarded)) => {
            env.store.set(Part::Saves, &key, Some(Entry::Save(discarded.remove(&key)?.into())));
        }
        (SavesAction::BringBack(_), _) => {}
    }
    None
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WaitingGame {
    key: String,
    title: Title,
    /// For one player.
    length: u32,
    /// By seat, for a match.
    wins: Vec<u32>,
    is_discarded: bool,
}

/// The first `most` unfinished games, and how many more there are. One that has just been thrown
/// away keeps its place, so that nothing moves under the hand that may undo it.
pub fn list(most: usize, navigator: &Navigator, env: &Env) -> (Vec<WaitingGame>, usize) {
    let mut by_key = BTreeMap::new();
    if let Task::Discarded(discarded) = &navigator.menu().task {
        by_key.extend(discarded.iter().map(|(key, save)| (key.as_str(), save)));
    }
    by_key.extend(navigator.saves.others(env));
    let view = |(key, save): (&str, &Save)| {
        let setup = restore::stated_setup(save, env.context());
        let players = setup.as_ref().map_or(1, |setup| setup.options.players.into());
        WaitingGame {
            key: key.into(),
            title: setup.map_or(Title::Custom, |setup| setup.activity.title),
            length: save.length,
            wins: if players > 1 { save.wins[..players].into() } else { Vec::new() },
            is_discarded: env.store.profile().save(key).is_none(),
        }
    };
    let more = by_key.len().saturating_sub(most);
    (newest_first(by_key.into_iter()).into_iter().take(most).map(view).collect(), more)
}
