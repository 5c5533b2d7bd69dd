//! What the page's address asks for.

use super::{Setup, profile};
use crate::error::Error;
use crate::options::{Mode, Options};
use crate::value::Value;

/// The settings that an address can give. They hold for one visit.
const SETTINGS: [&str; 3] = ["theme", "sound", "colors"];

/// An address's query, understood. Parameters that mean nothing here are ignored.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    /// Its `mode` and game options.
    pub game: Vec<(String, Value)>,
    /// Its settings, as a map.
    pub settings: Value,
    /// What is wrong with it.
    pub errors: Vec<Error>,
    /// The game that it asks for, if it asks for one.
    pub setup: Option<Setup>,
}

impl Address {
    /// Reads a map of parameters. `mode` is the preset if it names none.
    pub fn read(parameters: &Value, mode: Mode, upright: bool) -> Self {
        let (mut game, mut settings, mut errors) = (Vec::new(), Value::map(&[]), Vec::new());
        for (name, value) in parameters.entries() {
            if name == "mode" || Options::has_option(name) && name != "position" {
                game.push((name.clone(), value.clone()));
            } else if SETTINGS.contains(&name.as_str()) {
                match profile::read_setting(name, value) {
                    Ok(value) => settings.set(name, value),
                    Err(error) => errors.push(error),
                }
            }
        }
        let (setup, wrong) = Setup::read(&game, mode, upright);
        errors.extend(wrong);
        Self { setup: (!game.is_empty()).then_some(setup), game, settings, errors }
    }

    /// The name under which a game in progress is saved, so that two embeds each keep their own.
    /// It does not change when the screen is turned.
    pub fn save_key(&self) -> String {
        let upright = false;
        let spell = |_| Setup::read(&self.game, Mode::Solo, upright).0.to_query();
        self.setup.as_ref().map(spell).unwrap_or_default()
    }
}
