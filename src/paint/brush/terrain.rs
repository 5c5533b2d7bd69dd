//! Floors, walls, rubble, bridges and portals.

use super::Brush;
use crate::engine::{Cell, Direction};
use crate::paint::art::{INK, things};
use crate::paint::look::{Look, NearWalls, Piece, Terrain};
use crate::paint::scenery::strewn;
use crate::paint::shape::wall::Slab;
use crate::paint::shape::{Placed, portal};
use crate::paint::{Pen, Point};

const FOOT: Slab = Slab { up: 0.5, aside: 0.5, down: 0.5 };
/// A wall is seen from a little in front, so its top stops this far short of its foot.
const FRONT: f64 = 0.23;
/// The width of the light along a wall's upper edge.
const SHINE: f64 = 0.06;

/// About one cell in so many has a prop.
const FLOOR_RARITY: usize = 7;
const WALL_RARITY: usize = 3;

impl Brush<'_> {
    pub(super) fn floor(&self, cell: Cell, terrain: Terrain) {
        let palette = &self.inks.palette;
        let decor = palette.scenery.decor;
        // At full strength, tiny cells would shimmer.
        let tone = decor.weave.tone(cell) * if self.is_detailed { 1.0 } else { 0.5 };
        self.surface.fill_cell(palette.board[0].mix(palette.board[1], tone).into());
        if self.is_ornate && terrain == Terrain::Floor {
            let paving = Some(decor.paving).filter(|_| tone == 1.0);
            if let Some(sprite) = strewn(decor.floor, FLOOR_RARITY, cell).or(paving) {
                self.stamp(sprite, palette.pattern);
            }
        }
        if self.inks.has_grid && self.is_detailed {
            for size in [Point(1.0, self.hairline), Point(self.hairline, 1.0)] {
                self.surface.fill_rect(palette.line.into(), Point(-0.5, -0.5), size);
            }
        }
    }

    /// All that lies between the floor and the snakes, but for a portal.
    pub(super) fn terrain(&self, cell: Cell, look: &Look) {
        let palette = &self.inks.palette;
        if look.is_shaded && look.terrain != Terrain::Wall {
            self.stamp(things::HATCHING, palette.board[1].mix(palette.wall, 0.43));
        }
        match look.terrain {
            Terrain::Wall => self.wall(cell, look.walls),
            Terrain::Rubble => self.stamp(things::RUBBLE, palette.rubble),
            Terrain::Crossing => self.stamp(things::BRIDGE_DECK, palette.bridge),
            Terrain::Floor | Terrain::Portal { .. } => {}
        }
    }

    fn wall(&self, cell: Cell, walls: NearWalls) {
        let (colour, scenery) = (self.inks.palette.wall, &self.inks.palette.scenery);
        let decor = scenery.decor;
        let (reach, corner) = (0.5 - decor.edge, decor.corner - decor.edge);
        let face = Slab { up: reach, aside: reach, down: 0.5 - FRONT };
        let top = |pen: &dyn Pen| Slab { up: reach - SHINE, ..face }.outline(pen, walls, corner);
        if !walls.is_buried() {
            self.fill(scenery.wall_side, &|pen| FOOT.outline(pen, walls, decor.corner));
        }
        if self.is_ornate && !walls.is_buried() {
            self.fill(colour.shade(22), &|pen| {
                Slab { down: 0.2, ..face }.outline(pen, walls, corner)
            });
        }
        self.fill(colour, &top);
        if self.is_ornate {
            if !walls.at(0, 1) {
                self.stamp(decor.front, colour);
            }
            self.surface.clip(&top, &|| self.stamp(decor.wall, colour));
            self.stamp(strewn(decor.ornaments, WALL_RARITY, cell).unwrap_or_default(), colour);
        }
    }

    /// A portal, with the snakes that go down it or come up.
    pub(super) fn portal(&self, cell: Cell, pair: u8, look: &Look) {
        let colour = self.inks.portal(pair);
        self.stamp(things::PORTAL, colour);
        for mouth in Direction::ALL {
            let passing = |pieces: &[Piece]| -> Vec<_> {
                pieces.iter().filter(|piece| piece.mouth == Some(mouth)).copied().collect()
            };
            let (snakes, ghost) = (passing(&look.snakes), passing(&look.ghost));
            if !snakes.is_empty() || !ghost.is_empty() {
                self.surface.clip(&|pen| portal::funnel(pen, mouth), &|| {
                    self.ghost(&ghost);
                    self.bodies(cell, &snakes, &ghost, false);
                    self.faces(&snakes);
                    // A snake darkens on its way down.
                    for (radius, opacity) in [(0.37, 60), (0.31, 90), (0.25, 140), (0.19, 255)] {
                        self.disc(INK.faint(opacity), Point::CENTRE, radius);
                    }
                });
            }
        }
        self.fill(colour.shade(55), &|pen| {
            portal::sign(&Placed { pen, offset: Point(0.0, 0.12), scale: 0.14 }, pair);
        });
    }
}
