//! The kinds of value that options take: how each is read from loose input, and written back.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::{MOST_NAME, MOST_TITLE};
use crate::engine::{Blueprint, MapFault, Speed};
use crate::error::{Error, Expected, one_of};
use crate::named::Named;
use crate::pilot::Pilot;
use crate::value::Value;

/// The limits of an option whose field is a `T`, and its spelling.
pub trait Kind<T> {
    /// The value, or an error that says what `option` accepts.
    fn read(&self, option: &str, value: &Value) -> Result<T, Error>;

    /// What [`Kind::read`] takes for this value; null if the option is left out.
    fn write(&self, value: &T) -> Value;

    /// Refuses what could not have been read.
    fn check(&self, option: &str, value: &T) -> Result<(), Error> {
        match self.write(value) {
            Value::Null => Ok(()),
            written => self.read(option, &written).map(drop),
        }
    }
}

/// A whole number, from the first to the second.
pub struct Whole(pub u32, pub u32);

impl<T: Copy + Into<u32> + TryFrom<u32>> Kind<T> for Whole {
    fn read(&self, option: &str, value: &Value) -> Result<T, Error> {
        let whole = value.within(option, self.0, self.1)?;
        whole.try_into().map_err(|_| Error::not_in_range(option, self.0, self.1))
    }

    fn write(&self, &value: &T) -> Value {
        number(value.into())
    }
}

/// One of an enum's names.
pub struct Choice;

impl<T: Named> Kind<T> for Choice {
    fn read(&self, option: &str, value: &Value) -> Result<T, Error> {
        value.choice(option)
    }

    fn write(&self, value: &T) -> Value {
        Value::Text(value.name().into())
    }
}

pub struct Flag;

impl Kind<bool> for Flag {
    fn read(&self, option: &str, value: &Value) -> Result<bool, Error> {
        value.flag().ok_or_else(|| Error::not_one_of(option, &["true", "false"]))
    }

    fn write(&self, &value: &bool) -> Value {
        Value::Bool(value)
    }
}

pub struct Seed;

impl Kind<Option<u32>> for Seed {
    fn read(&self, option: &str, value: &Value) -> Result<Option<u32>, Error> {
        value.within(option, 0, u32::MAX).map(Some)
    }

    fn write(&self, value: &Option<u32>) -> Value {
        value.map_or(Value::Null, number)
    }
}

pub struct SpeedKind;

impl SpeedKind {
    pub const LEAST: u32 = 10;
    pub const MOST: u32 = 1000;
}

impl Kind<Speed> for SpeedKind {
    fn read(&self, option: &str, value: &Value) -> Result<Speed, Error> {
        match value.whole() {
            Some(interval @ Self::LEAST..=Self::MOST) => Ok(Speed::Fixed(interval as u16)),
            _ if value.is_word("ramp") => Ok(Speed::Ramp),
            _ => Err(Error::bad_value(option, "ramp, or a whole number of ms from 10 to 1000")
                .expecting(Expected::Speed, &[&Self::LEAST, &Self::MOST])),
        }
    }

    fn write(&self, value: &Speed) -> Value {
        match *value {
            Speed::Ramp => Value::Text("ramp".into()),
            Speed::Fixed(interval) => number(interval.into()),
        }
    }
}

impl FromStr for Speed {
    type Err = Error;

    /// Reads `ramp`, or a number of ms.
    fn from_str(text: &str) -> Result<Self, Error> {
        SpeedKind.read("speed", &Value::Text(text.into()))
    }
}

impl Display for Speed {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ramp => formatter.pad("ramp"),
            Self::Fixed(interval) => interval.fmt(formatter),
        }
    }
}

pub struct Teams;

impl Teams {
    pub fn refusal() -> Error {
        let accepts = "a team number (0 to 255) for each seat, making at least two teams";
        Error::bad_value("teams", accepts).expecting(Expected::Teams, &[])
    }
}

impl Kind<Option<Vec<u8>>> for Teams {
    fn read(&self, _: &str, value: &Value) -> Result<Option<Vec<u8>>, Error> {
        list(value, byte).map(Some).ok_or_else(Self::refusal)
    }

    fn write(&self, value: &Option<Vec<u8>>) -> Value {
        write_list(value, |&team| number(team.into()))
    }
}

pub struct Pilots;

impl Pilots {
    pub fn refusal() -> Error {
        let (names, rivals) = (Pilot::names_but_bot(), Pilot::RIVALS.map(Named::name));
        let others: Vec<_> = names.iter().copied().filter(|name| !rivals.contains(name)).collect();
        let (others, [weakest, .., strongest]) = (one_of(&others), rivals);
        let accepts = format!("a name for each seat: {others}, or {weakest} to {strongest}");
        Error::bad_value("pilots", &accepts)
            .expecting(Expected::Pilots, &names.iter().map(|it| it as _).collect::<Vec<_>>())
    }
}

impl Kind<Option<Vec<Pilot>>> for Pilots {
    fn read(&self, _: &str, value: &Value) -> Result<Option<Vec<Pilot>>, Error> {
        list(value, |pilot| Pilot::named(pilot.text()?)).map(Some).ok_or_else(Self::refusal)
    }

    fn write(&self, value: &Option<Vec<Pilot>>) -> Value {
        write_list(value, |pilot| Choice.write(pilot))
    }
}

pub struct Names;

impl Names {
    pub fn refusal() -> Error {
        Error::bad_value("names", &format!("a name for each seat, of up to {MOST_NAME} characters"))
            .expecting(Expected::Names, &[&MOST_NAME])
    }
}

impl Kind<Option<Vec<String>>> for Names {
    fn read(&self, _: &str, value: &Value) -> Result<Option<Vec<String>>, Error> {
        list(value, |name| short_text(name, MOST_NAME)).map(Some).ok_or_else(Self::refusal)
    }

    fn write(&self, value: &Option<Vec<String>>) -> Value {
        write_list(value, |name| Value::Text(name.clone()))
    }
}

pub struct Title;

impl Kind<String> for Title {
    fn read(&self, option: &str, value: &Value) -> Result<String, Error> {
        let refusal = || {
            Error::bad_value(option, &format!("text of up to {MOST_TITLE} characters"))
                .expecting(Expected::Text, &[&MOST_TITLE])
        };
        short_text(value, MOST_TITLE).ok_or_else(refusal)
    }

    fn write(&self, value: &String) -> Value {
        if value.is_empty() { Value::Null } else { Value::Text(value.clone()) }
    }
}

pub struct MapKind;

impl MapKind {
    /// The word that takes a preset's map away.
    pub const NONE: &str = "none";
}

impl Kind<Option<Blueprint>> for MapKind {
    fn read(&self, _: &str, value: &Value) -> Result<Option<Blueprint>, Error> {
        let unreadable = MapFault::Unreadable.anywhere();
        match value {
            _ if value.is_word(Self::NONE) => Ok(None),
            Value::Text(text) => text.parse().map(Some),
            Value::List(rows) => {
                let rows: Option<Vec<&str>> = rows.iter().map(Value::text).collect();
                rows.ok_or(unreadable)?.join("\n").parse().map(Some)
            }
            _ => Err(unreadable.into()),
        }
    }

    fn write(&self, value: &Option<Blueprint>) -> Value {
        value.as_ref().map_or(Value::Null, |map| Value::Text(map.code()))
    }

    /// Any blueprint can be read. Its faults depend on the other options.
    fn check(&self, _: &str, _: &Option<Blueprint>) -> Result<(), Error> {
        Ok(())
    }
}

pub fn list<T>(value: &Value, read: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    let mut list = Vec::new();
    for item in &value.items()? {
        list.push(read(item)?);
    }
    Some(list)
}

pub fn byte(value: &Value) -> Option<u8> {
    value.whole()?.try_into().ok()
}

pub fn number(whole: u32) -> Value {
    Value::Number(whole.into())
}

fn write_list<T>(items: &Option<Vec<T>>, write: fn(&T) -> Value) -> Value {
    items.as_ref().map_or(Value::Null, |items| Value::List(items.iter().map(write).collect()))
}

/// Text of at most `most` code points, without the spaces round it.
fn short_text(value: &Value, most: usize) -> Option<String> {
    value.text().map(str::trim).filter(|text| text.chars().nth(most).is_none()).map(String::from)
}
