//! A preset with options laid over it: what an address, a `start` message or the menu asks for.

use crate::engine::Collisions;
use crate::error::Error;
use crate::options::{Mode, Options, query_entries};
use crate::value::Value;

const MS_IN_A_DAY: f64 = 86_400_000.0;

/// What to play, round after round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The preset underneath.
    pub mode: Mode,
    /// The whole options, which have been checked.
    pub options: Options,
    /// For a daily challenge, the days since 1970 began in UTC.
    pub day: Option<u32>,
}

impl Setup {
    /// Reads `mode` and options. Whatever is wrong is reported, and keeps its default.
    pub fn read(entries: &[(String, Value)], mut mode: Mode, upright: bool) -> (Self, Vec<Error>) {
        let mut errors = Vec::new();
        for (name, value) in entries.iter().filter(|(name, _)| name == "mode") {
            match value.choice(name) {
                Ok(chosen) => mode = chosen,
                Err(error) => errors.push(error),
            }
        }
        let mut preset = mode.options(upright);
        let mut options = preset.clone();
        // The number of players goes first, as it drops the preset's teams and pilots.
        for is_first in [true, false] {
            for (name, value) in entries {
                if name == "mode" || (name == "players") != is_first {
                    continue;
                }
                match options.set(name, value) {
                    Ok(()) if is_first => {
                        options.reseat(options.players);
                        preset.reseat(options.players);
                    }
                    Ok(()) => {}
                    Err(error) => errors.push(error),
                }
            }
        }
        while let Err(error) = options.world(0) {
            match error.option() {
                "teams" => options.teams = preset.teams.take(),
                "pilots" => options.pilots = preset.pilots.take(),
                "collisions" => options.collisions = Collisions::Own,
                "position" => options.position = None,
                _ => options = mode.options(upright),
            }
            errors.push(error);
        }
        (Self { mode, options, day: None }, errors)
    }

    /// Reads a map or a query of `mode` and options, and refuses it if anything is wrong.
    pub fn strict(request: &Value, mode: Mode, upright: bool) -> Result<Self, Error> {
        let (setup, errors) = match request.text() {
            Some(query) => Self::read(&query_entries(query), mode, upright),
            None => Self::read(Options::entries(request)?, mode, upright),
        };
        errors.into_iter().next().map_or(Ok(setup), Err)
    }

    /// The challenge of the UTC day in which a Unix time falls. It is the same on every device.
    pub fn daily(unix_ms: f64) -> Self {
        let day = (unix_ms / MS_IN_A_DAY) as u32;
        let options =
            Options { width: 17, height: 17, seed: Some(day), ..Mode::Solo.options(false) };
        Self { mode: Mode::Solo, options, day: Some(day) }
    }

    /// A query that asks for the same game on any screen.
    pub fn to_query(&self) -> String {
        let mut preset = self.mode.options(false);
        if self.mode == Mode::Solo {
            // Its size depends on the screen, so it is always spelt out.
            (preset.width, preset.height) = (0, 0);
        }
        let options = self.options.query_over(&preset);
        format!("mode={}{}{options}", self.mode, if options.is_empty() { "" } else { "&" })
    }

    /// The name under which the best score is kept. Only a standard start for one has one.
    pub fn score_key(&self) -> Option<String> {
        let rules = Options { seed: None, pilots: None, teams: None, ..self.options.clone() };
        let key = match self.day {
            Some(day) => format!("daily:{day}"),
            None => format!("rules:{}", rules.to_query()),
        };
        (rules.players == 1 && rules.position.is_none()).then_some(key)
    }
}
