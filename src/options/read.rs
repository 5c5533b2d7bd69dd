//! Reads options from loose input.

use super::{OptionName, Options};
use crate::engine::MapFault;
use crate::error::{Conflict, Error, ErrorCode, one_of};
use crate::named::Named;
use crate::value::Value;

impl OptionName {
    /// Unlike a value, an option's name must be exact.
    pub(super) fn exactly(text: &str) -> Result<Self, Error> {
        let name = Self::named(text).filter(|name| name.name() == text);
        name.ok_or_else(|| Error::new(ErrorCode::UnknownOption, text, &one_of(Self::NAMES)))
    }

    /// The options to which entries give a value that can be read.
    pub(crate) fn given_in(entries: &[(String, Value)]) -> Vec<Self> {
        let is_readable =
            |(name, value): &&(String, _)| Options::default().set(name, value).is_ok();
        entries.iter().filter(is_readable).filter_map(|(name, _)| Self::named(name)).collect()
    }

    /// The option that gives way when options do not fit together.
    fn at_fault(error: &Error) -> Option<Self> {
        Some(match (error.conflict(), error.fault()) {
            (Some(Conflict::Teams | Conflict::OneTeam), _) => Self::Teams,
            (Some(Conflict::Pilots), _) => Self::Pilots,
            (Some(Conflict::Names), _) => Self::Names,
            (Some(Conflict::Collisions), _) => Self::Collisions,
            (Some(Conflict::Position), _) | (_, Some(MapFault::WithPosition)) => Self::Position,
            (None, Some(_)) => Self::Map,
            (None, None) => return None,
        })
    }
}

impl Options {
    /// Whether an option has this name.
    pub(crate) fn has_option(name: &str) -> bool {
        OptionName::NAMES.contains(&name)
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
        self.read_one(OptionName::exactly(name)?, value)
    }

    /// Lays entries over this preset, and returns options that can be played. An entry that is
    /// wrong, or does not fit the others, is reported and keeps the preset's value.
    #[doc(hidden)]
    pub fn overlay(&self, entries: &[(String, Value)]) -> (Self, Vec<Error>) {
        let (mut preset, mut errors) = (self.clone(), Vec::new());
        // The number of players goes first, as it drops what the preset says of each seat.
        let is_players = |(name, _): &&(String, Value)| name == OptionName::Players.name();
        for (name, value) in entries.iter().filter(is_players) {
            match preset.set(name, value) {
                Ok(()) => preset.reseat(preset.players),
                Err(error) => errors.push(error),
            }
        }
        let mut options = preset.clone();
        for (name, value) in entries.iter().filter(|entry| !is_players(entry)) {
            errors.extend(options.set(name, value).err());
        }
        while let Err(error) = options.refuse_bots().and_then(|()| options.world(0)) {
            match OptionName::at_fault(&error) {
                Some(name) => {
                    // The preset's own value may be what no longer fits.
                    if options.agrees_with(&preset, name) {
                        preset.copy_one(&Self::default(), name);
                    }
                    options.copy_one(&preset, name);
                }
                None => options = Self::default(),
            }
            if errors.last() != Some(&error) {
                errors.push(error);
            }
        }
        (options, errors)
    }
}
