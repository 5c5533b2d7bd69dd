//! Reads whatever text a level can come as.

use percent_encoding::percent_decode_str;

use super::{Draft, foreign_maps};
use crate::engine::{Blueprint, Cell};
use crate::error::{Error, Expected};
use crate::levels::{Level, LevelError, MOST_BYTES};
use crate::options::{Options, query_entries};
use crate::replay::Recording;

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A map alone: its rows, its code or its name.
    Map(Blueprint),
    /// A map with rules: a level's file, a query or a replay.
    Level(Box<Draft>),
    /// Either, with marks at these cells that mean nothing here, and have become floor.
    Marred(Box<Draft>, Vec<Cell>),
}

/// Why a text holds no level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceError {
    /// In a level's file, where the fault is, from 1.
    pub line: Option<usize>,
    /// What it is.
    pub error: Error,
}

impl Source {
    /// Tells the kinds of text apart, so that an error speaks of the kind that was meant.
    pub fn read(text: &str) -> Result<Self, SourceError> {
        let text = unfenced(text);
        if text.len() <= MOST_BYTES
            && let Some((tidy, strays)) = foreign_maps::tidy(text)
        {
            let source = Self::read_strictly(&tidy)?;
            return Ok(if strays.is_empty() {
                source
            } else {
                Self::Marred(source.into_draft().into(), strays)
            });
        }
        Self::read_strictly(text)
    }

    fn read_strictly(text: &str) -> Result<Self, SourceError> {
        let bare = text.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let draft = if bare.starts_with("ct") {
            Draft::of_game(Recording::from_text(bare)?.options())
        } else if bare.len() > MOST_BYTES {
            return Err(Error::unexpected("level", Expected::SmallerFile, &[&MOST_BYTES]).into());
        } else if is_file(bare) {
            text.parse::<Level>()?.into()
        } else if bare.contains('=') {
            Level { options: Options::read(&query_entries(bare))?, ..Level::default() }.into()
        } else {
            return Ok(Self::Map(percent_decode_str(bare).decode_utf8_lossy().parse()?));
        };
        // The map may have faults, but the editor cannot show rules that contradict each other.
        draft.rules().world(0)?;
        Ok(Self::Level(Box::new(draft)))
    }

    /// A map alone gets the rules of a new level.
    pub fn into_draft(self) -> Draft {
        match self {
            Self::Map(map) => Draft::of_map(map),
            Self::Level(draft) | Self::Marred(draft, _) => *draft,
        }
    }

    /// Where the text had marks that mean nothing here.
    pub fn strays(&self) -> &[Cell] {
        if let Self::Marred(_, cells) = self { cells } else { &[] }
    }
}

/// A chat or a manual shows a map in a block of code, whose fences are copied along with it.
fn unfenced(text: &str) -> &str {
    let block = text.split("```").nth(1).filter(|_| text.trim_start().starts_with("```"));
    block.map_or(text, |block| {
        let (first, rest) = block.split_once('\n').unwrap_or_default();
        let names_language = first.trim().chars().all(|letter| letter.is_ascii_alphabetic());
        if names_language && !rest.trim().is_empty() { rest } else { block }
    })
}

/// A query may have a colon too, but only in a value.
fn is_file(text: &str) -> bool {
    text.matches([':', '：', '=']).next().is_some_and(|sign| sign != "=")
}

impl From<Error> for SourceError {
    fn from(error: Error) -> Self {
        Self { line: None, error }
    }
}

impl From<LevelError> for SourceError {
    fn from(LevelError { line, error }: LevelError) -> Self {
        Self { line: Some(line), error }
    }
}

impl From<SourceError> for Error {
    fn from(refusal: SourceError) -> Self {
        refusal.error
    }
}
