//! The unfinished games in the menu.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{SPARE, SavedGame, keeps_apart, restore};
use crate::app::menu::{Paging, Row};
use crate::app::profile::Save;
use crate::app::{Env, Navigator, Title, Transition};

/// The menu's first page lists so many.
const AT_HOME: usize = 2;

/// Each names an unfinished game by its ID.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SavesAction {
    Resume(String),
    Discard(String),
}

pub fn act(action: SavesAction, env: &mut Env) -> Option<Transition> {
    match action {
        SavesAction::Resume(id) => SavedGame::read(id, env).map(|it| Transition::Resume(it.into())),
        SavesAction::Discard(id) => {
            env.store.undoably(|store| store.remove::<Save>(&id));
            None
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WaitingGame {
    key: String,
    title: Title,
    /// For one player.
    length: u32,
    /// By seat, for a match.
    wins: Vec<u32>,
    /// Once it has been thrown away, the step that brings it back.
    undo: Option<usize>,
}

/// The newest games, and how many more there are.
pub fn at_home(navigator: &Navigator, env: &Env) -> (Vec<WaitingGame>, usize) {
    let mut rows = rows(navigator.menu().first_step(), navigator, env);
    let more = rows.split_off(AT_HOME.min(rows.len())).len();
    (views(rows, env), more)
}

pub fn page(navigator: &Navigator, env: &Env) -> (Vec<WaitingGame>, Paging) {
    let (rows, paging) = Paging::cut(rows(0, navigator, env), navigator.menu().list_page());
    (views(rows, env), paging)
}

/// An embedded or locked game lists its own. Any other lists those begun at every address.
fn rows(since: usize, navigator: &Navigator, env: &Env) -> Vec<Row<Save>> {
    let here = Save::prefix(&env.address.save_key);
    let prefix = if keeps_apart(env) { &here } else { "" };
    let mut rows = Row::newest_first(&env.store, prefix, since, |it: &Save| it.date);
    let is_listed = |id: &str| id.starts_with(&here) || !id.ends_with(SPARE);
    rows.retain(|row| is_listed(&row.id) && !navigator.saves.is_on_show(&row.id, env));
    rows
}

fn views(rows: Vec<Row<Save>>, env: &Env) -> Vec<WaitingGame> {
    let view = |(key, save, undo): (String, Save, _)| {
        let setup = restore::stated_setup(&save, env.context());
        let players = setup.as_ref().map_or(1, |setup| setup.options.players.into());
        let wins =
            if players > 1 { restore::tally_of(&save).wins[..players].into() } else { Vec::new() };
        WaitingGame {
            key,
            title: setup.map_or(Title::Custom, |it| it.activity.title),
            length: save.length,
            wins,
            undo,
        }
    };
    rows.into_iter().filter_map(|row| row.read(&env.store)).map(view).collect()
}
