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

/// The number pad counts as one more set of keys, after the seats' own.
pub const NUMBER_PAD: usize = 4;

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
    /// As `Pause`, and closes a replay.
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
        if let Some(slot) = keys.iter().position(|key| key.as_ref() == code) {
            return Some(Self::Steer(slot / 4, DIRECTIONS[slot % 4]));
        }
        (on_number_pad(code).map(|direction| Self::Steer(NUMBER_PAD, direction)))
            .or(shortcut(code).map(Self::Shortcut))
            .or(scrolls(code).then_some(Self::Scroll))
    }
}

/// Down is the key with the arrow, and also the one where other sets have it.
pub fn on_number_pad(code: &str) -> Option<Direction> {
    Some(match code {
        "Numpad8" => Up,
        "Numpad4" => Left,
        "Numpad2" | "Numpad5" => Down,
        "Numpad6" => Right,
        _ => return None,
    })
}

/// Whether a reader scrolls a page with a key. The number pad's do so while Num Lock is off.
pub fn scrolls(code: &str) -> bool {
    let is_numbered = code.strip_prefix("Numpad").is_some_and(|rest| rest.len() == 1);
    is_numbered || ["Arrow", "Page", "Home", "End", "Space"].iter().any(|it| code.starts_with(it))
}

fn shortcut(code: &str) -> Option<Shortcut> {
    Some(match code {
        "Space" => Shortcut::Toggle,
        "Enter" | "NumpadEnter" => Shortcut::Proceed,
        "KeyP" | "MediaPlayPause" => Shortcut::Pause,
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
