//! A game's rules in brief, and the form that changes them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::contest::MAX_ROUNDS;
use crate::engine::{Blueprint, Speed, Walls};
use crate::error::Error;
use crate::maps;
use crate::options::{Field, Options, query_entries};
use crate::value::Value;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Summary {
    width: u8,
    height: u8,
    walls: Walls,
    /// The ms of a tick; null for the ramp.
    interval: Option<u16>,
    /// A built-in map's name, or a blank for another map.
    map: Option<String>,
    /// The name and value of every other rule that is not at its default.
    others: Vec<(String, String)>,
}

impl Summary {
    pub fn of(options: &Options) -> Self {
        let is_said =
            |name: &str| matches!(name, "players" | "width" | "height" | "walls" | "speed" | "map");
        let others =
            query_entries(&options.rules_query()).into_iter().filter(|(name, _)| !is_said(name));
        Self {
            width: options.arena().width,
            height: options.arena().height,
            walls: options.walls,
            interval: match options.speed {
                Speed::Fixed(interval) => Some(interval),
                _ => None,
            },
            map: options.map.as_ref().map(|map| map.name().unwrap_or_default().into()),
            others: others
                .map(|(name, value)| (name, value.text().unwrap_or_default().into()))
                .collect(),
        }
    }
}

/// The form of a custom game or a room.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RulesForm {
    fields: Vec<Field>,
    /// The wins that take a match; null for one player.
    rounds: Option<u32>,
    maps: Vec<MapChoice>,
}

/// A map, with what its picture needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
struct MapChoice {
    /// What the option `map` takes for it.
    code: String,
    /// Null unless it is built in.
    name: Option<&'static str>,
    /// Its text.
    rows: String,
}

impl MapChoice {
    fn of(map: &Blueprint) -> Self {
        Self { code: map.code(), name: map.name(), rows: map.to_string() }
    }
}

impl RulesForm {
    /// The fields that apply to these options. A map of one's own stays among the choices.
    pub fn new(options: &Options, rounds: u32, is_online: bool) -> Self {
        let built_in = maps::NAMES.iter().filter_map(|name| maps::built_in(name));
        let own = options.map.iter().filter(|map| map.name().is_none());
        Self {
            fields: options.fields(is_online),
            rounds: (options.players > 1).then_some(rounds),
            maps: own.map(MapChoice::of).chain(built_in.map(|map| MapChoice::of(&map))).collect(),
        }
    }

    /// The same, with a map that was set aside among the choices too.
    pub fn offering(mut self, map: Option<&Blueprint>) -> Self {
        if let Some(choice) = map.map(MapChoice::of).filter(|it| !self.maps.contains(it)) {
            self.maps.insert(0, choice);
        }
        self
    }
}

/// A new value for one field of the form.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct RuleEdit {
    /// An option, or `rounds`.
    pub name: String,
    /// As an address would spell it.
    pub value: String,
}

impl RuleEdit {
    /// Changes one rule, and makes the others fit it.
    pub fn apply(&self, options: &mut Options, rounds: &mut Option<u32>) -> Result<(), Error> {
        let value = Value::Text(self.value.clone());
        match self.name.as_str() {
            "rounds" => *rounds = Some(value.within("rounds", 1, MAX_ROUNDS)?),
            name => *options = options.edit(name, &value)?,
        }
        Ok(())
    }
}
