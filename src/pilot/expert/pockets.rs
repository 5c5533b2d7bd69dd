//! Tells in constant time whether a move seals off free cells, and for how long.
//!
//! A snake on the streets draws the outline of a tree of blocks. When its head turns into a block
//! that its body already touches, the tree gains a loop. The free cells beyond that loop are a
//! pocket, which stays out of reach until the tail has passed the older touch.

use super::streets::{Block, Streets, Wraps};
use crate::pilot::terrain::{Step, Terrain};

/// The youngest piece of body in a block.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    until: Step,
    wraps: Wraps,
}

/// The loops of a body and of a path that continues it.
#[derive(Clone, Copy, Default)]
pub struct Loops {
    /// The edges crossed between the tail and the path's end.
    pub wraps: Wraps,
    /// Until when a *belt*, a loop right round a wrapping board, lasts; by the edges it crosses.
    belts: [Step; 4],
}

impl Loops {
    /// Finds the loops of a body on the streets, and each block's touch.
    pub fn of_body(streets: &Streets, terrain: &Terrain) -> (Self, Vec<Touch>) {
        let mut touches = vec![Touch::default(); streets.block_count()];
        let mut loops = Self::default();
        let mut previous = terrain.body[0];
        for &node in &terrain.body {
            loops.wraps ^= streets.exit(previous, node).map_or(0, |exit| exit.wraps);
            for &block in &streets.at(node).blocks {
                let touch = &mut touches[block.id as usize];
                loops.enter(block, *touch);
                *touch =
                    Touch { until: terrain.opens[node as usize], wraps: loops.wraps ^ block.wraps };
            }
            previous = node;
        }
        (loops, touches)
    }

    /// Until when the belt that is made by turning into a block lasts; 0 if none is made.
    #[inline(always)]
    pub fn belt_until(&self, block: Block, touch: Touch) -> Step {
        if self.wraps ^ block.wraps == touch.wraps { 0 } else { touch.until }
    }

    /// Turns into a block, and returns the step until which that seals off a pocket.
    #[inline(always)]
    pub fn enter(&mut self, block: Block, touch: Touch) -> Step {
        let kind = usize::from((self.wraps ^ block.wraps ^ touch.wraps) & 3);
        if kind == 0 {
            return touch.until;
        }
        // One belt cuts nothing off. It takes a second of its kind, or one of each kind.
        let both_others = self.belts[kind % 3 + 1].min(self.belts[(kind + 1) % 3 + 1]);
        let sealed_until = touch.until.min(self.belts[kind].max(both_others));
        self.belts[kind] = self.belts[kind].max(touch.until);
        sealed_until
    }
}

/// Whether the head would seal off a pocket by taking an exit in the coming tick.
pub fn seals_pocket(streets: &Streets, terrain: &Terrain, side: usize) -> bool {
    let from = streets.at(terrain.head);
    let (mut loops, touches) = Loops::of_body(streets, terrain);
    loops.wraps ^= from.exits[side].wraps;
    let block = streets.at(from.exits[side].to).blocks[side];
    terrain.is_open(from.partner, 1) && loops.enter(block, touches[block.id as usize]) > 1
}
