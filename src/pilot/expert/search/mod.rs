//! The search for a cheap path along the streets.
//!
//! Paths grow one step at a time, side by side. Of those that reach the same node on the same
//! step, only the cheapest goes on. A search that outlasts its tick's share of work goes on in the
//! next, with the paths that begin as the snake has moved meanwhile.

mod extend;
mod marks;

use super::pockets::{Loops, Touch};
use super::prices::Prices;
use super::streets::{Block, Streets};
use super::weights::{Cost, STEP, Weights};
use crate::pilot::terrain::{NEVER, Node, Step, Terrain};
use marks::{MarkSets, SetId};

/// The paths that may be extended in one tick. This is what caps the work.
const WORK_PER_TICK: usize = 8000;

/// How much later than the first arrival a path may reach the goal.
const SLACK: Step = 32;

/// With more paths abreast than this, those that dawdle are dropped.
const CROWDED: usize = 400;

/// Further than any path is long.
const FAR: Step = 1 << 15;

/// What the search knows about a node.
#[derive(Clone, Copy)]
struct NodeState {
    /// A [`Cost`], kept small because every node has one.
    toll: i16,
    opens: Step,
    /// No path from here to the goal is shorter.
    to_go: Step,
    /// The least lateness of any path that came here.
    earliest: Step,
    /// The last step on which a path came here, and that path's index among the next tips.
    claimed: (Step, u16),
}

/// The growing end of a path.
#[derive(Clone, Copy, Default)]
struct Tip {
    node: Node,
    /// The exit that it came by, and that exit's direction.
    side: u8,
    way: u8,
    /// Its index among the tips of the step before.
    parent: u16,
    /// The marks of the path before its last step. Most tips end before more is needed.
    set: SetId,
    /// Whether a longer path waits for its marks.
    is_continued: bool,
    cost: Cost,
    /// The cost, with what its pockets will add.
    rank: Cost,
    sealed_until: Step,
    loops: Loops,
}

impl Tip {
    /// The block that its last step entered. It was in the node's other one already.
    #[inline(always)]
    fn block(&self, streets: &Streets) -> Block {
        streets.junctions[self.node as usize].blocks[usize::from(self.side)]
    }
}

/// Where each kind of mark begins in a set. The marks for nodes come first.
#[derive(Clone, Copy, Default)]
struct Offsets {
    blocks: usize,
    /// A step is marked if it took exit 1.
    steps: usize,
}

#[derive(Clone, Default)]
pub struct Search {
    prices: Prices,
    /// Whether the snake may have to grow on the way, so that even a passing pocket is a danger.
    avoids_pockets: bool,
    goal: Node,
    states: Vec<NodeState>,
    touches: Vec<Touch>,
    mark_sets: MarkSets,
    offsets: Offsets,
    /// Where the snake is, and how many steps of the paths it has taken to get there.
    root: (Node, Step),
    step: Step,
    /// The last step on which a path may reach the goal.
    deadline: Step,
    /// How much later than the first to come to a node a path may come there.
    patience: Step,
    tips: Vec<Tip>,
    next_tips: Vec<Tip>,
    /// The cheapest path to the goal so far, and its length.
    arrival: Option<(Tip, Step)>,
}

impl Search {
    /// Starts a search from the head to the bean, for a body that keeps to the streets.
    pub fn new(
        streets: &Streets,
        terrain: &Terrain,
        bean: Node,
        weights: &Weights,
        avoids_pockets: bool,
    ) -> Self {
        let (head, goal) = (streets.on_street(terrain.head), streets.on_street(bean));
        let prices = Prices::new(weights, terrain);
        let state = |(toll, &opens): (Cost, _)| NodeState {
            toll: (STEP + toll).clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            opens,
            to_go: FAR,
            earliest: NEVER,
            claimed: (0, 0),
        };
        let tolls = prices.tolls(streets, terrain, bean);
        let mut states: Vec<_> = tolls.into_iter().zip(&terrain.opens).map(state).collect();
        // Eating keeps the tail, so a bean in the spare corner must wait until its street is empty.
        states[goal as usize].opens += 1;

        let blocks = terrain.opens.len();
        let offsets = Offsets { blocks, steps: blocks + streets.block_count() };
        let (loops, touches) = Loops::of_body(streets, terrain);
        let root = Tip { node: head, loops, ..Tip::default() };
        let mut search = Self {
            prices,
            avoids_pockets,
            goal,
            states,
            touches,
            mark_sets: MarkSets::new(offsets.steps + terrain.opens.len()),
            offsets,
            root: (head, 0),
            patience: SLACK,
            tips: vec![root],
            ..Self::default()
        };
        search.set_deadline(streets, FAR - 1);
        for block in streets.at(head).blocks {
            search.mark_sets.mark(root.set, offsets.blocks + usize::from(block.id));
        }
        search
    }

    /// Whether more work could find a better path.
    pub fn is_unfinished(&self) -> bool {
        !self.tips.is_empty()
    }

    /// Does one tick's work, and makes the best path so far the route, goal first.
    /// The snake must then take that route's first step.
    pub fn advance(&mut self, streets: &Streets, route: &mut Vec<Node>) {
        let mut work = 0;
        while self.is_unfinished() && work < WORK_PER_TICK {
            work += self.tips.len();
            self.step += 1;
            self.patience =
                if self.tips.len() > CROWDED { self.patience * 7 / 8 } else { self.patience + 2 };
            self.extend_all(streets);
            self.settle(streets);
        }
        route.clear();
        let Some((leader, length)) = self.arrival.or_else(|| self.most_promising()) else { return };
        let (mut node, taken) = self.root;
        for step in taken + 1..=length {
            node = streets.at(node).exits[self.side(&leader, length, step)].to;
            route.push(node);
        }
        if let Some(&first) = route.first() {
            self.root = (first, taken + 1);
            self.drop_others(self.side(&leader, length, taken + 1));
        }
        route.reverse();
    }

    fn most_promising(&self) -> Option<(Tip, Step)> {
        let outlook =
            |tip: &Tip| tip.rank + 2 * STEP * Cost::from(self.states[tip.node as usize].to_go);
        let mut best = self.tips.first()?;
        for tip in &self.tips {
            if outlook(tip) < outlook(best) {
                best = tip;
            }
        }
        Some((*best, self.step))
    }

    /// Drops the paths that do not leave by the exit that the snake is about to take.
    fn drop_others(&mut self, side: usize) {
        for index in (0..self.tips.len()).rev() {
            if self.side(&self.tips[index], self.step, self.root.1) != side {
                self.mark_sets.release(self.tips.swap_remove(index).set);
            }
        }
    }

    /// The exit that a path of `length` steps took on `step`.
    fn side(&self, tip: &Tip, length: Step, step: Step) -> usize {
        if step == length {
            return tip.side.into();
        }
        self.mark_sets.marks(tip.set).has(self.offsets.steps + usize::from(step)).into()
    }

    /// Measures the way to the goal, back from it, through cells that open in time.
    fn set_deadline(&mut self, streets: &Streets, deadline: Step) {
        self.deadline = deadline;
        let (states, junctions) = (&mut self.states[..], &streets.junctions[..]);
        states.iter_mut().for_each(|state| state.to_go = FAR);
        states[self.goal as usize].to_go = 0;
        let mut queue = Vec::with_capacity(states.len());
        queue.push(self.goal);
        let mut next = 0;
        while let Some(&to) = queue.get(next) {
            next += 1;
            let to_go = states[to as usize].to_go + 1;
            for &from in &junctions[to as usize].entries {
                let state = &mut states[from as usize];
                if state.to_go == FAR && state.opens < deadline.saturating_sub(to_go - 1) {
                    state.to_go = to_go;
                    queue.push(from);
                }
            }
        }
    }

    /// Moves on to the next tips, and sets aside one that is at the goal.
    fn settle(&mut self, streets: &Streets) {
        self.hand_on_marks(streets);
        std::mem::swap(&mut self.tips, &mut self.next_tips);
        self.next_tips.clear();
        let NodeState { claimed: (claimed_on, index), earliest, .. } =
            self.states[self.goal as usize];
        if claimed_on == self.step {
            let tip = self.tips.swap_remove(index.into());
            let beaten = match self.arrival {
                Some((best, _)) if best.rank <= tip.rank => Some(tip),
                _ => self.arrival.replace((tip, self.step)).map(|(beaten, _)| beaten),
            };
            if let Some(beaten) = beaten {
                self.mark_sets.release(beaten.set);
            }
            if earliest + SLACK < self.deadline {
                self.set_deadline(streets, earliest + SLACK);
            }
        }
    }

    /// Gives the next tips their parents' marks, with the parents' own last steps added.
    fn hand_on_marks(&mut self, streets: &Streets) {
        let Self { tips, next_tips, mark_sets, offsets, .. } = self;
        next_tips.iter().for_each(|next| tips[next.parent as usize].is_continued = true);
        tips.iter().filter(|tip| !tip.is_continued).for_each(|tip| mark_sets.release(tip.set));
        for next in next_tips {
            let parent = &mut tips[next.parent as usize];
            if std::mem::take(&mut parent.is_continued) {
                parent.set = mark_sets.own(parent.set);
                mark_sets.mark(parent.set, parent.node.into());
                mark_sets.mark(parent.set, offsets.blocks + usize::from(parent.block(streets).id));
                if parent.side == 1 {
                    mark_sets.mark(parent.set, offsets.steps + usize::from(self.step - 1));
                }
            } else {
                mark_sets.share(parent.set);
            }
            next.set = parent.set;
        }
    }
}
