//! What the Embed dialog puts into another site: what is on show, as its owner has dressed it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::address::Brand;
use super::profile::Theme;
use super::stages::Shown;
use super::{Fragment, Mode, Session, Setup, Stage};
use crate::contest::MAX_ROUNDS;
use crate::options::escape;
use crate::paint::{Colour, Palette, Style};

/// One change in the dialog. A colour is hex digits, or a blank for the theme's own.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EmbedEdit {
    /// The colour of the controls.
    Accent(String),
    /// The colour of the board.
    Board(String),
    /// The colour of the page, or `none`.
    Background(String),
    /// The theme.
    Theme(Theme),
    /// Whether to leave out the menu.
    Locked(bool),
    /// The wins that take a match.
    Rounds(u32),
}

/// What has been chosen in the dialog. It lasts for the visit, and changes nothing on this page.
#[derive(Clone, Debug, Default)]
pub struct Embed {
    brand: Brand,
    theme: Option<Theme>,
    is_locked: bool,
    rounds: Option<u32>,
}

impl Embed {
    /// Begins with the colours that are on show.
    pub fn new(brand: Brand) -> Self {
        Self { brand, ..Self::default() }
    }

    /// Makes one change.
    pub fn edit(&mut self, edit: EmbedEdit) {
        match edit {
            EmbedEdit::Accent(text) => self.brand.accent = Colour::parse(&text),
            EmbedEdit::Board(text) => self.brand.board = Colour::parse(&text),
            EmbedEdit::Background(text) => {
                self.brand.background = Colour::parse(&text);
                self.brand.is_transparent = text == "none";
            }
            EmbedEdit::Theme(theme) => self.theme = Some(theme),
            EmbedEdit::Locked(is_locked) => self.is_locked = is_locked,
            EmbedEdit::Rounds(rounds) => self.rounds = Some(rounds.clamp(1, MAX_ROUNDS)),
        }
    }
}

/// The dialog's form, and the address that it gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EmbedView {
    /// Without its `?`.
    query: String,
    /// With its `#`, or a blank.
    fragment: String,
    accent: Swatch,
    board: Swatch,
    background: Swatch,
    is_transparent: bool,
    theme: Theme,
    is_locked: bool,
    /// Null unless it is a match.
    rounds: Option<u32>,
}

/// What a colour's picker shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Swatch {
    colour: Colour,
    /// False while it is the theme's own.
    is_chosen: bool,
}

impl Session {
    pub(super) fn embed_view(&self) -> EmbedView {
        let Embed { brand, theme, is_locked, .. } = self.embed;
        let theme = theme.unwrap_or(self.settings.theme);
        let (game, fragment, rounds) = self.embedded_game();
        let hex = |colour: Colour| colour.to_string().replace('#', "");
        let background = brand.is_transparent.then(|| "none".into());
        let (seats, lang) = (self.settings.colors.join(",").replace('#', ""), &self.settings.lang);
        let mut parts = vec![game];
        for (name, value) in [
            ("menu", is_locked.then(|| "off".into())),
            ("theme", (theme != Theme::Auto).then(|| theme.to_string())),
            ("accent", brand.accent.map(hex)),
            ("board", brand.board.map(hex)),
            ("background", background.or(brand.background.map(hex))),
            ("colors", Some(seats.trim_end_matches(',').into())),
            ("lang", (lang != "auto").then(|| escape(lang).to_string())),
        ] {
            parts.extend(value.filter(|it| !it.is_empty()).map(|it| format!("{name}={it}")));
        }
        parts.retain(|part| !part.is_empty());

        let (dark, world) = (self.is_dark(theme), self.style().world);
        let own = Palette::new(&Style { dark, world, ..Style::default() }).page();
        let swatch = |chosen: Option<Colour>, own| Swatch {
            colour: chosen.unwrap_or(own),
            is_chosen: chosen.is_some(),
        };
        EmbedView {
            query: parts.join("&"),
            fragment: fragment.to_string(),
            accent: swatch(brand.accent, own.accent),
            board: swatch(brand.board, own.board),
            background: swatch(brand.background, own.page),
            is_transparent: brand.is_transparent,
            theme,
            is_locked,
            rounds,
        }
    }

    /// The query and the fragment of what is on show, and its rounds if it is a match.
    fn embedded_game(&self) -> (String, Fragment, Option<u32>) {
        if let Some((query, fragment)) = self.draft_embedding() {
            return (query, fragment, None);
        }
        let fragment = match self.stages.shown() {
            Shown::Table(table) if table.benchmark().challenge.is_none() => {
                let setup = table.setup();
                let is_match = setup.options.players > 1 && setup.level.is_none();
                let rounds = is_match.then(|| self.embed.rounds.unwrap_or(table.tally().rounds));
                return (game_query(setup, rounds), Fragment::None, rounds);
            }
            Shown::Replay(replay) => Fragment::Replay(replay.viewer.recording().to_text()),
            _ => self.fragment(),
        };
        (String::new(), fragment, None)
    }
}

/// Today's challenge is embedded as each day's. A game from a link lies over the library's defaults.
fn game_query(setup: &Setup, rounds: Option<u32>) -> String {
    let is_every_day = setup.mode == Some(Mode::Daily) && setup.follows_context;
    let episode = setup.episode.filter(|_| !is_every_day);
    Setup { mode: setup.mode.or(Some(Mode::Classic)), rounds, episode, ..setup.clone() }.to_query()
}
