//! A cell of a few pixels: snakes and walls are squares, and all else is one simple shape.

use super::Brush;
use crate::paint::look::{BeanKind, Look, Piece, Terrain};
use crate::paint::shape::fourfold;
use crate::paint::{Colour, Point};

impl Brush<'_> {
    pub(super) fn tiny(&self, look: &Look) {
        let palette = &self.inks.palette;
        if look.is_shaded {
            self.surface.fill_cell(palette.wall.faint(80));
        }
        match look.terrain {
            Terrain::Floor => {}
            Terrain::Wall => self.surface.fill_cell(palette.wall.into()),
            Terrain::Rubble => self.fill(palette.rubble, &|pen| {
                pen.polygon(&[Point(0.0, -0.6), Point(0.6, 0.5), Point(-0.6, 0.5)])
            }),
            Terrain::Crossing => self.fill(palette.bridge, &|pen| {
                fourfold(pen, &[(0.5, -0.17), (0.5, 0.17), (0.17, 0.17)])
            }),
            Terrain::Portal { pair } => {
                return self.fill(self.inks.portal(pair), &|pen| {
                    pen.disc(Point::CENTRE, 0.56);
                    pen.hole(Point::CENTRE, 0.24);
                });
            }
        }
        self.tiny_snakes(look);
        if let Some(bean) = look.bean.filter(|bean| bean.swallowed.is_none_or(|part| part < 0.5)) {
            self.fill(self.inks.bean(bean.kind), &|pen| match bean.kind {
                BeanKind::Shared => fourfold(pen, &[(0.62, 0.0)]),
                BeanKind::Lone | BeanKind::Own(_) => pen.disc(Point::CENTRE, 0.5),
            });
        }
    }

    fn tiny_snakes(&self, look: &Look) {
        let pieces = || look.snakes.iter().filter(|piece| piece.covers_centre());
        let seats = pieces().fold(0_usize, |seats, piece| seats | 1 << piece.seat);
        if seats != 0 {
            let is_over_itself = look.terrain == Terrain::Crossing && pieces().count() > 1;
            let colour = match is_over_itself && seats.is_power_of_two() {
                true => self.inks.own_blend(seats.trailing_zeros() as usize),
                false => self.inks.blends[seats],
            };
            self.surface.fill_cell(colour.into());
        }
        if look.ghost.iter().any(Piece::covers_centre) {
            self.surface.fill_cell(if seats == 0 {
                self.inks.ghost
            } else {
                self.inks.ghost_blend
            });
        }
        for face in pieces().filter(|piece| piece.behind_head < 0.5).filter_map(|piece| piece.face)
        {
            self.disc(Colour::WHITE, Point::from(face.gaze) * 0.12, 0.3);
        }
    }
}
