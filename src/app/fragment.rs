//! What follows the `#` of an address.

use std::fmt;

use crate::link_text::{unescaped, without_punctuation};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Fragment {
    #[default]
    None,
    Replay(String),
    /// A replay to play against.
    Race(String),
    /// A room's code as it was typed, or `new`.
    Room(String),
    /// An invitation to a group, with its code as it was typed.
    Group(String),
    /// What to open in the editor, or a blank for a new level.
    Edit(String),
}

impl Fragment {
    pub fn read(text: &str) -> Self {
        let text = text.trim_start_matches('#');
        let (name, value) = text.split_once('=').unwrap_or((without_punctuation(text), ""));
        match name.to_ascii_lowercase().as_str() {
            "replay" => Self::Replay(value.into()),
            "race" => Self::Race(value.into()),
            "room" => Self::Room(without_punctuation(value).into()),
            "group" => Self::Group(without_punctuation(value).into()),
            "edit" => Self::Edit(value.into()),
            _ => Self::None,
        }
    }

    /// Reads a whole link. Text that names nothing else is taken for a replay.
    pub fn of_pasted(text: &str) -> Self {
        Self::first_in(text, &|_| true)
    }

    /// The same where a level is asked for, which no invitation holds.
    pub fn of_pasted_level(text: &str) -> Self {
        Self::first_in(text, &|link| !matches!(link, Self::Room(_) | Self::Group(_)))
    }

    fn first_in(text: &str, is_wanted: &dyn Fn(&Self) -> bool) -> Self {
        let find = |text: &str| Self::all_in(text).find(is_wanted);
        find(text).or_else(|| find(&unescaped(text))).unwrap_or_else(|| Self::Replay(text.into()))
    }

    /// The links in a message, each up to the next. The message may have other `#`s too.
    fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let starts = text.match_indices('#').map(|(at, _)| at).filter(|at| {
            let rest = &text[at + 1..];
            let name = rest.split(['=', '#']).next().unwrap_or_default();
            Self::read(name) != Self::None && !rest[name.len()..].starts_with('#')
        });
        let mut starts = starts.peekable();
        std::iter::from_fn(move || {
            let link = &text[starts.next()?..starts.peek().copied().unwrap_or(text.len())];
            Some(match Self::read(link) {
                // A code is too short for mail to break, so what follows a space is no part of it.
                Self::Room(_) | Self::Group(_) => Self::read(link.split_whitespace().next()?),
                other => other,
            })
        })
    }
}

impl fmt::Display for Fragment {
    /// With its `#`, unless there is nothing to follow it.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Replay(text) => write!(formatter, "#replay={text}"),
            Self::Race(text) => write!(formatter, "#race={text}"),
            Self::Edit(text) if text.is_empty() => formatter.write_str("#edit"),
            Self::Edit(text) => write!(formatter, "#edit={text}"),
            Self::Group(code) => write!(formatter, "#group={code}"),
            Self::Room(code) => write!(formatter, "#room={code}"),
        }
    }
}
