//! The beans on a board: how they come and go.

use super::cell_set::{CellSet, Members};
use super::{Arena, Board, Cell, Dice, Food, Map};

/// A bean on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "play", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Bean {
    /// Where it lies.
    pub cell: Cell,
    /// Whose it is; none if it is shared.
    pub seat: Option<usize>,
}

impl Bean {
    /// Whether the snake of `seat` may eat it.
    pub(crate) fn is_for(self, seat: usize) -> bool {
        self.seat.is_none_or(|owner| owner == seat)
    }
}

/// The beans on a board.
///
/// Dealt beans are few, and are kept in a list. A map can place thousands, so those are a set of
/// cells, from which a meal takes one without looking at the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beans {
    arena: Arena,
    /// Oldest first.
    dealt: Vec<Bean>,
    /// Only a game for one player has any, so they all belong to seat 0.
    placed: CellSet,
}

impl Beans {
    pub(super) fn placed_on(map: &Map) -> Self {
        let (arena, mut placed) = (map.arena(), CellSet::default());
        if !map.placed_beans().is_empty() {
            placed = CellSet::empty(arena.area());
            map.placed_beans().iter().for_each(|&cell| placed.set(arena.index(cell), true));
        }
        Self { arena, dealt: Vec::new(), placed }
    }

    /// All of them, oldest first. Placed beans come in reading order.
    pub fn iter(&self) -> BeanIter<'_> {
        BeanIter { arena: self.arena, dealt: self.dealt.iter(), placed: self.placed.members() }
    }

    /// Those that the map did not place, oldest first.
    pub fn dealt(&self) -> &[Bean] {
        &self.dealt
    }

    /// A hash that changes when any bean of `seat` comes or goes in the course of one game.
    pub fn fingerprint(&self, seat: usize) -> u64 {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let own = self.dealt.iter().filter(|bean| bean.is_for(seat));
        own.fold(self.placed.count() as u64, |hash, bean| {
            hash.wrapping_mul(FNV_PRIME) ^ (self.arena.index(bean.cell) as u64 + 1)
        })
    }

    fn oldest_for(&self, seat: usize) -> Option<Cell> {
        let dealt = self.dealt.iter().find(|bean| bean.is_for(seat)).map(|bean| bean.cell);
        dealt.or_else(|| (self.placed.count() > 0).then(|| self.arena.cell(self.placed.nth(0))))
    }
}

impl<'a> IntoIterator for &'a Beans {
    type Item = Bean;
    type IntoIter = BeanIter<'a>;

    fn into_iter(self) -> BeanIter<'a> {
        self.iter()
    }
}

/// What [`Beans::iter`] returns.
#[derive(Clone)]
pub struct BeanIter<'a> {
    arena: Arena,
    dealt: std::slice::Iter<'a, Bean>,
    placed: Members<'a>,
}

impl Iterator for BeanIter<'_> {
    type Item = Bean;

    fn next(&mut self) -> Option<Bean> {
        let placed = |index| Bean { cell: self.arena.cell(index), seat: Some(0) };
        self.dealt.next().copied().or_else(|| self.placed.next().map(placed))
    }
}

impl Board {
    /// Gives one bean to each owner who is short, round after round, as far as free cells last.
    pub(super) fn deal_beans(&mut self, dice: &mut Dice) {
        if self.outcome.is_some() {
            return;
        }
        while self.is_short_of_beans && self.grid.free().count() > 0 {
            self.is_short_of_beans = false;
            match self.rules.food {
                Food::Shared => self.top_up(None, dice),
                Food::Own => (0..self.snakes.len()).for_each(|seat| self.top_up(Some(seat), dice)),
            }
        }
    }

    /// Deals one bean to a seat or to the board, if it has too few.
    fn top_up(&mut self, seat: Option<usize>, dice: &mut Dice) {
        let held = self.beans.dealt.iter().filter(|bean| bean.seat == seat).count();
        if held >= self.rules.beans.into() || seat.is_some_and(|seat| !self.is_playing(seat)) {
            return;
        }
        self.is_short_of_beans = true;
        if let Some(cell) = self.grid.draw_free(self.map(), self.rules.deal, dice) {
            self.add_bean(Bean { cell, seat });
        }
    }

    pub(super) fn add_bean(&mut self, bean: Bean) {
        self.beans.dealt.push(bean);
        for (seat, snake) in self.snakes.iter_mut().enumerate().filter(|it| bean.is_for(it.0)) {
            self.grid.set_bean(bean.cell, seat, true);
            if snake.is_alive() {
                snake.bean.get_or_insert(bean.cell);
            }
        }
    }

    /// Puts the map's own beans on the grid.
    pub(super) fn place_beans(&mut self) {
        for &cell in self.rules.map.placed_beans() {
            self.grid.set_bean(cell, 0, true);
        }
        self.note_oldest_beans();
    }

    /// A meal takes its own bean, and those of every other seat.
    pub(super) fn lift_meal(&mut self, eater: usize, cell: Cell) {
        if self.beans.placed.count() > 0 {
            self.lift_placed(cell);
        }
        self.lift_dealt(&|bean| bean.cell == cell || !bean.is_for(eater));
    }

    /// A snake's own beans die with it.
    pub(super) fn lift_beans_of(&mut self, seat: usize) {
        while self.beans.placed.count() > 0 {
            self.lift_placed(self.arena().cell(self.beans.placed.nth(0)));
        }
        self.lift_dealt(&|bean| bean.seat == Some(seat));
    }

    fn lift_placed(&mut self, cell: Cell) {
        self.beans.placed.set(self.arena().index(cell), false);
        self.grid.set_bean(cell, 0, false);
    }

    fn lift_dealt(&mut self, goes: &dyn Fn(Bean) -> bool) {
        let Self { beans, grid, snakes, .. } = self;
        beans.dealt.retain(|&bean| {
            if goes(bean) {
                let seats = (0..snakes.len()).filter(|&seat| bean.is_for(seat));
                seats.for_each(|seat| grid.set_bean(bean.cell, seat, false));
            }
            !goes(bean)
        });
        self.note_oldest_beans();
        self.is_short_of_beans = self.map().placed_beans().is_empty();
    }

    fn note_oldest_beans(&mut self) {
        for (seat, snake) in self.snakes.iter_mut().enumerate() {
            snake.bean = self.beans.oldest_for(seat).filter(|_| snake.is_alive());
        }
    }
}
