//! Options as a form: which controls it shows, and what a change to one does to the others.

use serde::Serialize;
use ts_rs::TS;

use super::kinds::{Choice, Flag, MapKind, Names, Pilots, Seed, SpeedKind, Teams, Title, Whole};
use super::position::PositionKind;
use super::{OptionName, Options, deals_beans};
use crate::engine::{Blueprint, Collisions, MAX_SEATS, Mark, Speed};
use crate::error::Error;
use crate::maps;
use crate::named::Named;
use crate::pilot::Pilot;
use crate::value::Value;

/// One row of the form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Field {
    /// The option that it sets.
    pub name: OptionName,
    /// How it is set.
    pub control: Control,
}

/// A way to set an option, with its present value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Control {
    /// One of a few words.
    Choice { choices: Vec<&'static str>, value: &'static str },
    /// A whole number.
    Range { least: u32, most: u32, value: u32 },
    /// Each seat's team and pilot, which are the options `teams` and `pilots`, and how many
    /// rivals there are to choose from.
    Seats { teams: Vec<u8>, pilots: Vec<Pilot>, rivals: usize },
    /// The ms of a tick, or none for the ramp, which is on offer if `ramp` says so.
    Speed { value: Option<u16>, least: u32, most: u32, ramp: bool },
    /// A map's name or code, or none, and the names of the built-in maps.
    Map { value: Option<String>, choices: Vec<&'static str> },
}

/// How the form shows a kind of option whose field is a `T`. By default it does not.
pub trait Shown<T> {
    fn control(&self, _value: &T, _options: &Options) -> Option<Control> {
        None
    }
}

impl<T> Shown<T> for Seed {}
impl<T> Shown<T> for Teams {}
impl<T> Shown<T> for Names {}
impl<T> Shown<T> for Title {}
impl<T> Shown<T> for PositionKind {}

impl<T: Copy + Into<u32>> Shown<T> for Whole {
    fn control(&self, &value: &T, _: &Options) -> Option<Control> {
        Some(Control::Range { least: self.0, most: self.1, value: value.into() })
    }
}

impl<T: Named> Shown<T> for Choice {
    fn control(&self, value: &T, _: &Options) -> Option<Control> {
        Some(Control::Choice { choices: T::NAMES.to_vec(), value: value.name() })
    }
}

impl Shown<bool> for Flag {
    fn control(&self, &value: &bool, _: &Options) -> Option<Control> {
        let choices = vec!["false", "true"];
        Some(Control::Choice { value: choices[usize::from(value)], choices })
    }
}

impl<T> Shown<T> for Pilots {
    fn control(&self, _: &T, options: &Options) -> Option<Control> {
        let (teams, pilots) = (options.seat_teams(), options.seat_pilots());
        Some(Control::Seats { teams, pilots, rivals: Pilot::RIVALS.len() })
    }
}

impl Shown<Speed> for SpeedKind {
    fn control(&self, &value: &Speed, _: &Options) -> Option<Control> {
        let value = if let Speed::Fixed(interval) = value { Some(interval) } else { None };
        Some(Control::Speed { value, least: Self::LEAST, most: Self::MOST, ramp: true })
    }
}

impl Shown<Option<Blueprint>> for MapKind {
    fn control(&self, value: &Option<Blueprint>, _: &Options) -> Option<Control> {
        let value = value.as_ref().map(Blueprint::code);
        Some(Control::Map { value, choices: maps::NAMES.to_vec() })
    }
}

#[doc(hidden)]
impl Options {
    /// The form's rows, without the options and the choices that do not apply to this game.
    pub fn fields(&self, is_online: bool) -> Vec<Field> {
        let mut fields = Vec::new();
        for &name in OptionName::VALUES.iter().filter(|name| name.applies(self)) {
            let Some(mut control) = self.control(name) else { continue };
            match (name, &mut control) {
                (OptionName::Players, Control::Range { least, .. }) if is_online => *least = 2,
                (OptionName::Collisions, Control::Choice { choices, value }) => {
                    let idle = if self.players > 1 { Collisions::None } else { Collisions::All };
                    choices.retain(|choice| *choice != idle.name() || choice == value);
                }
                (_, Control::Speed { ramp, .. }) => *ramp = !is_online,
                _ => {}
            }
            fields.push(Field { name, control });
        }
        fields
    }

    /// These options with one of them set, and the others made to fit it.
    pub fn edit(&self, name: &str, value: &Value) -> Result<Self, Error> {
        let (name, mut edited) = (OptionName::exactly(name)?, self.clone());
        edited.read_one(name, value)?;
        if name == OptionName::Map {
            edited.players = edited.players.min(edited.most_players());
        } else if edited.players > edited.most_players() {
            // A drawn map could not be chosen again, so it stays, and the check refuses the edit.
            edited.map.take_if(|map| map.name().is_some());
        }
        // A drawn level's title must not pass to another map.
        if self.map.is_some() && edited.map != self.map {
            edited.title.clear();
        }
        if edited.players != self.players {
            edited.keep_seats_of(self);
        }
        if name != OptionName::Position && edited.world(0).is_err() {
            edited.position = None;
        }
        edited.world(0)?;
        Ok(edited)
    }

    /// How many snakes the map takes. One without a start is left for the check to refuse.
    fn most_players(&self) -> u8 {
        let Some(map) = &self.map else { return MAX_SEATS as u8 };
        let starts = map.marks().filter(|(_, mark)| matches!(mark, Mark::Start(_))).count();
        if deals_beans(self) { starts.clamp(1, MAX_SEATS) as u8 } else { 1 }
    }

    /// After the number of players has changed, seats keep their pilots and names, but not teams.
    fn keep_seats_of(&mut self, before: &Self) {
        let seats = usize::from(self.players);
        self.teams = None;
        self.pilots.iter_mut().for_each(|pilots| pilots.resize(seats, Pilot::Human));
        self.names.iter_mut().for_each(|names| names.resize(seats, String::new()));
        if before.collisions == Collisions::None || seats == 1 {
            self.collisions = Collisions::Own;
        }
    }
}
