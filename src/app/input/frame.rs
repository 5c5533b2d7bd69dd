//! A frame in someone else's page takes a key or a gesture only while it has a use for it.
//! Otherwise they scroll that page.

use super::keys::scrolls;
use crate::app::{Action, Env, LocalGame, Navigator};

/// Whether a finger is the game's, as it is while a person steers.
pub fn holds_touch(navigator: &Navigator, env: &Env) -> bool {
    !env.is_guest || navigator.is_steered() && env.window.has_focus
}

/// Whether the reader has moved on, so that a key is not even looked at. A glimpse of the frame is
/// not enough to take the keys that scroll.
pub fn is_scrolled_past(code: &str, navigator: &Navigator, env: &Env) -> bool {
    let is_glimpsed = !env.window.is_mostly_in_view && !navigator.is_steered();
    env.is_guest && (!env.window.is_in_view || is_glimpsed && scrolls(code))
}

/// Whether one of the game's keys is kept from the browser, given the action that it stands for.
pub fn takes_key(action: Option<&Action>, navigator: &Navigator, env: &Env) -> bool {
    let game = navigator.game_on_show();
    // A slip of the hand, in play or just too late, must not scroll the board away.
    let is_in_play = navigator.is_steered() || game.is_some_and(|it| it.ignores_keys(env.time.now));
    let has_use = match action {
        Some(Action::Steer(..)) => game.is_some_and(LocalGame::is_waiting),
        // A room cannot be paused.
        Some(Action::Toggle) if navigator.replay().is_none() && navigator.room().is_some() => {
            !navigator.scene().is_running()
        }
        action => action.is_some(),
    };
    !env.is_guest || is_in_play || has_use
}
