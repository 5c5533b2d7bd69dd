//! The format of all that the page stores: settings, best scores and games in progress.
//!
//! `docs/formats.md` describes it. Entries that this release does not know are left as they are.

use super::Setup;
use crate::engine::MAX_SEATS;
use crate::error::Error;
use crate::named::{Named, named_enum};
use crate::options::Mode;
use crate::pilot::Pilot;
use crate::value::{ToValue, Value};
use crate::view::Colour;

const VERSION: u32 = 1;
/// The most rounds that a match can ask for.
pub const MAX_ROUNDS: u32 = 9;

named_enum! {
    /// Why stored or imported data cannot be used.
    pub enum Fault {
        /// It is not a profile, or part of it is wrong.
        Damaged = "damaged",
        /// A later release wrote it.
        Newer = "newer",
    }
}

/// The profile of a first visit.
pub fn empty() -> Value {
    let none = Value::map(&[]);
    Value::map(&[("crosstail", &VERSION), ("settings", &none), ("scores", &none), ("saves", &none)])
}

/// Checks a profile, and returns it with each setting in its usual spelling.
pub fn read(stored: &Value) -> Result<Value, Fault> {
    match stored.get("crosstail").whole() {
        Some(VERSION) => {}
        Some(0) | None => return Err(Fault::Damaged),
        Some(_) => return Err(Fault::Newer),
    }
    let mut profile = stored.clone();
    for part in ["settings", "scores", "saves"] {
        let Value::Map(entries) = stored.get(part) else { return Err(Fault::Damaged) };
        let mut checked = Vec::new();
        for (name, value) in entries {
            let value = match part {
                "settings" => read_setting(name, value).ok(),
                "scores" => value.whole().map(|score| score.to_value()),
                _ => value.get("replay").text().map(|_| value.clone()),
            };
            checked.push((name.clone(), value.ok_or(Fault::Damaged)?));
        }
        profile.set(part, Value::Map(checked));
    }
    Ok(profile)
}

/// Lays a change over a profile. A score only ever rises, so that tabs and imports can be merged
/// in any order. A null removes its entry.
pub fn merge(profile: &Value, change: &Value) -> Value {
    let mut merged = profile.clone();
    for part in ["settings", "scores", "saves"] {
        let mut entries = profile.get(part).clone();
        for (name, value) in change.get(part).entries() {
            if part != "scores" || value.whole() > entries.get(name).whole() {
                entries.set(name, value.clone());
            }
        }
        if let Value::Map(entries) = &mut entries {
            entries.retain(|(_, value)| !value.is_null());
        }
        merged.set(part, entries);
    }
    merged
}

/// Checks one setting, from storage or from the address.
pub fn read_setting(name: &str, value: &Value) -> Result<Value, Error> {
    let word = |words: &[&str]| {
        let word = words.iter().find(|word| value.is_word(word));
        word.map(ToValue::to_value).ok_or_else(|| Error::not_one_of(name, words))
    };
    let refuse = |accepts| Error::bad_value(name, accepts);
    match name {
        "theme" => word(&["light", "dark", "auto"]),
        "sound" | "grid" | "pad" | "path" | "lesson" => word(&["on", "off"]),
        "autopilot" | "rival" => word(&Pilot::NAMES[1..]),
        "rounds" => Ok(value.within(name, 1, MAX_ROUNDS)?.to_value()),
        "colors" => {
            colours(value).ok_or_else(|| refuse("a hex colour for each seat, such as 0c9,ff6145"))
        }
        "keys" if !are_keys(value) => Err(refuse("four key codes for each seat")),
        "rules" | "custom" | "lang" | "name" if value.text().is_none() => Err(refuse("text")),
        "rules" | "custom" => Setup::strict(value, Mode::Solo, false).map(|_| value.clone()),
        _ => Ok(value.clone()),
    }
}

/// A blank leaves that seat the theme's colour.
fn colours(value: &Value) -> Option<Value> {
    let mut colours = value.items().filter(|items| items.len() <= MAX_SEATS)?;
    for colour in colours.iter_mut().filter(|colour| !colour.is_word("")) {
        *colour = Colour::parse(colour.text()?)?.to_value();
    }
    Some(Value::List(colours))
}

fn are_keys(value: &Value) -> bool {
    let Value::List(codes) = value else { return false };
    codes.len() == 4 * MAX_SEATS && codes.iter().all(|code| code.text().is_some())
}
