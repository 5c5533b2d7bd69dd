//! A mode with options laid over it: what an address, a `start` message or the menu asks for.

use super::activities::{self, Activity, SERIES};
use crate::contest::MAX_ROUNDS;
use crate::error::{Error, Expected};
use crate::game::Game;
use crate::levels::Day;
use crate::options::{OptionName, Options, query_entries};
use crate::scoring::{Mode, plays_alike};
use crate::value::Value;

/// What decides the parts that a request leaves open.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// Whether the screen is taller than it is wide.
    pub upright: bool,
    pub today: Day,
    /// The latest date that has begun anywhere, which a friend's link may name.
    pub latest_day: Day,
    /// The first level that has not been cleared.
    pub next_level: u8,
}

/// What to play, round after round.
#[derive(Clone)]
pub struct Setup {
    /// The preset underneath. A game from a link has none.
    pub mode: Option<Mode>,
    /// The whole options, which have been checked.
    pub options: Options,
    /// The wins that take a match, if they are not left to the settings.
    pub rounds: Option<u32>,
    pub activity: Activity,
    /// Whether it is a level or a day with a rule overridden, which earns nothing.
    pub is_altered: bool,
    /// Whether the [`Context`] chose solo's shape, the day or the level, and may do so again.
    pub follows_context: bool,
    /// The options that the request named, which another day or level may not share.
    asked: Vec<OptionName>,
}

impl Setup {
    pub fn new(mode: Option<Mode>, options: Options, activity: Activity) -> Self {
        let is_altered =
            activity.level.as_ref().is_some_and(|it| !plays_alike(&it.options, &options));
        let (rounds, follows_context, asked) = Default::default();
        Self { mode, options, rounds, activity, is_altered, follows_context, asked }
    }

    /// A game that is nothing but its options, such as one from a link.
    pub fn of_options(mode: Option<Mode>, options: Options) -> Self {
        let activity = activities::of_options(mode, &options);
        Self::new(mode, options, activity)
    }

    /// What further rounds of a game play, where nothing else says so.
    pub fn of_played(game: &Game) -> Self {
        let pilots = Some(game.pilots().to_vec());
        Self::of_options(None, Options { seed: None, pilots, ..game.recording().options().clone() })
    }

    pub fn of_mode(mode: Mode, context: Context) -> Self {
        Self::read(&[], Some(mode), context).0
    }

    /// Reads a query, over solo unless it names a mode.
    pub fn from_query(query: &str, context: Context) -> Result<Self, Error> {
        Self::strict(&query_entries(query), Some(Mode::Solo), context)
    }

    /// Reads entries as [`Setup::read`] does, and refuses them if anything is wrong.
    pub fn strict(
        entries: &[(String, Value)],
        mode: Option<Mode>,
        context: Context,
    ) -> Result<Self, Error> {
        let (setup, errors) = Self::read(entries, mode, context);
        errors.into_iter().next().map_or(Ok(setup), Err)
    }

    /// Whether a name in an address asks for a game.
    pub fn is_parameter(name: &str) -> bool {
        let picks_episode = SERIES.iter().any(|series| series.parameter == name);
        name == "mode" || picks_episode || Options::has_option(name) && name != "position"
    }

    /// Reads `mode`, `day`, `level`, `rounds` and options. Whatever is wrong is reported, and
    /// keeps its default. `mode` is the preset if the entries name none.
    pub fn read(
        entries: &[(String, Value)],
        mode: Option<Mode>,
        context: Context,
    ) -> (Self, Vec<Error>) {
        let (mut named_mode, mut rounds, mut overrides, mut errors) = (None, None, vec![], vec![]);
        let mut episodes = SERIES.each_ref().map(|series| (series, None));
        for (name, value) in entries {
            let outcome = match (&**name, episodes.iter_mut().find(|it| it.0.parameter == name)) {
                ("mode", _) => value.choice(name).map(|mode| named_mode = Some(mode)),
                ("rounds", _) => value.within(name, 1, MAX_ROUNDS).map(|wins| rounds = Some(wins)),
                (_, Some((series, slot))) => {
                    (series.read)(value, context).map(|it| *slot = Some(it))
                }
                _ => {
                    overrides.push((name.clone(), value.clone()));
                    continue;
                }
            };
            errors.extend(outcome.err());
        }
        let implied = episodes.iter().find(|(_, it)| it.is_some()).map(|(series, _)| series.mode);
        let mode = named_mode.or(implied).or(mode);
        let (mut episode, mut follows_context) = (None, mode == Some(Mode::Solo));
        for (series, given) in episodes {
            if Some(series.mode) == mode {
                follows_context = given.is_none();
                episode = given.or_else(|| Some((series.current)(context)));
            } else if given.is_some() {
                let error =
                    Error::bad_value(series.parameter, &format!("given with mode={}", series.mode));
                errors.push(error.expecting(Expected::WithMode, &[&series.mode]));
            }
        }

        let (options, wrong) = match episode.as_ref().and_then(|it| it.level.as_ref()) {
            Some(level) => level.options.overlay(&overrides),
            None => mode.unwrap_or(Mode::Classic).options(context.upright).overlay(&overrides),
        };
        errors.extend(wrong);
        let sets_shape = |(name, _): &(String, _)| matches!(&**name, "width" | "height" | "map");
        follows_context &= !overrides.iter().any(sets_shape);
        let activity = episode.unwrap_or_else(|| activities::of_options(mode, &options));
        let asked = OptionName::given_in(&overrides);
        (Self { rounds, follows_context, asked, ..Self::new(mode, options, activity) }, errors)
    }

    /// The same request with other options. A level or a challenge stays what it is.
    pub fn with_options(&self, options: Options) -> Self {
        let changed = match self.is_set_piece() {
            true => Self::new(self.mode, options, self.activity.clone()),
            false => Self::of_options(self.mode, options),
        };
        let Self { rounds, follows_context, .. } = *self;
        Self { rounds, follows_context, asked: self.asked.clone(), ..changed }
    }

    /// Whether someone else has chosen its rules and its beans: it is a level or a challenge.
    pub fn is_set_piece(&self) -> bool {
        self.activity.level.is_some() || self.activity.challenge.is_some()
    }

    /// Whether it is played for several rounds.
    pub fn is_match(&self) -> bool {
        self.options.players > 1 && self.activity.level.is_none()
    }

    /// The key of its medal and best time, if it can earn any.
    pub fn result_key(&self) -> Option<&str> {
        self.activity
            .result_key
            .as_deref()
            .filter(|_| !self.is_altered && self.options.position.is_none())
    }

    /// A query that asks for the same game on any screen and on any day.
    pub fn to_query(&self) -> String {
        self.query_with(self.activity.episode.clone())
    }

    /// The same, but it leaves the day or the level open if the request did.
    pub fn to_open_query(&self) -> String {
        self.query_with(self.activity.episode.clone().filter(|_| !self.follows_context))
    }

    /// Whether the request named nothing but its mode, and left all else to the context.
    pub fn is_bare_mode(&self) -> bool {
        self.follows_context && self.asked.is_empty() && self.rounds.is_none()
    }

    fn query_with(&self, episode: Option<String>) -> String {
        let mode = self.mode.map(|mode| format!("mode={mode}"));
        let rounds = self.rounds.map(|rounds| format!("rounds={rounds}"));
        let overrides = Some(self.overrides()).filter(|query| !query.is_empty());
        [mode, episode, overrides, rounds].into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    /// The options that differ from the preset's, or may once the context changes the preset.
    fn overrides(&self) -> String {
        let level = self.activity.level.as_ref();
        let preset = match (level, self.mode) {
            (Some(level), _) => level.options.clone(),
            // Its size depends on the screen, so it is always spelt out.
            (None, Some(Mode::Solo)) => {
                Options { width: 0, height: 0, ..Mode::Solo.options(false) }
            }
            (None, mode) => mode.unwrap_or(Mode::Classic).options(false),
        };
        let may_change = self.follows_context && level.is_some();
        self.options.query_over(&preset, if may_change { &self.asked } else { &[] })
    }
}
