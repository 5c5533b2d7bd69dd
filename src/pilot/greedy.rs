//! The classic autopilot: one step at a time, straight at the bean.

use super::Brain;
use super::terrain::{NEVER, Step, beans_for, clear_step};
use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::{Board, Cell, Direction};

#[derive(Clone, Default)]
pub struct Greedy {
    /// Its beans, as it last saw them.
    beans: Vec<Cell>,
    fingerprint: u64,
    /// On a map, the steps from each cell to the nearest of them, whatever bodies lie between.
    steps: Vec<Step>,
}

impl Greedy {
    /// Sees where its beans are now.
    pub fn look(&mut self, board: &Board, seat: usize) {
        let fingerprint = board.beans().fingerprint(seat);
        if std::mem::replace(&mut self.fingerprint, fingerprint) != fingerprint {
            self.beans = beans_for(board, seat).collect();
            // A straight line would keep it behind a wall for ever.
            if !board.map().is_plain() {
                self.count_steps(board);
            }
        }
    }

    /// The first clear step that is nearest to a bean, or else straight on.
    pub fn step(&self, board: &Board, seat: usize) -> Direction {
        let clear = [Right, Down, Up, Left]
            .into_iter()
            .filter_map(|way| Some((way, self.distance(board, clear_step(board, seat, way)?))));
        let nearest = clear.min_by_key(|&(_, distance)| distance);
        nearest.map_or(board.snakes()[seat].heading(), |(way, _)| way)
    }

    /// Without a map, this is measured without wrapping.
    fn distance(&self, board: &Board, from: Cell) -> Option<Step> {
        let straight = |to: &Cell| Step::from(to.x.abs_diff(from.x) + to.y.abs_diff(from.y));
        let on_map = self.steps.get(board.arena().index(from)).copied();
        on_map.or_else(|| self.beans.iter().map(straight).min())
    }

    fn count_steps(&mut self, board: &Board) {
        let arena = board.arena();
        self.steps = vec![NEVER; arena.area()];
        self.beans.iter().for_each(|&bean| self.steps[arena.index(bean)] = 0);
        let (mut queue, mut done) = (self.beans.clone(), 0);
        while let Some(&from) = queue.get(done) {
            done += 1;
            for to in Direction::ALL.into_iter().filter_map(|way| board.step(from, way)) {
                if self.steps[arena.index(to)] == NEVER {
                    self.steps[arena.index(to)] = self.steps[arena.index(from)] + 1;
                    queue.push(to);
                }
            }
        }
    }
}

impl Brain for Greedy {
    fn steer(&mut self, board: &Board, seat: usize) -> Direction {
        self.look(board, seat);
        self.step(board, seat)
    }
}
