//! The one error type: what was refused, why, and what would have been accepted.

use crate::engine::MapFault;
use crate::named::{Named, named_enum};

named_enum! {
    /// Why an input was refused.
    #[non_exhaustive]
    pub enum ErrorCode {
        /// No option has this name.
        UnknownOption = "unknown-option",
        /// The option or argument does not take this value.
        BadValue = "bad-value",
        /// The text is not a replay, or was changed.
        ReplayDamaged = "replay-damaged",
        /// The end of the replay is missing.
        ReplayCutShort = "replay-cut-short",
        /// The replay was made by a later release.
        ReplayTooNew = "replay-too-new",
        /// The replay has too many bytes or ticks.
        ReplayTooLong = "replay-too-long",
    }
}

named_enum! {
    /// How an option that is right in itself does not fit the others.
    pub enum Conflict {
        /// There is not one team number for each seat.
        Teams = "teams",
        /// Several players are all in one team.
        OneTeam = "one-team",
        /// There is not one pilot for each seat.
        Pilots = "pilots",
        /// There is not one name for each seat.
        Names = "names",
        /// Several players cannot be invincible.
        Collisions = "collisions",
        /// The position does not fit the board, the seats or the beans.
        Position = "position",
    }
}

named_enum! {
    /// What an input should have been. The page has a sentence for each in every language, and
    /// fills it with the error's [`Error::details`].
    pub enum Expected {
        Whole = "whole",
        OneOf = "one-of",
        Text = "text",
        Speed = "speed",
        Teams = "teams",
        Pilots = "pilots",
        Names = "names",
        Position = "position",
        ForOnePlayer = "for-one-player",
        NotOnline = "not-online",
        WithMode = "with-mode",
        Date = "date",
        Colour = "colour",
        ColourOrNone = "colour-or-none",
        Colours = "colours",
        RoomCode = "room-code",
        GroupCode = "group-code",
        LoneRun = "lone-run",
        ShorterRun = "shorter-run",
        SmallerFile = "smaller-file",
        FileLine = "file-line",
        Once = "once",
        OneMap = "one-map",
        BothMedals = "both-medals",
        Threshold = "threshold",
    }
}

/// A refused input. Whatever refused it is unchanged, and stays usable.
///
/// ```
/// use crosstail::{ErrorCode, Options};
///
/// let error = "width=5".parse::<Options>().unwrap_err();
/// assert_eq!(error.code(), ErrorCode::BadValue);
/// assert_eq!(error.to_string(), "width must be a whole number from 6 to 128");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[error("{}", self.message())]
pub struct Error {
    code: ErrorCode,
    option: String,
    accepts: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Conflict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<MapFault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u8>,
    /// None for an error that only programs can cause.
    #[serde(skip)]
    expected: Option<Box<(Expected, Vec<String>)>>,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, option: &str, accepts: &str) -> Self {
        let (option, accepts) = (option.into(), accepts.into());
        let (conflict, fault, row, column, expected) = Default::default();
        Self { code, option, accepts, conflict, fault, row, column, expected }
    }

    /// Says as data what `accepts` says in English.
    pub(crate) fn expecting(self, expected: Expected, details: &[&dyn ToString]) -> Self {
        let details = details.iter().map(|detail| detail.to_string()).collect();
        Self { expected: Some(Box::new((expected, details))), ..self }
    }

    /// An error that only the page shows, and that therefore needs no English.
    pub(crate) fn unexpected(option: &str, expected: Expected, details: &[&dyn ToString]) -> Self {
        Self::bad_value(option, expected.name()).expecting(expected, details)
    }

    pub(crate) fn because(self, conflict: Conflict) -> Self {
        Self { conflict: Some(conflict), ..self }
    }

    /// A fault of a map, at a row and a column if it has a place.
    pub(crate) fn in_map(fault: MapFault, place: Option<(u8, u8)>, accepts: &str) -> Self {
        let (row, column) = place.unzip();
        Self { fault: Some(fault), row, column, ..Self::bad_value("map", accepts) }
    }

    pub(crate) fn bad_value(option: &str, accepts: &str) -> Self {
        Self::new(ErrorCode::BadValue, option, accepts)
    }

    pub(crate) fn not_in_range(option: &str, least: u32, most: u32) -> Self {
        Self::bad_value(option, &format!("a whole number from {least} to {most}"))
            .expecting(Expected::Whole, &[&least, &most])
    }

    pub(crate) fn not_one_of(option: &str, names: &[&str]) -> Self {
        let details: Vec<_> = names.iter().map(|name| name as &dyn ToString).collect();
        Self::bad_value(option, &one_of(names)).expecting(Expected::OneOf, &details)
    }

    /// Why the input was refused.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The name of the option or argument.
    pub fn option(&self) -> &str {
        &self.option
    }

    /// What is accepted, in English.
    pub fn accepts(&self) -> &str {
        &self.accepts
    }

    /// For a fault at one place of a map, its row, from 1.
    pub fn row(&self) -> Option<u8> {
        self.row
    }

    /// For a fault at one place of a map, its column, from 1.
    pub fn column(&self) -> Option<u8> {
        self.column
    }

    #[doc(hidden)]
    pub fn fault(&self) -> Option<MapFault> {
        self.fault
    }

    #[doc(hidden)]
    pub fn conflict(&self) -> Option<Conflict> {
        self.conflict
    }

    pub(crate) fn expected(&self) -> Option<Expected> {
        self.expected.as_ref().map(|it| it.0)
    }

    /// The limits or the choices that go with [`Error::expected`].
    pub(crate) fn details(&self) -> &[String] {
        self.expected.as_ref().map_or(&[], |it| &it.1)
    }

    pub(crate) fn message(&self) -> String {
        let fault = match self.code {
            ErrorCode::UnknownOption => "is not an option; it must be",
            ErrorCode::BadValue => "must be",
            ErrorCode::ReplayDamaged => "is damaged; it must be",
            ErrorCode::ReplayCutShort => "is cut short; it must be",
            ErrorCode::ReplayTooNew => "is from a newer version; it must be",
            ErrorCode::ReplayTooLong => "is too long; it must be",
        };
        format!("{} {fault} {}", self.option, self.accepts)
    }
}

/// Lists alternatives: "up, down, left or right".
pub(crate) fn one_of(names: &[&str]) -> String {
    let mut text = String::new();
    for (index, name) in names.iter().enumerate() {
        if index > 0 {
            text.push_str(if index + 1 == names.len() { " or " } else { ", " });
        }
        text.push_str(name);
    }
    text
}
