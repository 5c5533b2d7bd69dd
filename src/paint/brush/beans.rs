//! Beans. One seat's has that seat's marking, a shared one a star, and a lone player's neither.

use super::Brush;
use crate::engine::Direction;
use crate::paint::look::{BeanKind, BeanLook};
use crate::paint::shape::{Placed, bean, snake, sparkle};
use crate::paint::{Colour, Ink, Outline, Point};

/// How much of its size a bean loses as it is swallowed. The head then hides the rest.
const SHRINKING: f64 = 0.45;

impl Brush<'_> {
    pub(super) fn bean(&self, look: &BeanLook) {
        let palette = &self.inks.palette;
        let scale = 1.0 - SHRINKING * f64::from(look.swallowed.unwrap_or(0.0));
        let fill = |ink: Ink, outline: Outline| {
            self.fill(ink, &|pen| outline(&Placed { pen, offset: Point::CENTRE, scale }));
        };
        let colour = self.inks.bean(look.kind);
        if look.swallowed.is_none() {
            self.shadow(&|pen| bean::body(pen, 0.0));
        }
        fill(palette.leaf.into(), &bean::leaf);
        fill(colour.mix(Colour::BLACK, 0.17).into(), &|pen| bean::body(pen, 0.0));
        fill(colour.into(), &bean::lit_side);
        fill(Colour::WHITE.faint(150), &bean::gleam);

        let sign = if palette.is_dark() { Colour::BLACK.faint(160) } else { Colour::WHITE.into() };
        match look.kind {
            BeanKind::Lone => {}
            BeanKind::Own(seat) => fill(sign, &|pen| {
                snake::marking(pen, seat.into(), bean::MIDDLE, Direction::Up.into(), 0.95)
            }),
            BeanKind::Shared => {
                fill(sign, &|pen| sparkle(&Placed { pen, offset: bean::MIDDLE, scale: 1.0 }, 0.21))
            }
        }
    }

    /// Sets a bean off from a snake that it lies on.
    pub(super) fn bean_rim(&self) {
        self.fill(self.inks.palette.board[0], &|pen| bean::body(pen, 0.05));
    }
}
