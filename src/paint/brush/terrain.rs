//! Walls, rubble, bridges and portals.

use super::Brush;
use crate::engine::{Cell, Direction};
use crate::paint::look::{Look, NearWalls, Piece, Terrain};
use crate::paint::shape::{Placed, portal, props, wall};
use crate::paint::{Colour, Point};

/// How far a wall's layers reach from its centre, where no other wall adjoins.
const EDGE: f64 = 0.5;
const SHADOW_BOTTOM: f64 = 0.62;
const TOP_FACE_BOTTOM: f64 = 0.28;
const BELOW_HIGHLIGHT: f64 = 0.44;

/// A number that seems random from cell to cell, and is always the same for one.
fn scatter(cell: Cell) -> u8 {
    let mixed = (u32::from(cell.x) << 8 | u32::from(cell.y)).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8
}

fn lit(colour: Colour) -> Colour {
    colour.mix(Colour::WHITE, 0.24)
}

fn shaded(colour: Colour) -> Colour {
    colour.mix(Colour::BLACK, 0.36)
}

impl Brush<'_> {
    /// All that lies under the snakes, but for a portal.
    pub(super) fn terrain(&self, cell: Cell, look: &Look) {
        if look.terrain == Terrain::Wall {
            return self.wall(cell, look.walls);
        }
        if look.is_shaded {
            self.fill(self.inks.palette.wall.faint(110), &props::hatching);
        }
        self.wall_edges(look.walls);
        match look.terrain {
            Terrain::Rubble => self.rubble(),
            Terrain::Crossing => self.deck(),
            Terrain::Floor | Terrain::Wall | Terrain::Portal { .. } => {}
        }
    }

    fn wall(&self, cell: Cell, walls: NearWalls) {
        let palette = &self.inks.palette;
        let slab = |colour, up, down| self.fill(colour, &|pen| wall::slab(pen, walls, 0, up, down));
        // Each lower layer stops short on its hidden side, so that it leaves no fringe there.
        if !walls.at(0, 1) {
            slab(palette.shadow, 0.1, SHADOW_BOTTOM);
            slab(shaded(palette.wall), 0.1, EDGE);
        }
        if !walls.at(0, -1) {
            slab(lit(palette.wall), EDGE, 0.1);
        }
        slab(palette.wall, BELOW_HIGHLIGHT, TOP_FACE_BOTTOM);

        let scatter = scatter(cell);
        if scatter < 110 {
            let nudge = |bits: u8| f64::from(bits & 3) * 0.06 - 0.09;
            let offset = Point(nudge(scatter), nudge(scatter >> 2) - 0.08);
            let ink = palette.wall.mix(Colour::WHITE, 0.15);
            self.fill(ink, &|pen| wall::motif(&Placed { pen, offset, scale: 1.0 }, palette.motif));
        }
    }

    /// What reaches into an open cell from the walls above and below it.
    fn wall_edges(&self, walls: NearWalls) {
        let palette = &self.inks.palette;
        let slab = |colour, row, reach| {
            self.fill(colour, &|pen| wall::slab(pen, walls, row, reach, reach))
        };
        if walls.at(0, -1) {
            slab(palette.shadow, -1, SHADOW_BOTTOM);
        }
        if wall::has_inner_corner(walls, -1) {
            slab(shaded(palette.wall), -1, EDGE);
        }
        if wall::has_inner_corner(walls, 1) {
            slab(lit(palette.wall), 1, EDGE);
            slab(palette.wall, 1, BELOW_HIGHLIGHT);
        }
    }

    fn rubble(&self) {
        let colour = self.inks.palette.rubble;
        self.shadow(&|pen| props::RUBBLE.iter().for_each(|stone| pen.polygon(stone.outline)));
        for (index, stone) in props::RUBBLE.iter().enumerate() {
            // The chips are darker, to stand out from the boulder behind them.
            let colour = if index == 0 { colour } else { colour.mix(Colour::BLACK, 0.2) };
            self.fill(colour, &|pen| pen.polygon(stone.outline));
            self.fill(colour.mix(Colour::WHITE, 0.3), &|pen| pen.polygon(stone.top));
        }
    }

    fn deck(&self) {
        let palette = &self.inks.palette;
        self.shadow(&|pen| props::planks(pen, 0.0));
        self.fill(shaded(palette.bridge), &|pen| props::planks(pen, 0.0));
        self.fill(palette.bridge, &|pen| props::planks(pen, 0.05));
    }

    /// These go over the snakes: one that runs up or down passes under them.
    pub(super) fn rails(&self) {
        let colour = self.inks.palette.bridge;
        let offset = Point(0.0, 0.04);
        self.fill(shaded(colour), &|pen| props::rails(&Placed { pen, offset, scale: 1.0 }));
        self.fill(lit(colour), &props::rails);
    }

    /// A portal, with the snakes that go down it or come up.
    pub(super) fn portal(&self, pair: u8, look: &Look) {
        let colour = self.inks.portal(pair);
        let depths = colour.mix(Colour::BLACK, 0.74);
        self.fill(colour.faint(88), &portal::glow);
        self.disc(colour, Point::CENTRE, portal::RADIUS);
        self.disc(depths, Point::CENTRE, portal::HOLE);
        self.fill(colour.mix(depths, 0.4), &portal::whirl);
        for mouth in Direction::ALL {
            let passing = |pieces: &[Piece]| -> Vec<_> {
                pieces.iter().filter(|piece| piece.mouth == Some(mouth)).copied().collect()
            };
            let (snakes, ghost) = (passing(&look.snakes), passing(&look.ghost));
            if !snakes.is_empty() || !ghost.is_empty() {
                self.surface.clip(&|pen| portal::funnel(pen, mouth), &|| {
                    self.ghost(&ghost);
                    self.bodies(&snakes, &ghost, false);
                    self.faces(&snakes);
                    // A snake darkens on its way down.
                    for (radius, opacity) in [(0.37, 60), (0.31, 90), (0.25, 140), (0.19, 255)] {
                        self.disc(depths.faint(opacity), Point::CENTRE, radius);
                    }
                });
            }
        }
        self.fill(colour.mix(Colour::WHITE, 0.7), &|pen| portal::sign(pen, pair));
    }
}
