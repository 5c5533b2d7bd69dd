//! Snakes and the ghost, and their blends where they overlap.

use super::Brush;
use crate::engine::{Direction, MAX_SEATS};
use crate::paint::look::{Face, Piece};
use crate::paint::shape::Placed;
use crate::paint::shape::snake::{eyes, hollow_eyes, pupil};
use crate::paint::{Colour, Pen, Point};

/// Any further, and the gloss would leave the tip of the tail.
const TOWARD_LIGHT: Point = Point(-0.04, -0.065);
const PUPIL: Colour = Colour(0x101626);

/// Widths, against a body's. A ghost is slim, so a snake on the same path hides its edges.
const GLOSS_GIRTH: f64 = 0.42;
const GHOST_GIRTH: f64 = 0.76;

fn outline<'a>(pen: &dyn Pen, pieces: impl IntoIterator<Item = &'a Piece>, girth: f64) {
    pieces.into_iter().for_each(|piece| piece.outline(pen, girth));
}

fn of_seat(pieces: &[Piece], seat: usize) -> impl Iterator<Item = &Piece> {
    pieces.iter().filter(move |piece| piece.seat == seat)
}

fn heads(pieces: &[Piece]) -> impl Iterator<Item = (Point, Face)> {
    pieces.iter().filter_map(|piece| piece.head().zip(piece.face))
}

impl Brush<'_> {
    /// It goes under all else that moves, and has no shadow.
    pub(super) fn ghost(&self, pieces: &[Piece]) {
        if !pieces.is_empty() {
            self.fill(self.inks.ghost, &|pen| outline(pen, pieces, GHOST_GIRTH));
        }
        for (head, face) in heads(pieces) {
            self.fill(self.inks.palette.board[0], &|pen| hollow_eyes(pen, head, face.gaze));
        }
    }

    /// All of the snakes but their eyes, which go over a bean.
    pub(super) fn bodies(&self, pieces: &[Piece], ghost: &[Piece], is_on_bridge: bool) {
        if pieces.is_empty() {
            return;
        }
        if !pieces.iter().all(Piece::hides_its_shadow) {
            self.shadow(&|pen| outline(pen, pieces, 1.0));
        }
        self.blends(pieces, 0, is_on_bridge);
        if !ghost.is_empty() {
            let blend = || self.fill(self.inks.ghost_blend, &|pen| outline(pen, pieces, 1.0));
            self.surface.clip(&|pen| outline(pen, ghost, GHOST_GIRTH), &blend);
        }
        if let [piece] = pieces {
            self.fill(self.inks.marking, &|pen| piece.marking(pen));
        }
    }

    /// Paints each seat that comes before all of `above`, blended with those. The surface is
    /// clipped to their bodies, so every overlap is painted after its parts, in its own colour.
    fn blends(&self, pieces: &[Piece], above: usize, is_on_bridge: bool) {
        let has_seat = |seat| pieces.iter().any(|piece| piece.seat == seat);
        let seats = (0..MAX_SEATS).take_while(|seat| above >> seat & 1 == 0);
        for (order, seat) in seats.filter(|&seat| has_seat(seat)).enumerate() {
            let body = |pen: &dyn Pen| outline(pen, of_seat(pieces, seat), 1.0);
            let overlap = above | 1 << seat;
            let colour = self.inks.blends[overlap];
            self.fill(colour, &body);
            if above == 0 {
                self.fill(colour.mix(Colour::WHITE, 0.2), &|pen| {
                    let pen = &Placed { pen, offset: TOWARD_LIGHT, scale: 1.0 };
                    outline(pen, of_seat(pieces, seat), GLOSS_GIRTH);
                });
            }
            if is_on_bridge {
                self.own_blend(pieces, seat);
            }
            if order > 0 {
                self.surface.clip(&body, &|| self.blends(pieces, overlap, false));
            }
        }
    }

    /// Only a crossing shows a snake's blend with itself. An invincible coil would be all blend.
    fn own_blend(&self, pieces: &[Piece], seat: usize) {
        let Some(first) = pieces.iter().position(|piece| piece.seat == seat) else { return };
        let others = &pieces[first + 1..];
        if others.iter().any(|piece| piece.seat == seat) {
            let ink = self.inks.own_blend(seat);
            let blend = || self.fill(ink, &|pen| outline(pen, of_seat(others, seat), 1.0));
            self.surface.clip(&|pen| pieces[first].outline(pen, 1.0), &blend);
        }
    }

    pub(super) fn faces(&self, pieces: &[Piece]) {
        for (head, face) in heads(pieces) {
            let eyes = eyes(head, face.gaze);
            for (colour, radius) in [(PUPIL, 0.18), (Colour::WHITE, 0.155)] {
                self.fill(colour, &|pen| eyes.iter().for_each(|&eye| pen.disc(eye, radius)));
            }
            self.fill(PUPIL, &|pen| eyes.iter().for_each(|&eye| pupil(pen, eye, face)));
        }
    }
}

impl Piece {
    /// A shadow falls straight down, so none shows beside the middle of an upright snake.
    fn hides_its_shadow(&self) -> bool {
        let is_upright = |way| matches!(way, Some(Direction::Up | Direction::Down));
        let is_middle = self.face.is_none() && self.before_tail >= 1.0;
        is_upright(self.to_head) && is_upright(self.to_tail) && is_middle
    }
}
