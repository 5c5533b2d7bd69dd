//! The colours of the page round the board.

use serde::Serialize;

use super::theme::{PORTAL_PAIRS, Theme};
use super::{Colour, Palette, Style};
use crate::engine::MAX_SEATS;

/// What the page sets as CSS variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "play", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageColours {
    /// Whether the page came out dark, whatever the theme says.
    pub dark: bool,
    /// Behind everything.
    pub page: Colour,
    /// Cards and dialogs.
    pub panel: Colour,
    /// Buttons and fields.
    pub raised: Colour,
    /// Borders.
    pub line: Colour,
    /// Text. This and the next three are legible on `page`, `panel` and `raised`.
    pub ink: Colour,
    /// Lesser text.
    pub soft: Colour,
    /// What is chosen or comes first, as text or as a fill.
    pub accent: Colour,
    /// Text that warns.
    pub warning: Colour,
    /// Text on `accent`.
    pub on_accent: Colour,
    /// The board. The colours from here on are legible on it.
    pub board: Colour,
    /// Walls, and the board's edge.
    pub wall: Colour,
    /// A lone player's bean.
    pub bean: Colour,
    /// Each pair of portals.
    pub portals: [Colour; PORTAL_PAIRS],
    /// Each seat's snake.
    pub seats: [Colour; MAX_SEATS],
    /// The lighter tone of its back, which portraits have.
    pub skins: [Colour; MAX_SEATS],
    /// A marking on a seat's colour.
    pub on_seat: Colour,
}

impl PageColours {
    pub(super) fn new(style: &Style, palette: &Palette) -> Self {
        let dark = style.is_dark();
        let theme = Theme::of(dark);
        let ratio = style.text_contrast();
        // A world's page, like a brand's, lends its tint to all that is on it.
        let own_page = Some(palette.scenery.page).filter(|&page| page != theme.scenery.page);
        let background = style.background.or(own_page);
        // The theme's own buttons and borders would clash with a brand's accent.
        let branded = |own, share| style.accent.map_or(own, |it| theme.panel.mix(it, share));
        let surfaces = match background {
            Some(page) => surfaces_of(page, ratio),
            None => [theme.scenery.page, theme.panel, branded(theme.raised, 0.1)],
        };
        let [page, panel, raised] = surfaces;
        let legible = |colour: Colour| colour.legible_on(&surfaces, ratio);
        let tinted =
            |share| background.map(|page| page.pole().mix(page.richer(page.pole()), share));
        let line = background.map_or(branded(theme.line, 0.3), |_| panel.mix(page.pole(), 0.22));
        let accent = legible(style.accent.unwrap_or(theme.accent));
        Self {
            dark,
            page,
            panel,
            raised,
            line: if style.high_contrast { line.legible_on(&surfaces, 3.0) } else { line },
            ink: legible(tinted(0.08).unwrap_or(theme.ink)),
            soft: legible(tinted(0.34).unwrap_or(theme.soft)),
            accent,
            warning: legible(theme.warning),
            on_accent: text_on(accent, ratio),
            board: palette.board[0],
            wall: palette.wall,
            bean: palette.bean,
            portals: palette.portals,
            seats: palette.seats,
            skins: palette.backs(),
            on_seat: match palette.is_dark() {
                true => palette.board[0].mix(Colour::BLACK, 0.5),
                false => Colour::WHITE,
            },
        }
    }
}

/// A chosen page, and a panel and a button to go on it. These are lighter than the page, unless
/// that would leave white text too little contrast.
fn surfaces_of(page: Colour, ratio: f64) -> [Colour; 3] {
    if !page.is_dark() {
        let panel = page.mix(Colour::WHITE, 0.8);
        let sunken = panel.mix(page.richer(page.pole()), 0.3).mix(Colour::BLACK, 0.05);
        return [page, panel, sunken];
    }
    let lighter = |share| page.mix(page.richer(page.pole()), 2.0 * share).mix(Colour::WHITE, share);
    if lighter(0.11).contrast(Colour::WHITE) >= ratio + 2.5 {
        [page, lighter(0.055), lighter(0.11)]
    } else {
        [page, page.mix(Colour::BLACK, 0.42), page.mix(Colour::BLACK, 0.24)]
    }
}

fn text_on(fill: Colour, ratio: f64) -> Colour {
    let text = if fill.is_dark() { Colour::WHITE } else { fill.mix(Colour::BLACK, 0.84) };
    text.legible_on(&[fill], ratio)
}
