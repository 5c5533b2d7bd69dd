//! What the Embed dialog puts into another site: what is on show, as its owner has dressed it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::address::Brand;
use crate::app::colours::{Colours, is_dark};
use crate::app::leaderboards::{EmbedBoard, EmbeddedGame};
use crate::app::profile::Theme;
use crate::app::{Env, Fragment, Navigator, Scene, Setup, Shown, links};
use crate::contest::MAX_ROUNDS;
use crate::options::escape;
use crate::paint::{Colour, Palette, Style};
use crate::scoring::Mode;

/// One change in the dialog. A colour is hex digits, or a blank for the theme's own.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EmbedEdit {
    /// The colour of the controls.
    Accent(String),
    Board(String),
    /// The colour of the page, or `none`.
    Background(String),
    Theme(Theme),
    Locked(bool),
    /// The wins that take a match.
    Rounds(u32),
}

/// What has been chosen in the dialog. It lasts for the visit, and changes nothing on this page.
#[derive(Clone, Debug, Default)]
pub struct EmbedDialog {
    brand: Brand,
    /// What was typed for the accent, the board and the background, where it is no colour.
    refused: [String; 3],
    theme: Option<Theme>,
    is_locked: bool,
    rounds: Option<u32>,
}

impl EmbedDialog {
    /// Begins with the colours that are on show.
    pub fn new(brand: Brand) -> Self {
        Self { brand, ..Self::default() }
    }

    pub fn edit(&mut self, edit: EmbedEdit) {
        let [accent, board, background] = &mut self.refused;
        match edit {
            EmbedEdit::Accent(text) => (self.brand.accent, *accent) = read_colour(text),
            EmbedEdit::Board(text) => (self.brand.board, *board) = read_colour(text),
            EmbedEdit::Background(text) if text == "none" => {
                (self.brand.background, self.brand.is_transparent) = (None, true);
                background.clear();
                // What shows through is most often white, whatever the reader's system prefers.
                self.theme.get_or_insert(Theme::Light);
            }
            EmbedEdit::Background(text) => {
                (self.brand.background, *background) = read_colour(text);
                self.brand.is_transparent = false;
            }
            EmbedEdit::Theme(theme) => self.theme = Some(theme),
            EmbedEdit::Locked(is_locked) => self.is_locked = is_locked,
            EmbedEdit::Rounds(rounds) => self.rounds = Some(rounds.clamp(1, MAX_ROUNDS)),
        }
    }
}

/// The colour, or else the text as it is to be pointed out.
fn read_colour(text: String) -> (Option<Colour>, String) {
    let colour = Colour::parse(&text);
    (colour, if colour.is_some() { String::new() } else { text.trim().into() })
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
    /// Null unless it can have a leaderboard.
    board_choice: Option<EmbedBoard>,
}

/// What a colour's picker shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Swatch {
    colour: Colour,
    /// False while it is the theme's own.
    is_chosen: bool,
    /// What was typed, if it is no colour; otherwise a blank.
    refused: String,
}

impl EmbedDialog {
    pub fn view(&self, navigator: &Navigator, env: &Env, colours: &Colours) -> EmbedView {
        let Self { brand, theme, is_locked, .. } = *self;
        let theme = theme.unwrap_or(env.settings.theme);
        let (game, fragment, rounds) = self.embedded_game(navigator, env);
        let hex = |colour: Colour| colour.to_string().replace('#', "");
        let background = brand.is_transparent.then(|| "none".into());
        let (seats, lang) = (env.settings.colors.join(",").replace('#', ""), &env.settings.lang);
        let ranked = self.game_for_board(navigator, env);
        let (board_choice, group) =
            ranked.and_then(|it| navigator.leaderboards.for_embed(&it, env)).unzip();
        let mut parts = vec![game, group.unwrap_or_default()];
        for (name, value) in [
            ("menu", is_locked.then(|| "off".into())),
            ("theme", (theme != Theme::Auto || brand.is_transparent).then(|| theme.to_string())),
            ("accent", brand.accent.map(hex)),
            ("board", brand.board.map(hex)),
            ("background", background.or(brand.background.map(hex))),
            ("colors", Some(seats.trim_end_matches(',').into())),
            ("lang", (lang != "auto").then(|| escape(lang).to_string())),
        ] {
            parts.extend(value.filter(|it| !it.is_empty()).map(|it| format!("{name}={it}")));
        }
        parts.retain(|part| !part.is_empty());

        let (dark, world) = (is_dark(theme, env), colours.style().world);
        let own = Palette::new(&Style { dark, world, ..Style::default() }).page();
        let swatch = |chosen: Option<Colour>, own, refused| Swatch {
            colour: chosen.unwrap_or(own),
            is_chosen: chosen.is_some(),
            refused,
        };
        let [accent, board, background] = self.refused.clone();
        EmbedView {
            query: parts.join("&"),
            fragment: fragment.to_string(),
            accent: swatch(brand.accent, own.accent, accent),
            board: swatch(brand.board, own.board, board),
            background: swatch(brand.background, own.page, background),
            is_transparent: brand.is_transparent,
            theme,
            is_locked,
            rounds,
            board_choice,
        }
    }

    /// What is on show, if it can have a leaderboard.
    pub fn game_for_board(&self, navigator: &Navigator, env: &Env) -> Option<EmbeddedGame> {
        let (query, fragment, _) = self.embedded_game(navigator, env);
        EmbeddedGame::of(&query, &fragment, navigator.game().recording().seed(), env)
    }

    /// The query and the fragment of what is on show, and its rounds if it is a match.
    fn embedded_game(&self, navigator: &Navigator, env: &Env) -> (String, Fragment, Option<u32>) {
        let (game, editor) = (navigator.game(), &navigator.editor);
        let fragment = match navigator.shown() {
            _ if navigator.is_editing() || navigator.is_testing() => {
                match editor.proof_fragment(env) {
                    Some(fragment) => fragment,
                    None => return (editor.free_play().to_query(), Fragment::None, None),
                }
            }
            Shown::Game if game.challenge().is_none() => {
                let mut setup = game.setup().clone();
                // A game from a link lies over the library's defaults.
                setup.mode.get_or_insert(Mode::Classic);
                setup.rounds = setup.is_match().then(|| self.rounds.unwrap_or(game.tally().rounds));
                // Today's challenge is embedded as each day's.
                let query = if setup.activity.day.is_some() {
                    setup.to_open_query()
                } else {
                    setup.to_query()
                };
                return (query, Fragment::None, setup.rounds);
            }
            Shown::Replay(..) | Shown::Loading(_) => {
                Fragment::Replay(navigator.scene().recording().to_text())
            }
            // Whoever has a room's code can enter it, so each reader gets a new one like it.
            Shown::Room(room) => {
                let mut setup = Setup::of_options(Some(Mode::Duel), room.client.options().clone());
                setup.rounds = Some(self.rounds.unwrap_or(room.client.proposed_rounds()));
                return (setup.to_query(), Fragment::Room("new".into()), setup.rounds);
            }
            Shown::Game | Shown::Editor => links::fragment_of(navigator),
        };
        (String::new(), fragment, None)
    }
}
