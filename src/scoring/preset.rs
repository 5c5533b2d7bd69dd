//! The options of the games that the page offers by name.

use super::Mode;
use crate::engine::Arena;
use crate::error::{Error, ErrorCode, one_of};
use crate::levels::{campaign, daily};
use crate::options::{Options, query_entries};
use crate::value::Value;

const NAMES: [&str; 3] = ["mode", "day", "level"];

/// The options of a mode, a day's challenge or a level of the campaign, named as in the page's
/// address. The daily needs its `day`, since the library has no clock.
///
/// ```
/// use crosstail::{Game, preset};
///
/// assert_eq!(preset("mode=duel")?.players, 2);
/// let daily = Game::new(preset("mode=daily&day=2026-12-01")?)?;
/// let seventh = Game::new(preset("mode=campaign&level=7")?)?;
/// # Ok::<(), crosstail::Error>(())
/// ```
///
/// # Errors
/// If there is no such game, or a `day` or a `level` does not go with the mode.
pub fn preset(query: &str) -> Result<Options, Error> {
    read_preset(&Value::Map(query_entries(query)))
}

/// The same for a map of `mode`, `day` and `level`.
pub fn read_preset(request: &Value) -> Result<Options, Error> {
    let Value::Map(entries) = request else {
        return Err(Error::bad_value("preset", "an object, such as {mode: \"duel\"}"));
    };
    if let Some((name, _)) = entries.iter().find(|(name, _)| !NAMES.contains(&name.as_str())) {
        return Err(Error::new(ErrorCode::UnknownOption, name, &one_of(&NAMES)));
    }
    let [mode, day, level] = NAMES.map(|name| request.get(name));
    let mode = match mode {
        Value::Null if !day.is_null() => Mode::Daily,
        Value::Null if !level.is_null() => Mode::Campaign,
        mode => mode.choice("mode")?,
    };
    for (name, value, own) in [("day", day, Mode::Daily), ("level", level, Mode::Campaign)] {
        if !value.is_null() && mode != own {
            return Err(Error::bad_value(name, &format!("left out, unless mode is {own}")));
        }
    }
    let options = match mode {
        Mode::Daily => daily::challenge(day.text().unwrap_or_default().parse()?).options,
        Mode::Campaign => {
            let last = campaign::COUNT.into();
            let number = if level.is_null() { 1 } else { level.within("level", 1, last)? };
            campaign::level(number as u8).unwrap_or_default().options
        }
        mode => mode.options(false),
    };
    // A map overrides the size, and whoever reads the options should find the true one.
    let Arena { width, height, .. } = options.arena();
    Ok(Options { width, height, ..options })
}
