//! Options as the query of an address: `players=2&pilots=human,expert`.

use std::str::FromStr;

use super::Options;
use crate::engine::Speed;
use crate::error::Error;
use crate::value::{ToValue, Value};

/// Splits a query into names and values. Escapes are the caller's to undo: no option needs any.
pub fn query_entries(query: &str) -> Vec<(String, Value)> {
    let mut entries = Vec::new();
    for pair in query.trim_start_matches('?').split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        entries.push((name.into(), value.to_value()));
    }
    entries
}

impl FromStr for Options {
    type Err = Error;

    /// Reads a query such as `players=2&pilots=human,expert`, and checks it.
    fn from_str(query: &str) -> Result<Self, Error> {
        let options = Self::read(&query_entries(query))?;
        options.rules()?;
        Ok(options)
    }
}

impl Options {
    /// Every option but the position, as the library takes them. A seed appears only if it is set.
    pub(crate) fn to_map(&self) -> Value {
        let speed = match self.speed {
            Speed::Ramp => "ramp".to_value(),
            Speed::Fixed(interval) => interval.to_value(),
        };
        let mut map = Value::map(&[
            ("players", &self.players),
            ("teams", &self.seat_teams()),
            ("width", &self.width),
            ("height", &self.height),
            ("walls", &self.walls),
            ("collisions", &self.collisions),
            ("reverse", &self.reverse),
            ("speed", &speed),
            ("pilots", &self.seat_pilots()),
        ]);
        if let Some(seed) = self.seed {
            map.set("seed", seed.to_value());
        }
        map
    }

    /// The query of the options that differ from `base`.
    pub(crate) fn query_over(&self, base: &Self) -> String {
        let mut base = base.clone();
        let mut query = String::new();
        for (name, value) in self.to_map().entries() {
            if base.to_map().get(name) != value {
                query.push_str(if query.is_empty() { "" } else { "&" });
                query.push_str(name);
                query.push('=');
                spell(value, &mut query);
                if name == "players" {
                    base.reseat(self.players);
                }
            }
        }
        query
    }

    /// The shortest query that parses to these options, the position apart.
    pub(crate) fn to_query(&self) -> String {
        self.query_over(&Self::default())
    }

    /// Changes the number of seats, which voids what was said of each.
    pub(crate) fn reseat(&mut self, players: u8) {
        (self.players, self.teams, self.pilots) = (players, None, None);
    }
}

fn spell(value: &Value, text: &mut String) {
    match value {
        Value::Text(word) => text.push_str(word),
        Value::Bool(flag) => text.push_str(if *flag { "true" } else { "false" }),
        Value::List(items) => {
            for (index, item) in items.iter().enumerate() {
                text.push_str(if index == 0 { "" } else { "," });
                spell(item, text);
            }
        }
        number => text.push_str(&format!("{}", number.whole().unwrap_or_default())),
    }
}
