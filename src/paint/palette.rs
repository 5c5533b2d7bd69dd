//! The board's colours: a theme's own, or derived from a site owner's so that all stays legible.

use serde::Serialize;

use super::art::worlds::WORLDS;
use super::scenery::Scenery;
use super::theme::{PORTAL_PAIRS, RIVALS, Theme};
use super::{Colour, PageColours};
use crate::engine::MAX_SEATS;

/// Below this contrast with the board, a colour that a player chose gets a warning.
const FAINTEST_SNAKE: f64 = 2.0;

/// All that has a say in the colours. What is chosen here outranks the theme.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Whether the theme is the dark one.
    pub dark: bool,
    /// Whether the reader asks for more contrast than usual.
    pub high_contrast: bool,
    /// The campaign's world, from 0 to 4.
    pub world: Option<u8>,
    /// Each seat's snake.
    pub seats: [Option<Colour>; MAX_SEATS],
    /// The controls.
    pub accent: Option<Colour>,
    /// The board.
    pub board: Option<Colour>,
    /// The page round the board.
    pub background: Option<Colour>,
}

impl Style {
    /// Whether the page comes out dark.
    pub(super) fn is_dark(&self) -> bool {
        self.background.map_or(self.dark, Colour::is_dark)
    }

    /// The least contrast of text: WCAG's level AA, or AAA.
    pub(super) fn text_contrast(&self) -> f64 {
        if self.high_contrast { 7.0 } else { 4.5 }
    }

    /// The least contrast of anything on the board.
    fn shape_contrast(&self) -> f64 {
        if self.high_contrast { 4.5 } else { 3.0 }
    }

    /// Black or white: the way in which things on the board stand out from it.
    fn board_pole(&self) -> Colour {
        // On a middling board pale colours are easier to tell apart than nearly black ones.
        let suits_white = |board: Colour| {
            board.is_dark() || board.contrast(Colour::WHITE) >= self.shape_contrast() + 1.0
        };
        if self.board.map_or(self.is_dark(), suits_white) { Colour::WHITE } else { Colour::BLACK }
    }

    /// Some scenery, on the board that an owner chose.
    fn branded(&self, scenery: Scenery) -> Scenery {
        let Some(board) = self.board else { return scenery };
        let pole = self.board_pole();
        // The second tone takes from the contrast of all on it only where there is plenty.
        let odd = match board.contrast(pole) > 10.0 {
            true => board.mix(board.richer(pole), 0.08).mix(pole, 0.035),
            false => board.mix(pole.inverted(), 0.07),
        };
        let wall = board.richer(pole).richer(pole).mix(pole, 0.15);
        let wall = self.accent.map_or(wall, |accent| wall.mix(accent, 0.7));
        Scenery { floor: [board, odd], wall, ..scenery }
    }
}

/// Every colour on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    style: Style,
    /// White on a dark board, and black on a light one. Either can be on a dark page.
    pub(super) pole: Colour,
    /// The floor's plainest and strongest tones.
    pub(super) board: [Colour; 2],
    /// Grid lines.
    pub(super) line: Colour,
    /// What is drawn on the floor.
    pub(super) pattern: Colour,
    pub(super) wall: Colour,
    pub(super) scenery: Scenery,
    pub(super) rubble: Colour,
    pub(super) bridge: Colour,
    pub(super) portals: [Colour; PORTAL_PAIRS],
    /// Each seat's snake, and its beans among several players.
    pub seats: [Colour; MAX_SEATS],
    /// A lone player's bean.
    pub(super) bean: Colour,
    pub(super) shared_bean: Colour,
}

/// A seat's colour is hard to tell from something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "play", derive(ts_rs::TS))]
pub struct Clash {
    /// Whose colour.
    pub seat: usize,
    /// The other seat; none for the board.
    pub rival: Option<usize>,
}

impl Palette {
    /// The board and the seats have exactly the colours chosen for them. All else keeps its
    /// contrast with that board.
    pub fn new(style: &Style) -> Self {
        match style.world.and_then(|world| WORLDS.get(usize::from(world))) {
            Some(world) => Self::of(style, world[usize::from(style.is_dark())]),
            None => Self::at_home(style),
        }
    }

    /// The same for a style without a world. A build that calls only this leaves the worlds out.
    pub fn at_home(style: &Style) -> Self {
        Self::of(style, Theme::of(style.is_dark()).scenery)
    }

    fn of(style: &Style, scenery: Scenery) -> Self {
        let mut scenery = style.branded(scenery);
        let Scenery { floor: board, wall, .. } = scenery;
        let pole = style.board_pole();
        let dark = pole == Colour::WHITE;
        let theme = Theme::of(dark);
        let legible = |colour: Colour| colour.legible_toward(pole, &board, style.shape_contrast());
        let seats: [Colour; MAX_SEATS] =
            std::array::from_fn(|seat| style.seats[seat].unwrap_or(legible(theme.seats[seat])));
        // A wall in a brand's colour must not pass for a snake, so it is deepened until it cannot.
        let is_distinct = |&wall: &Colour| !seats.iter().any(|seat| seat.resembles(wall));
        let shades = [0.0, 0.25, 0.5, 0.75].map(|share| legible(wall.mix(pole, share)));
        let wall = style.board.and(shades.into_iter().find(is_distinct)).unwrap_or(shades[0]);
        if style.board.is_some() || style.high_contrast {
            scenery.wall_side = wall.mix(Colour::BLACK, 0.45);
        }
        // Above all a bean must differ from its snake. Then it should keep its own colour.
        let flaws = |&bean: &Colour| {
            let shown = legible(bean);
            (shown.resembles(seats[0]), !shown.resembles(bean))
        };
        Self {
            style: style.clone(),
            pole,
            board,
            line: board[1].mix(wall, 0.25).legible_toward(pole, &board, 1.2),
            pattern: board[1].mix(board[1].richer(pole).richer(pole), 0.4).mix(wall, 0.1),
            wall,
            scenery,
            rubble: legible(theme.rubble),
            bridge: legible(theme.bridge),
            portals: theme.portals.map(|colour| legible(Colour(colour))),
            seats,
            bean: legible(std::cmp::min_by_key(theme.beans[0], theme.beans[1], flaws)),
            shared_bean: legible(theme.shared_bean),
        }
    }

    /// Gives a seat the colour of the rival on a rung of the ladder, from 0. If another of the
    /// game's `players` looks like that already, the rival borrows the colour of one further up.
    pub fn with_rival(mut self, seat: usize, rung: usize, players: usize) -> Self {
        let is_free = |colour: &Colour| {
            (0..players).all(|other| other == seat || !self.seats[other].resembles(*colour))
        };
        let rivals = RIVALS.iter().cycle().skip(rung).take(RIVALS.len());
        let mut colours = rivals.map(|it| self.legible(Colour(it[usize::from(self.is_dark())])));
        if let Some(colour) = colours.find(is_free) {
            (self.seats[seat], self.style.seats[seat]) = (colour, None);
        }
        self
    }

    fn legible(&self, colour: Colour) -> Colour {
        colour.legible_toward(self.pole, &self.board, self.style.shape_contrast())
    }

    /// Each snake's back. On a light board the outline gives contrast too, so it can be brighter.
    pub(super) fn backs(&self) -> [Colour; MAX_SEATS] {
        let shine = if self.is_stark() {
            8
        } else if self.is_dark() {
            22
        } else {
            36
        };
        self.seats.map(|seat| seat.shade(shine))
    }

    /// Whether things on the board are lighter than it.
    pub(super) fn is_dark(&self) -> bool {
        self.pole == Colour::WHITE
    }

    /// Whether the reader asks for contrast, and so does without patterns and shine.
    pub(super) fn is_stark(&self) -> bool {
        self.style.high_contrast
    }

    /// The colours of the page round this board.
    pub fn page(&self) -> PageColours {
        PageColours::new(&self.style, self)
    }

    /// The seats that are close in colour to the board or to an earlier seat. Only a colour that
    /// was chosen can be at fault.
    pub fn clashes(&self) -> Vec<Clash> {
        let is_chosen = |seat: usize| self.style.seats[seat].is_some();
        let mut clashes = Vec::new();
        for (seat, colour) in self.seats.iter().enumerate() {
            let rival = (0..seat).find(|&other| {
                (is_chosen(seat) || is_chosen(other)) && self.seats[other].resembles(*colour)
            });
            if rival.is_some() || colour.contrast(self.board[1]) < FAINTEST_SNAKE {
                clashes.push(Clash { seat, rival });
            }
        }
        clashes
    }

    /// Where snakes overlap, with bit n for seat n. They blend by difference, and on a dark board
    /// in negative, so that overlaps come out light. A blend of a chosen colour is exact, like
    /// the colour itself. Any other is made vivid and legible, and is whichever of the difference
    /// and its negative looks less like the snakes.
    pub(super) fn blend(&self, overlap: usize) -> Colour {
        let seats = (0..MAX_SEATS).filter(|seat| overlap >> seat & 1 == 1);
        let colours = seats.clone().map(|seat| self.seats[seat]);
        let flip = |colour: Colour| if self.is_dark() { colour.inverted() } else { colour };
        let exact = flip(colours.clone().map(flip).fold(Colour::BLACK, Colour::difference));
        if overlap.count_ones() < 2 || seats.clone().any(|seat| self.style.seats[seat].is_some()) {
            return exact;
        }
        let apart =
            |blend: Colour| colours.clone().map(|it| it.distance(blend)).fold(9.0, f64::min);
        let [one, other] = [exact, exact.inverted()].map(|blend| self.legible(blend.vivid()));
        if apart(one) >= apart(other) { one } else { other }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::at_home(&Style::default())
    }
}

#[cfg(test)]
mod tests;
