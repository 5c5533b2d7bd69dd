//! What keys and clicks mean in the opening.

use wasm_bindgen::prelude::*;

use super::{Opening, status};
use crate::app::input::{DEFAULT_KEYS, KeyMeaning, Shortcut};
use crate::app::{Device, Screen};
use crate::engine::Direction;
use crate::named::Named;

/// A direction on the screen. JavaScript passes its name.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Arrow {
    Up = "up",
    Left = "left",
    Down = "down",
    Right = "right",
}

impl Arrow {
    /// None if JavaScript has passed any other text.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Left => Some(Direction::Left),
            Self::Down => Some(Direction::Down),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

/// What a key asks of the game now, as `Meaning` in `www/js/opening/wasm.d.ts` lists it. None for
/// a key that is the browser's.
#[wasm_bindgen]
pub fn key_meaning(game: &Opening, code: &str, now: f64) -> Option<String> {
    let (clock, is_paused) = (&game.clock, game.clock.screen() == Screen::Paused);
    let meaning = match KeyMeaning::of(code, &DEFAULT_KEYS)? {
        KeyMeaning::Steer(set, direction) if Device::Keys.seat(set, &[0]).is_some() => {
            direction.name()
        }
        KeyMeaning::Shortcut(shortcut) => match shortcut {
            Shortcut::Toggle | Shortcut::Pause | Shortcut::Escape if clock.is_running() => "pause",
            Shortcut::Pause | Shortcut::Escape if is_paused => "proceed",
            Shortcut::Toggle | Shortcut::Proceed if clock.is_held() => "proceed",
            Shortcut::Toggle | Shortcut::Proceed
                if clock.screen() == Screen::Over && !clock.ignores_keys(now) =>
            {
                "leave"
            }
            Shortcut::Menu | Shortcut::Autopilot => "leave",
            Shortcut::Mute => "aside",
            _ => "nothing",
        },
        KeyMeaning::Steer(..) | KeyMeaning::Scroll => "nothing",
    };
    Some(meaning.into())
}

/// What a click on a place of the board asks of the game.
#[wasm_bindgen]
pub fn click_meaning(game: &Opening, x: f64, y: f64) -> String {
    let turn = status::sight(game).turn_toward([x, y], 0).filter(|_| game.clock.is_running());
    if game.clock.is_held() { "proceed" } else { turn.map_or("nothing", Named::name) }.into()
}
