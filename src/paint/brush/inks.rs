//! A palette, with the colours that are too slow to work out for each cell.

use crate::engine::MAX_SEATS;
use crate::paint::art::{INK, Sprite};
use crate::paint::look::BeanKind;
use crate::paint::{Colour, Ink, Palette};

/// Dark enough to keep a snake legible on any light board, where black would make it dull.
const DEEP_VIOLET: Colour = Colour(0x3000b0);

pub struct Inks {
    pub palette: Palette,
    pub has_grid: bool,
    /// By the seats that overlap, with bit n for seat n.
    pub blends: [Colour; 1 << MAX_SEATS],
    pub ghost: Ink,
    /// Goes over a snake where it crosses the ghost. It adds to the snake's contrast.
    pub ghost_blend: Ink,
    /// Round every snake.
    pub rim: Colour,
    /// The lit part of each seat's snake.
    pub backs: [Colour; MAX_SEATS],
    pub markings: [Colour; MAX_SEATS],
    /// A marking on a bean.
    pub sign: Colour,
    pub hats: [Option<Sprite>; MAX_SEATS],
}

/// Pale, unless the snake is too light for that to show.
fn marking_on(back: Colour) -> Colour {
    match back.contrast(Colour::WHITE) > 1.9 {
        true => back.shade(90),
        false => back.shade(-35).mix(INK, 0.3),
    }
}

impl Inks {
    pub fn new(palette: &Palette, has_grid: bool) -> Self {
        let player = palette.seats[0];
        let is_dark = palette.is_dark();
        let (ghost, ghost_blend) = match is_dark {
            true => (player.mix(Colour::WHITE, 0.75).faint(84), Colour::WHITE.faint(100)),
            false => (player.faint(80), DEEP_VIOLET.faint(90)),
        };
        let backs = palette.backs();
        Self {
            palette: palette.clone(),
            has_grid,
            blends: std::array::from_fn(|seats| palette.blend(seats)),
            ghost,
            ghost_blend,
            rim: if is_dark { palette.board[0].mix(Colour::BLACK, 0.65) } else { INK },
            backs,
            markings: backs.map(marking_on),
            sign: if is_dark { INK } else { Colour::WHITE },
            hats: [None; MAX_SEATS],
        }
    }

    /// Where a snake lies over itself on a crossing. A colour's difference from itself is no
    /// colour at all, so this is its blend with the next seat.
    pub fn own_blend(&self, seat: usize) -> Colour {
        self.blends[1 << seat | 1 << ((seat + 1) % MAX_SEATS)]
    }

    pub fn portal(&self, pair: u8) -> Colour {
        self.palette.portals[usize::from(pair) % self.palette.portals.len()]
    }

    pub fn bean(&self, kind: BeanKind) -> Colour {
        match kind {
            BeanKind::Lone => self.palette.bean,
            BeanKind::Own(seat) => self.palette.seats[usize::from(seat)],
            BeanKind::Shared => self.palette.shared_bean,
        }
    }
}
