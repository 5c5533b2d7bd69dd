//! What each key means. Keys go by their place on the keyboard, as `event.code` names it.

use serde::Deserialize;
use ts_rs::TS;

use crate::engine::Direction::{self, Down, Left, Right, Up};

/// The order of a seat's four keys.
const DIRECTIONS: [Direction; 4] = [Up, Left, Down, Right];

/// Four keys for each seat.
#[rustfmt::skip]
pub const DEFAULT_KEYS: [&str; 16] = [
    "KeyW", "KeyA", "KeyS", "KeyD",
    "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight",
    "KeyI", "KeyJ", "KeyK", "KeyL",
    "KeyT", "KeyF", "KeyG", "KeyH",
];

/// These double the last seat's keys.
const NUMBER_PAD: [&str; 4] = ["Numpad8", "Numpad4", "Numpad5", "Numpad6"];

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KeyPress {
    pub code: String,
    pub is_repeat: bool,
    /// Whether Control, Alt or Meta is down, which makes it the browser's.
    pub is_chord: bool,
}

/// What a key or a gamepad's button asks for, if it does not steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Pauses, or else goes on.
    Toggle,
    Proceed,
    /// Pauses or resumes, and never starts a game.
    Pause,
    /// As `Pause`, and closes a replay that is paused.
    Escape,
    Autopilot,
    Menu,
    Mute,
    Restart,
    NewBeans,
}

/// What a key does while no menu is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyMeaning {
    /// It is one of a set of four, which are numbered from 0.
    Steer(usize, Direction),
    Shortcut(Shortcut),
    /// It does nothing here, and would scroll the parent page.
    Scroll,
}

impl KeyMeaning {
    /// Steering comes first, as the player has chosen those keys.
    pub fn of(code: &str, keys: &[impl AsRef<str>]) -> Option<Self> {
        let on_number_pad = || Some(12 + NUMBER_PAD.iter().position(|key| *key == code)?);
        if let Some(slot) = keys.iter().position(|key| key.as_ref() == code).or_else(on_number_pad)
        {
            return Some(Self::Steer(slot / 4, DIRECTIONS[slot % 4]));
        }
        let scrolls = ["Arrow", "Page", "Home", "End"].iter().any(|name| code.starts_with(name));
        shortcut(code).map(Self::Shortcut).or(scrolls.then_some(Self::Scroll))
    }
}

fn shortcut(code: &str) -> Option<Shortcut> {
    Some(match code {
        "Space" => Shortcut::Toggle,
        "Enter" | "NumpadEnter" => Shortcut::Proceed,
        "KeyP" => Shortcut::Pause,
        "Escape" => Shortcut::Escape,
        "KeyQ" => Shortcut::Autopilot,
        "KeyE" => Shortcut::Menu,
        "KeyM" => Shortcut::Mute,
        "KeyR" => Shortcut::Restart,
        "KeyN" => Shortcut::NewBeans,
        _ => return None,
    })
}

/// Whether a key would reach the game during play, and so can be chosen for steering.
pub fn can_steer(key: &KeyPress) -> bool {
    let is_browsers = ["Control", "Alt", "Meta", "OS", "Tab", "Unidentified"];
    !key.is_chord && !key.code.is_empty() && !is_browsers.iter().any(|it| key.code.starts_with(it))
}

/// Whether a steering key means something else too.
pub fn has_second_use(code: &str, keys: &[String]) -> bool {
    shortcut(code).is_some() || keys.iter().filter(|key| *key == code).count() > 1
}
