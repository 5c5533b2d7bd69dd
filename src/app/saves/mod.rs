//! Keeps unfinished games, so that none is lost to a reload, another game or another tab.
//!
//! A game keeps its ID while it is played on at one address. A tab that finds that another has
//! played on from the same save takes a new ID, so each tab's game is stored once.

mod list;
mod restore;

pub use list::{SavesAction, WaitingGame, act, at_home, page};
pub use restore::{Loading, SavedGame};

use super::profile::{Field, Record, Save};
use super::{Env, Fragment, LocalGame, Scene, Screen};
use crate::replay::Recording;
use crate::value::Value;

/// A game that runs is saved after this many ms, in case the page fails. A long one takes more
/// to write, so it also waits a ms for each so many ticks.
const SAVE_EVERY: f64 = 1000.0;
const TICKS_FOR_A_MS: f64 = 50.0;
/// How the ID ends under which an address keeps its one game that is not the player's.
const SPARE: &str = "spare";

/// Why a game is being saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// It is still the local game, or a reload should return to it.
    Routine,
    /// The player has gone on to another game.
    Left,
    /// The parent page has started another.
    Replaced,
}

/// Where and when the local game was last saved.
#[derive(Default)]
pub struct Saves {
    /// What this tab last read or wrote.
    last: Option<SavedGame>,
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
            self.write(game, Occasion::Routine, env);
        }
    }

    /// Leaves a game among the unfinished ones. If the `next` is never saved, a reload returns to it.
    pub fn leave(&mut self, game: &LocalGame, next: &LocalGame, occasion: Occasion, env: &mut Env) {
        let is_brief = !is_worth_saving(next) && occasion != Occasion::Replaced;
        // Testing a draft must not fork a game that another tab has since played on from.
        let keeps_overtaken = !next.is_test_run();
        self.write_if(
            game,
            if is_brief { Occasion::Routine } else { occasion },
            keeps_overtaken,
            env,
        );
        *self = Self::default();
        if !is_brief {
            remember("", None, env);
        }
    }

    /// The local game has come from this save. One from another address is due to move to this one.
    pub fn take_up(&mut self, saved: SavedGame, game: &LocalGame, env: &Env) {
        remember(&saved.id, None, env);
        self.moment = (saved.save.address == env.address.save_key).then(|| moment(game, env));
        self.last = Some(saved);
    }

    /// The page is about to go. If the profile does not have this very game, because another tab
    /// has played on or there was no room, the tab keeps it for its own reload.
    pub fn unload(&mut self, game: &LocalGame, env: &mut Env) {
        self.write(game, Occasion::Routine, env);
        env.store.flush(false);
        if let Some(last @ SavedGame { id, save }) = &self.last {
            let is_stored = last.is_current(env) && env.store.fault_of::<Save>(id).is_none();
            remember(id, (!is_stored || id.ends_with(SPARE)).then_some(save), env);
        }
    }

    fn write(&mut self, game: &LocalGame, occasion: Occasion, env: &mut Env) {
        self.write_if(game, occasion, false, env);
    }

    /// Stores the game as it stands, or removes its save if it is finished. One that has not moved
    /// since another tab played on from it is stored only if `keeps_overtaken`.
    fn write_if(
        &mut self,
        game: &LocalGame,
        occasion: Occasion,
        keeps_overtaken: bool,
        env: &mut Env,
    ) {
        if !is_worth_saving(game) {
            return;
        }
        let save = restore::save_of(game, &env.address.save_key);
        let own_id =
            self.last.as_ref().filter(|last| last.is_current(env)).map(|last| last.id.clone());
        let unmoved = self
            .last
            .as_ref()
            .filter(|last| save.as_ref().is_some_and(|it| it.is_same_game(&last.save)));
        if let Some(last) = unmoved.filter(|_| own_id.is_none())
            && (!keeps_overtaken || has_moved_elsewhere(&last.save, env))
        {
            return;
        }
        let next = save.map(|save| {
            let prefix = Save::prefix(&save.address);
            let is_players = occasion != Occasion::Replaced && game.has_had_person();
            let id = match &own_id {
                _ if !is_players => prefix + SPARE,
                Some(id)
                    if id.starts_with(&prefix) && (unmoved.is_some() || !id.ends_with(SPARE)) =>
                {
                    id.clone()
                }
                _ => prefix + &env.new_id(),
            };
            // A game that another tab has played on from must not come before that tab's.
            let is_stale = unmoved.is_some() && own_id.is_none();
            let keeps_date = unmoved.filter(|_| occasion == Occasion::Routine || is_stale);
            let date = keeps_date.map_or(env.time.date(), |last| last.save.date);
            let save = Save { left: occasion != Occasion::Routine || is_stale, date, ..save };
            if id.ends_with(SPARE) {
                env.store.put_spare(&id, &save)
            } else {
                env.store.put(&id, &save)
            }
            SavedGame { id, save }
        });
        let id = next.as_ref().map(|next| next.id.as_str());
        if let Some(old) = own_id.filter(|old| Some(&**old) != id) {
            env.store.remove::<Save>(&old);
        }
        if self.last.as_ref().map(|last| last.id.as_str()) != id {
            remember(id.unwrap_or_default(), None, env);
        }
        self.last = next;
    }

    /// Whether the save with an ID is the game on show.
    fn is_on_show(&self, id: &str, env: &Env) -> bool {
        let last = self.last.as_ref().filter(|last| last.id == id);
        last.is_some_and(|last| {
            env.store.get::<Save>(id).is_some_and(|it| it.is_same_game(&last.save))
        })
    }

    /// The unfinished games at this address that are not on show, newest first.
    fn others<'a>(&'a self, env: &'a Env) -> impl Iterator<Item = String> + 'a {
        let ids = env.store.ranked::<Save>(&Save::prefix(&env.address.save_key), "date");
        ids.into_iter().filter(move |id| !self.is_on_show(id, env))
    }

    pub fn newest(&self, env: &Env) -> Option<SavedGame> {
        self.others(env).find_map(|id| SavedGame::read(id, env))
    }

    /// The game that this tab had before it was reloaded, or else one that was left open here.
    pub fn first_game(&self, fragment: &Fragment, env: &Env) -> Option<SavedGame> {
        let tab = env.store.tab();
        let Some(id) = tab.get("id").text() else { return self.open_game(fragment, env) };
        let own_copy =
            Save::read(id, tab.get("save")).map(|save| SavedGame { id: id.into(), save });
        let own = own_copy
            .or_else(|| SavedGame::read(id.into(), env))
            .filter(|it| suits(&it.save, fragment, env));
        own.or_else(|| if id.is_empty() { None } else { self.open_game(fragment, env) })
    }

    /// The newest game that the player did not leave for another.
    pub fn open_game(&self, fragment: &Fragment, env: &Env) -> Option<SavedGame> {
        let left = env.store.index::<Save>(&Save::prefix(&env.address.save_key), "left");
        let is_open = |id: &String| {
            let place = left.binary_search_by(|(other, _)| other.cmp(id));
            place.is_ok_and(|place| left[place].1.flag() != Some(true))
        };
        let mut games = self.others(env).filter(is_open).filter_map(|id| SavedGame::read(id, env));
        games.find(|game| suits(&game.save, fragment, env))
    }
}

/// Whether another tab has taken this very game to its own address.
fn has_moved_elsewhere(save: &Save, env: &Env) -> bool {
    let replays = env.store.index::<Save>("", "replay");
    let twins = replays.iter().filter(|(_, replay)| replay.text() == Some(&save.replay));
    let mut twins = twins.filter_map(|(id, _)| env.store.get_fresh::<Save>(id));
    twins.any(|twin| Save { address: save.address.clone(), ..twin }.is_same_game(save))
}

/// Whether this visit has only the games of its own address.
fn keeps_apart(env: &Env) -> bool {
    env.is_guest || env.address.is_locked
}

/// Embeds that differ only in their race share an address, and each has its own run.
fn suits(save: &Save, fragment: &Fragment, env: &Env) -> bool {
    let race = || match fragment {
        Fragment::Race(text) => Recording::from_text(text).ok().map(|run| run.to_text()),
        _ => None,
    };
    !keeps_apart(env) || save.is_against(race().as_deref())
}

fn is_worth_saving(game: &LocalGame) -> bool {
    !game.is_watched() && !game.is_test_run()
}

/// Has the tab remember which save is on show, or with a blank that none is.
fn remember(id: &str, copy: Option<&Save>, env: &Env) {
    env.store.set_in_tab(vec![
        ("id", Value::Text(id.into())),
        ("save", copy.map_or(Value::Null, Save::to_value)),
    ]);
}
