//! The rivals of the duel ladder. They err as people do, and more as they grow.

mod manner;
mod skill;

use std::cmp::Reverse;

use super::Brain;
use super::flood::{Flood, Outlook};
use super::paths::{Move, Paths};
use super::terrain::{Node, Terrain};
use crate::engine::{Arena, Board, Cell, Dice, Direction};
use manner::Manner;
use skill::{CERTAIN, LADDER, Skill};

#[derive(Clone)]
pub struct Rival {
    manner: Manner,
    skill: Skill,
    dice: Dice,
    terrain: Terrain,
    paths: Paths,
    flood: Flood,
    /// Where it believes its beans to be.
    seen: Vec<Node>,
    /// The ticks for which that belief has been wrong.
    stale_ticks: u32,
    /// The nodes that it means to pass, the nearest last.
    path: Vec<Node>,
    /// The heading that it had before its last turn.
    old_heading: Direction,
}

impl Rival {
    /// The rival on a rung of the ladder, from 0.
    pub fn new(rung: usize, arena: Arena, dice: Dice) -> Self {
        let (manner, skill) = LADDER[rung];
        Self {
            manner,
            skill,
            dice,
            terrain: Terrain::new(arena),
            paths: Paths::default(),
            flood: Flood::default(),
            seen: Vec::new(),
            stale_ticks: 0,
            path: Vec::new(),
            old_heading: Direction::Right,
        }
    }

    /// It takes a while to see that a bean has moved, and until then heads for where it was.
    fn look_for_beans(&mut self) {
        self.seen.retain(|&bean| bean != self.terrain.head);
        self.stale_ticks = if self.seen == self.terrain.beans { 0 } else { self.stale_ticks + 1 };
        if self.stale_ticks > self.skill.reaction {
            self.seen.clone_from(&self.terrain.beans);
            self.stale_ticks = 0;
            self.path.clear();
        }
    }

    /// Finds the path to a bean that best suits its manner.
    fn find_path(&mut self, board: &Board, seat: usize) {
        let Self { terrain, paths, manner, seen, .. } = self;
        paths.begin(terrain);
        // A map can place thousands of beans, too many to look through at each node.
        let mut is_goal = vec![false; terrain.opens.len()];
        seen.iter().for_each(|&bean| is_goal[bean as usize] = true);
        let price = |step| manner.price(board, seat, terrain, step);
        let path = paths.next(terrain, &price, &|node| is_goal[node as usize]);
        self.path = path.map(|path| path.nodes).unwrap_or_default();
    }

    /// The next step of its path, unless it sees a trap there.
    fn choose(&mut self, board: &Board, seat: usize) -> Direction {
        let Self { terrain, flood, manner, .. } = self;
        let ahead = terrain.heading;
        // Between equal turns it takes the one that undoes its last, or it would spin on the spot.
        let side =
            if ahead.crosses(self.old_heading) { self.old_heading } else { ahead.clockwise() };
        let mut best = None;
        for heading in [ahead, side, side.opposite()] {
            let to = terrain.next(terrain.head, heading);
            if terrain.is_open(to, 1) {
                let outlook = flood.look_around(terrain, to, 1, self.skill.sight);
                let step = Move { to, heading, turns: heading != ahead };
                let score = (
                    // One way out is as good as another.
                    outlook.min(Outlook::Free(0)),
                    !terrain.is_contested(to),
                    self.path.last() == Some(&to),
                    Reverse(manner.price(board, seat, terrain, step)),
                );
                if best.is_none_or(|(_, most)| score > most) {
                    best = Some((heading, score));
                }
            }
        }
        best.map_or(ahead, |(heading, _)| heading)
    }
}

impl Brain for Rival {
    fn steer(&mut self, board: &Board, seat: usize) -> Direction {
        self.terrain.read(board, seat);
        self.look_for_beans();
        // The body that a shadow follows moves on, so its path is soon out of date.
        let needs_path = self.path.is_empty() || self.manner == Manner::Shadowing;
        if needs_path && !self.seen.is_empty() {
            self.find_path(board, seat);
        }
        let Terrain { head, heading: ahead, .. } = self.terrain;
        let in_danger = !self.terrain.is_open(self.terrain.next(head, ahead), 1);
        let late_turns = self.skill.late_turns(board.snakes()[seat].length(), in_danger);
        let is_late = self.dice.below(CERTAIN) < late_turns;
        let heading = if is_late { ahead } else { self.choose(board, seat) };
        if self.path.pop() != Some(self.terrain.next(head, heading)) {
            self.path.clear();
        }
        if heading != ahead {
            self.old_heading = ahead;
        }
        heading
    }

    fn plan(&self) -> Vec<Cell> {
        self.path.iter().rev().map(|&node| self.terrain.arena.cell(node.into())).collect()
    }
}
