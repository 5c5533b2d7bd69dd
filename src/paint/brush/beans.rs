//! Beans. One seat's has that seat's marking, a shared one a star, and a lone player's a face.

use super::Brush;
use crate::engine::Direction;
use crate::paint::Point;
use crate::paint::art::bean;
use crate::paint::expression::BITE;
use crate::paint::look::{BeanKind, BeanLook};
use crate::paint::shape::snake;

/// Where a bean carries its sign.
const MIDDLE: Point = Point(0.09, 0.08);

impl Brush<'_> {
    pub(super) fn bean(&self, look: &BeanLook) {
        // It shrinks into the mouth, faster and faster.
        let gone = f64::from(look.swallowed.unwrap_or(0.0)) / BITE;
        let scale = 1.0 - 0.8 * gone * gone;
        let colour = self.inks.bean(look.kind);
        let stamp = |sprite| self.stamp_at(sprite, colour, Point::CENTRE, Point(0.0, scale));
        stamp(bean::BEAN);
        match look.kind {
            BeanKind::Lone => stamp(bean::FACE),
            BeanKind::Shared => stamp(bean::STAR),
            BeanKind::Own(seat) => self.fill(self.inks.sign, &|pen| {
                snake::marking(pen, seat.into(), MIDDLE * scale, Direction::Up.into(), 0.9 * scale);
            }),
        }
    }
}
