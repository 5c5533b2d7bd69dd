//! A level as a text file: lines of `name: value`, and then the map.

use std::fmt::{self, Write};
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::{Level, Measure, Medals};
use crate::engine::Mark;
use crate::error::{Error, Expected};
use crate::options::{Options, escape, query_entries};
use crate::value::Value;

/// The longest file that is read. The largest map takes a quarter of it.
pub const MOST_BYTES: usize = 65_536;

/// The most characters in a hint or a Chinese title.
const MOST_TEXT: usize = 120;

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {error}")]
pub struct LevelError {
    /// Where the fault is, from 1.
    pub line: usize,
    /// What it is.
    pub error: Error,
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        if text.len() > MOST_BYTES {
            let error = Error::unexpected("level", Expected::SmallerFile, &[&MOST_BYTES]);
            return Err(LevelError { line: 1, error });
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut reader = Reader::default();
        for (line, text) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
            // A Chinese keyboard types the wide colon.
            match text.split_once([':', '：']) {
                Some((name, value)) => reader
                    .read_entry(line, name.trim().to_ascii_lowercase(), value.trim())
                    .map_err(|error| LevelError { line, error })?,
                None if text.is_empty() => {}
                None if text.starts_with(|letter| Mark::from_letter(letter).is_none())
                    && text.contains([' ', '=']) =>
                {
                    let error = Error::unexpected("line", Expected::FileLine, &[]);
                    return Err(LevelError { line, error });
                }
                None => reader.rows.push((line, text)),
            }
        }
        reader.finish()
    }
}

/// A medal's line: its number, and what it asks for.
type Threshold = (usize, Measure, u32);

#[derive(Default)]
struct Reader<'a> {
    level: Level,
    names: Vec<String>,
    silver: Option<Threshold>,
    gold: Option<Threshold>,
    /// The map's rows, each with the number of its line.
    rows: Vec<(usize, &'a str)>,
}

impl Reader<'_> {
    fn read_entry(&mut self, line: usize, name: String, value: &str) -> Result<(), Error> {
        if self.names.contains(&name) {
            return Err(Error::unexpected(&name, Expected::Once, &[]));
        }
        let level = &mut self.level;
        match name.as_str() {
            "title" => level.options.set(&name, &Value::Text(read_text(&name, value)?))?,
            "title-zh" => level.title_zh = read_text(&name, value)?,
            "hint" => level.hint = read_text(&name, value)?,
            "hint-zh" => level.hint_zh = read_text(&name, value)?,
            "silver" => self.silver = Some(read_threshold(line, &name, value)?),
            "gold" => self.gold = Some(read_threshold(line, &name, value)?),
            _ => {
                let value = value.replace('+', "%2B").replace('&', "%26");
                for (name, value) in query_entries(&format!("{}={value}", escape(&name))) {
                    level.options.set(&name, &value)?;
                }
            }
        }
        self.names.push(name);
        Ok(())
    }

    fn finish(mut self) -> Result<Level, LevelError> {
        self.level.medals = self.medals()?;
        let line_of =
            |row: usize| self.rows.get(row - 1).or(self.rows.first()).map_or(1, |row| row.0);
        match (self.level.options.map.is_some(), self.rows.is_empty()) {
            (false, true) | (true, false) => {
                let error = Error::unexpected("map", Expected::OneMap, &[]);
                return Err(LevelError { line: line_of(1), error });
            }
            (true, true) => {}
            (false, false) => {
                let grid: String = self.rows.iter().flat_map(|&(_, row)| [row, "\n"]).collect();
                let locate = |error: Error| LevelError {
                    line: line_of(error.row().map_or(1, |row| row as usize)),
                    error,
                };
                self.level.options.map = Some(grid.parse().map_err(locate)?);
            }
        }
        Ok(self.level)
    }

    fn medals(&self) -> Result<Option<Medals>, LevelError> {
        let (line, name) = match (self.silver, self.gold) {
            (None, None) => return Ok(None),
            (Some((line, ..)), None) => (line, "gold"),
            (None, Some((line, ..))) => (line, "silver"),
            (Some((_, measure, silver)), Some((line, gold_measure, gold))) => {
                if measure == gold_measure && gold <= silver {
                    return Ok(Some(Medals { measure, silver, gold }));
                }
                (line, "gold")
            }
        };
        Err(LevelError { line, error: Error::unexpected(name, Expected::BothMedals, &[]) })
    }
}

fn read_text(name: &str, value: &str) -> Result<String, Error> {
    let text = percent_decode_str(value).decode_utf8().unwrap_or(value.into());
    if text.chars().count() > MOST_TEXT {
        return Err(Error::unexpected(name, Expected::Text, &[&MOST_TEXT]));
    }
    Ok(text.into_owned())
}

fn read_threshold(line: usize, name: &str, value: &str) -> Result<Threshold, Error> {
    let number = value.trim_end_matches(char::is_alphabetic);
    let threshold = match value[number.len()..].to_ascii_lowercase().as_str() {
        "s" => read_seconds(number.trim()).map(|ms| (line, Measure::Time, ms)),
        "bean" | "beans" => {
            number.trim().parse().ok().map(|beans| (line, Measure::Conceded, beans))
        }
        _ => None,
    };
    threshold.ok_or_else(|| Error::unexpected(name, Expected::Threshold, &[]))
}

/// Seconds with up to three decimals, as ms.
fn read_seconds(text: &str) -> Option<u32> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let is_number = !whole.is_empty() && decimals.len() <= 3;
    format!("{whole}{decimals:0<3}").parse().ok().filter(|_| is_number)
}

impl fmt::Display for Level {
    fn fmt(&self, file: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { options, medals, title_zh, hint, hint_zh } = self;
        write_text(file, "title", &options.title)?;
        write_text(file, "title-zh", title_zh)?;
        write_text(file, "hint", hint)?;
        write_text(file, "hint-zh", hint_zh)?;
        let rules = Options { map: None, title: String::new(), ..options.clone() }.to_string();
        for (name, value) in rules.split('&').filter_map(|pair| pair.split_once('=')) {
            writeln!(file, "{name}: {value}")?;
        }
        if let Some(Medals { measure, silver, gold }) = *medals {
            write_threshold(file, "silver", measure, silver)?;
            write_threshold(file, "gold", measure, gold)?;
        }
        options.map.iter().try_for_each(|map| writeln!(file, "\n{map}"))
    }
}

/// Escapes only what the reader would otherwise lose: line breaks, outer spaces and `%` itself.
fn write_text(file: &mut impl Write, name: &str, text: &str) -> fmt::Result {
    if text.is_empty() {
        return Ok(());
    }
    write!(file, "{name}: ")?;
    for (at, letter) in text.char_indices() {
        let end = at + letter.len_utf8();
        let is_outer = at == 0 || end == text.len();
        if letter == '%' || letter.is_control() || is_outer && letter.is_whitespace() {
            file.write_str(&escape(&text[at..end]))?;
        } else {
            file.write_char(letter)?;
        }
    }
    writeln!(file)
}

fn write_threshold(file: &mut impl Write, name: &str, measure: Measure, most: u32) -> fmt::Result {
    match measure {
        Measure::Time => {
            let seconds = format!("{}.{:03}", most / 1000, most % 1000);
            writeln!(file, "{name}: {} s", seconds.trim_end_matches('0').trim_end_matches('.'))
        }
        Measure::Conceded if most == 1 => writeln!(file, "{name}: 1 bean"),
        Measure::Conceded => writeln!(file, "{name}: {most} beans"),
    }
}
