//! Reads options from untyped values.

use super::{Options, check};
use crate::engine::{Cell, Position, Speed};
use crate::error::{Error, ErrorCode, one_of};
use crate::named::{Named, named_enum};
use crate::pilot::Pilot;
use crate::value::Value;

named_enum! {
    pub enum Name {
        Players = "players",
        Teams = "teams",
        Width = "width",
        Height = "height",
        Walls = "walls",
        Collisions = "collisions",
        Reverse = "reverse",
        Speed = "speed",
        Seed = "seed",
        Pilots = "pilots",
        Position = "position",
    }
}

impl Name {
    /// Unlike a value, an option's name must be exact.
    fn exactly(text: &str) -> Option<Self> {
        Self::named(text).filter(|name| name.name() == text)
    }
}

impl Options {
    /// Whether an option has this name.
    pub(crate) fn has_option(name: &str) -> bool {
        Name::exactly(name).is_some()
    }

    /// The entries of a map of options, or none if it was left out.
    pub(crate) fn entries(map: &Value) -> Result<&[(String, Value)], Error> {
        match map {
            Value::Map(_) | Value::Null => Ok(map.entries()),
            _ => Err(Error::bad_value("options", "an object, such as {players: 2}")),
        }
    }

    /// The defaults, overridden by these entries.
    pub(crate) fn read(entries: &[(String, Value)]) -> Result<Self, Error> {
        let mut options = Self::default();
        for (name, value) in entries {
            options.set(name, value)?;
        }
        Ok(options)
    }

    /// Sets one option. Whether it fits the others is checked when a game starts.
    pub(crate) fn set(&mut self, name: &str, value: &Value) -> Result<(), Error> {
        let unknown = || Error::new(ErrorCode::UnknownOption, name, &one_of(Name::NAMES));
        match Name::exactly(name).ok_or_else(unknown)? {
            Name::Players => self.players = check::players(value.whole())?,
            Name::Teams => self.teams = Some(list(value, byte).ok_or_else(check::bad_teams)?),
            Name::Width => self.width = check::side(name, value.whole())?,
            Name::Height => self.height = check::side(name, value.whole())?,
            Name::Walls => self.walls = value.choice(name)?,
            Name::Collisions => self.collisions = value.choice(name)?,
            Name::Reverse => {
                self.reverse =
                    value.flag().ok_or_else(|| Error::bad_value(name, "true or false"))?;
            }
            Name::Speed if value.is_word("ramp") => self.speed = Speed::Ramp,
            Name::Speed => self.speed = check::fixed_speed(value.whole())?,
            Name::Seed => self.seed = Some(value.within(name, 0, u32::MAX)?),
            Name::Pilots => self.pilots = Some(list(value, pilot).ok_or_else(check::bad_pilots)?),
            Name::Position => {
                let malformed = || check::bad_position("lists of cells, each [x, y] on the board");
                self.position = Some(position(value).ok_or_else(malformed)?);
            }
        }
        Ok(())
    }
}

fn list<T>(value: &Value, read: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    let mut list = Vec::new();
    for item in &value.items()? {
        list.push(read(item)?);
    }
    Some(list)
}

fn byte(value: &Value) -> Option<u8> {
    value.whole()?.try_into().ok()
}

fn pilot(value: &Value) -> Option<Pilot> {
    Pilot::named(value.text()?)
}

fn cells(value: &Value) -> Option<Vec<Cell>> {
    list(value, |cell| match list(cell, byte)?[..] {
        [x, y] => Some(Cell::new(x, y)),
        _ => None,
    })
}

fn position(value: &Value) -> Option<Position> {
    Some(Position::new(list(value.get("snakes"), cells)?, cells(value.get("beans"))?))
}
