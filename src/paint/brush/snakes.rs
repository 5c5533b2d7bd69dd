//! Snakes and the ghost, and their blends where they overlap.

use super::Brush;
use crate::engine::{Cell, MAX_SEATS};
use crate::paint::art::{INK, faces, things};
use crate::paint::look::{Face, Piece};
use crate::paint::shape::Placed;
use crate::paint::shape::snake::RIM;
use crate::paint::{Colour, Pen, Point};

/// Any further, and the bright back would leave the tip of the tail.
const TOWARD_LIGHT: Point = Point(-0.03, -0.045);
/// From a head's centre to its lips.
const LIPS: f64 = 0.3;

/// Margins round a body. A ghost is slim, so a snake on the same path hides its edges.
const BACK: f64 = -0.07;
const GHOST: f64 = -0.04;

fn outline<'a>(pen: &dyn Pen, pieces: impl IntoIterator<Item = &'a Piece>, margin: f64) {
    pieces.into_iter().for_each(|piece| piece.outline(pen, margin));
}

fn of_seat(pieces: &[Piece], seat: usize) -> impl Iterator<Item = &Piece> {
    pieces.iter().filter(move |piece| piece.seat == seat)
}

/// With bit n for seat n.
fn seats_of(pieces: &[Piece]) -> usize {
    pieces.iter().fold(0, |seats, piece| seats | 1 << piece.seat)
}

/// Whether snakes meet in the middle of a cell, and none runs along with another.
fn is_crossing(pieces: &[Piece]) -> bool {
    let is_shared = |way| pieces.iter().filter(|it| it.ways().any(|own| own == way)).count() > 1;
    !pieces.iter().flat_map(Piece::ways).any(is_shared)
}

impl Piece {
    fn placed_face(&self) -> Option<(Point, Face)> {
        self.head().zip(self.face)
    }
}

impl Brush<'_> {
    /// It goes under all else that moves, and has no outline.
    pub(super) fn ghost(&self, pieces: &[Piece]) {
        if !pieces.is_empty() {
            self.fill(self.inks.ghost, &|pen| outline(pen, pieces, GHOST));
        }
        for (head, face) in pieces.iter().filter_map(Piece::placed_face) {
            self.stamp_at(faces::GHOST_EYES, self.inks.palette.board[0], head, face.gaze.into());
        }
    }

    /// All of the snakes but their faces, which go over a bean.
    pub(super) fn bodies(&self, cell: Cell, pieces: &[Piece], ghost: &[Piece], is_on_bridge: bool) {
        if pieces.is_empty() {
            return;
        }
        self.fill(self.inks.rim, &|pen| outline(pen, pieces, RIM));
        self.blends(cell, pieces, 0, is_on_bridge);
        if !ghost.is_empty() {
            let blend = || self.fill(self.inks.ghost_blend, &|pen| outline(pen, pieces, 0.0));
            self.surface.clip(&|pen| outline(pen, ghost, GHOST), &blend);
        }
        if let [piece] = pieces {
            self.fill(self.inks.markings[piece.seat], &|pen| piece.marking(pen));
        }
        for piece in pieces {
            if let Some((hat, (place, forward))) = self.inks.hats[piece.seat].zip(piece.hat_place())
            {
                self.stamp_at(hat, INK, place, forward);
            }
        }
    }

    /// Paints each seat that comes before all of `above`, blended with those. The surface is
    /// clipped to their bodies, so every overlap is painted after its parts, in its own colour.
    fn blends(&self, cell: Cell, pieces: &[Piece], above: usize, is_on_bridge: bool) {
        let seats = (0..MAX_SEATS).take_while(|seat| above >> seat & 1 == 0);
        for (order, seat) in seats.filter(|&seat| seats_of(pieces) >> seat & 1 == 1).enumerate() {
            let body = |pen: &dyn Pen| outline(pen, of_seat(pieces, seat), 0.0);
            let overlap = above | 1 << seat;
            let colour = self.inks.blends[overlap];
            self.fill(colour, &body);
            if above == 0 {
                self.fill(self.inks.backs[seat], &|pen| {
                    let pen = &Placed { pen, offset: TOWARD_LIGHT, scale: 1.0 };
                    outline(pen, of_seat(pieces, seat), BACK);
                });
            } else {
                self.surface.clip(&body, &|| self.overlap(cell, pieces, overlap));
            }
            if is_on_bridge {
                self.own_blend(pieces, seat);
            }
            if order > 0 {
                let both = |pen: &dyn Pen| outline(pen, pieces, 0.0);
                if above == 0 && is_crossing(pieces) && pieces.iter().all(Piece::covers_centre) {
                    let blend = self.inks.blends[seats_of(pieces)];
                    self.surface.clip(&both, &|| self.stamp(things::GLOW, blend));
                }
                self.surface.clip(&body, &|| self.blends(cell, pieces, overlap, false));
            }
        }
    }

    /// Snakes that cross strike a spark. Where they run together each shows as a thread of its
    /// own colour, and the threads twist round each other.
    fn overlap(&self, cell: Cell, pieces: &[Piece], seats: usize) {
        if is_crossing(pieces) {
            return self.stamp(things::SPARK, Colour::WHITE);
        }
        for (order, piece) in pieces.iter().filter(|it| seats >> it.seat & 1 == 1).enumerate() {
            let side = if (usize::from(cell.x ^ cell.y) + order) % 2 == 0 { 1.0 } else { -1.0 };
            self.fill(Colour::WHITE, &|pen| piece.thread(pen, side, 0.105));
            self.fill(self.inks.backs[piece.seat], &|pen| piece.thread(pen, side, 0.07));
        }
    }

    /// Only a crossing shows a snake's blend with itself. An invincible coil would be all blend.
    fn own_blend(&self, pieces: &[Piece], seat: usize) {
        let Some(first) = pieces.iter().position(|piece| piece.seat == seat) else { return };
        let others = &pieces[first + 1..];
        if others.iter().any(|piece| piece.seat == seat) {
            let body = |pen: &dyn Pen| outline(pen, of_seat(others, seat), 0.0);
            self.surface.clip(&|pen| pieces[first].outline(pen, 0.0), &|| {
                self.fill(self.inks.own_blend(seat), &body);
                self.surface.clip(&body, &|| self.stamp(things::SPARK, Colour::WHITE));
            });
        }
    }

    pub(super) fn faces(&self, pieces: &[Piece]) {
        for piece in pieces {
            let Some((head, face)) = piece.placed_face() else { continue };
            let (colour, forward) = (self.inks.backs[piece.seat], Point::from(face.gaze));
            if face.tongue > 0.0 {
                self.stamp_at(faces::TONGUE, colour, head + forward * LIPS, forward * face.tongue);
            }
            self.stamp_at(faces::face(face.mood), colour, head, forward);
        }
    }
}
