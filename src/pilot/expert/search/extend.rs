//! How the search makes its paths one step longer, and what that step costs.

use std::hint::select_unpredictable;

use super::marks::Marks;
use super::{Search, Tip};
use crate::pilot::expert::streets::{Block, Streets};
use crate::pilot::expert::weights::{Cost, Feature, STEP};
use crate::pilot::terrain::{NEVER, Node, Step};

/// The most paths abreast. This caps the memory.
const MOST_PATHS: usize = 1024;

/// A path whose pockets would cost more than this is not worth following.
const MOST_POCKET_COST: Cost = 150 * STEP;

impl Search {
    /// Tries both exits of every tip, and keeps the best longer path to each node.
    pub(super) fn extend_all(&mut self, streets: &Streets) {
        for parent in 0..self.tips.len() {
            for side in 0..2 {
                let Some((next, lateness)) = self.extend(streets, parent, side) else { continue };
                let state = &mut self.states[next.node as usize];
                if lateness < state.earliest {
                    state.earliest = lateness;
                }
                if state.claimed.0 == self.step {
                    let rival = &mut self.next_tips[state.claimed.1 as usize];
                    if next.rank < rival.rank {
                        *rival = next;
                    }
                } else if self.next_tips.len() < MOST_PATHS {
                    state.claimed = (self.step, self.next_tips.len() as u16);
                    self.next_tips.push(next);
                }
            }
        }
    }

    /// A tip's path one step longer, with its *lateness*: its length, plus its pockets' price.
    #[inline(always)]
    fn extend(&self, streets: &Streets, parent: usize, side: usize) -> Option<(Tip, Step)> {
        let (tip, step, prices) = (&self.tips[parent], self.step, &self.prices);
        let from = &streets.junctions[tip.node as usize];
        let exit = from.exits[side];
        let state = &self.states[exit.to as usize];
        let is_late = |lateness: Step| {
            lateness + state.to_go > self.deadline
                || lateness > state.earliest.saturating_add(self.patience)
        };
        let marks = self.mark_sets.marks(tip.set);
        if state.opens > step || is_late(step) || marks.has(exit.to.into()) {
            return None;
        }
        let to = &streets.junctions[exit.to as usize];
        let mut next = Tip {
            node: exit.to,
            side: side as u8,
            way: exit.way as u8,
            parent: parent as u16,
            ..*tip
        };
        next.loops.wraps ^= exit.wraps;
        next.cost += Cost::from(state.toll);
        if next.way != tip.way {
            next.cost += prices.of(Feature::Turn);
        }

        self.check_loops(&mut next, marks, tip.block(streets), from.partner, to.blocks[side])?;
        let (mut penalty, mut lateness) = (0, step);
        if next.sealed_until > step + state.to_go {
            penalty = prices.sealed(next.sealed_until - step - state.to_go);
            if penalty > MOST_POCKET_COST {
                return None;
            }
            lateness += (penalty / STEP) as Step;
            if is_late(lateness) {
                return None;
            }
        }
        let way = exit.way as usize;
        next.cost += self.contact(marks, to.around[way])
            + self.contact(marks, to.around[(way + 1) % 4])
            + self.contact(marks, to.around[(way + 3) % 4]);
        next.rank = next.cost + penalty;
        Some((next, lateness))
    }

    /// Notes the loop that a path may close by turning into `block`; none if that is forbidden.
    /// `last_block` is the one that the path entered last, which its marks lack.
    #[inline(always)]
    fn check_loops(
        &self,
        next: &mut Tip,
        marks: Marks,
        last_block: Block,
        partner: Node,
        block: Block,
    ) -> Option<()> {
        let (step, partner_opens) = (self.step, self.states[partner as usize].opens);
        if partner_opens == NEVER || marks.has(partner.into()) {
            // There was no choice of exit, and the path is only going round its own outline.
            return Some(());
        }
        if block.id == last_block.id || marks.has(self.offsets.blocks + usize::from(block.id)) {
            return None;
        }
        let touch = self.touches[block.id as usize];
        let sealed_until = next.loops.enter(block, touch);
        if partner_opens <= step {
            if self.avoids_pockets && sealed_until > step {
                return None;
            }
            let arrival = step + self.states[next.node as usize].to_go;
            let belt = next.loops.belt_until(block, touch).saturating_sub(arrival);
            next.cost += self.prices.branch(belt);
            next.sealed_until = next.sealed_until.max(sealed_until);
        }
        Some(())
    }

    /// The price of moving beside whatever is in `node`.
    #[inline(always)]
    fn contact(&self, marks: Marks, node: Node) -> Cost {
        let off_path =
            self.prices.beside(self.states[node as usize].opens.saturating_sub(self.step));
        // Which it is cannot be foreseen, so a branch here would stall the processor.
        select_unpredictable(marks.has(node.into()), self.prices.of(Feature::BesidePath), off_path)
    }
}
