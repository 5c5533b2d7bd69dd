//! Options as the query of an address: `players=2&pilots=human,expert`.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::kinds::MapKind;
use super::{OptionName, Options, Role, position};
use crate::error::Error;
use crate::maps;
use crate::named::Named;
use crate::value::Value;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// Text as it is written in a query, as a value or as an item of a list.
pub fn escape(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn unescape(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Splits a raw query into names and values, and undoes their escapes.
pub fn query_entries(query: &str) -> Vec<(String, Value)> {
    let mut entries = Vec::new();
    for pair in query.trim_start_matches('?').split('&').filter(|pair| !pair.is_empty()) {
        let (name, raw) = pair.split_once('=').unwrap_or((pair, ""));
        // A link that was copied out of HTML has `&amp;` for `&`.
        let name = name.trim_start_matches("amp;");
        let (name, text) = (unescape(name), |raw: &str| Value::Text(unescape(raw)));
        let value = match OptionName::named(&name) {
            // Only a name can hold a comma. In other lists, an escaped comma parts items too.
            Some(OptionName::Names) => Value::List(raw.split(',').map(text).collect()),
            // Whatever writes a space as `+` also escapes `/`, so here `+` is a crossing.
            Some(OptionName::Map) if maps::has_rows(raw) => text(&raw.replace('+', "%2B")),
            _ => text(raw),
        };
        entries.push((name, value));
    }
    entries
}

impl FromStr for Options {
    type Err = Error;

    /// Reads a query such as `players=2&pilots=human,expert`, and checks it.
    fn from_str(query: &str) -> Result<Self, Error> {
        let options = Self::read(&query_entries(query))?;
        options.world(0)?;
        Ok(options)
    }
}

impl Display for Options {
    /// Prints the query that parses to these options: those that are not at their default.
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.query_of(&|name| !self.agrees_with(&Self::default(), name)))
    }
}

impl serde::Serialize for Options {
    /// Writes the object that the JavaScript library takes.
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_map().serialize(serializer)
    }
}

impl Options {
    /// The options as the library takes them, with the teams and the pilots spelt out.
    pub(crate) fn to_map(&self) -> Value {
        let filled = self.filled();
        let entry = |&name: &OptionName| (name.name().into(), filled.write_one(name));
        Value::Map(OptionName::VALUES.iter().map(entry).filter(|(_, it)| !it.is_null()).collect())
    }

    /// The entries that [`Options::overlay`] needs to make these of `base`, the position apart.
    /// Those in `also` are spelt out even where `base` agrees.
    pub(crate) fn query_over(&self, base: &Self, also: &[OptionName]) -> String {
        let mut seated = base.clone();
        if base.players != self.players {
            seated.reseat(self.players);
        }
        let base = Self { players: base.players, ..seated.filled() };
        let filled = self.filled();
        let is_needed = |name| also.contains(&name) || !filled.agrees_with(&base, name);
        filled.query_of(&|name| name != OptionName::Position && is_needed(name))
    }

    /// The shortest query for this game, the position apart.
    pub(crate) fn to_query(&self) -> String {
        self.query_over(&Self::default(), &[])
    }

    /// The query of the rules that make a difference to this game. Best scores are kept under it.
    #[doc(hidden)]
    pub fn rules_query(&self) -> String {
        let differs = |name| !self.agrees_with(&Self::default(), name);
        self.query_of(&|name| name.role() == Role::Rule && name.applies(self) && differs(name))
    }

    fn query_of(&self, counts: &dyn Fn(OptionName) -> bool) -> String {
        // Saves are kept under queries that end with their seed.
        let others = OptionName::VALUES.iter().copied().filter(|&name| name != OptionName::Seed);
        let mut entries = Vec::new();
        for name in others.chain([OptionName::Seed]) {
            if counts(name) {
                entries.extend(self.spell(name).map(|value| format!("{name}={value}")));
            }
        }
        entries.join("&")
    }

    /// None if no text can say that the option is left out.
    fn spell(&self, name: OptionName) -> Option<String> {
        match (name, self.write_one(name)) {
            (OptionName::Position, _) => self.position.as_ref().map(position::write_text),
            (OptionName::Map, Value::Null) => Some(MapKind::NONE.into()),
            (OptionName::Title, Value::Null) => Some(String::new()),
            (_, Value::Null) => None,
            (_, value) => Some(spell(&value)),
        }
    }
}

fn spell(value: &Value) -> String {
    match value {
        Value::Text(text) => escape(text),
        Value::Bool(flag) => flag.to_string(),
        Value::List(items) => items.iter().map(spell).collect::<Vec<_>>().join(","),
        number => number.whole().unwrap_or_default().to_string(),
    }
}
