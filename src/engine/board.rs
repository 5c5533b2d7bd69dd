//! Everything that a player can see.

use super::body::Body;
use super::grid::Grid;
use super::{Arena, Cell, Occupants, Position, Rules, Snake};
use crate::named::named_enum;

named_enum! {
    /// How a game ended.
    #[non_exhaustive]
    pub enum Outcome {
        /// A lone snake filled the board, or one team outlived the others.
        Won = "won",
        /// A lone snake died.
        Lost = "lost",
        /// The last teams died together.
        Draw = "draw",
    }
}

/// The snakes and beans at one tick. It holds no generator and no waiting command, so a pilot
/// that is shown a board cannot see the future.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rules: Rules,
    pub(super) snakes: Vec<Snake>,
    pub(super) grid: Grid,
    pub(super) tick: u32,
    pub(super) hungry_ticks: u32,
    pub(super) outcome: Option<Outcome>,
}

impl Board {
    /// None if a snake of the position does not hang together.
    pub(super) fn new(rules: Rules, position: &Position) -> Option<Self> {
        let mut grid = Grid::empty(rules.arena, rules.players());
        let mut snakes = Vec::new();
        for (seat, cells) in position.snakes.iter().enumerate() {
            snakes.push(Snake::new(Body::through(rules.arena, cells)?));
            cells.iter().for_each(|&cell| grid.enter(cell, seat));
        }
        let mut board = Self { rules, snakes, grid, tick: 0, hungry_ticks: 0, outcome: None };
        for (seat, &bean) in position.beans.iter().enumerate() {
            board.move_bean(seat, Some(bean));
        }
        Some(board)
    }

    /// The rule set.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board's shape.
    pub fn arena(&self) -> Arena {
        self.rules.arena
    }

    /// The snakes, by seat.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The number of ticks played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The number of ticks in a row in which nobody ate.
    pub fn hungry_ticks(&self) -> u32 {
        self.hungry_ticks
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The team that won a game of several players.
    pub fn winner(&self) -> Option<u8> {
        let decided = self.outcome.is_some() && !self.rules.is_solo();
        let survivor = self.snakes.iter().position(Snake::is_alive).filter(|_| decided)?;
        Some(self.rules.teams[survivor])
    }

    /// How many ms the next tick lasts.
    pub fn interval(&self) -> u16 {
        // When all are dead, the speed stays what it was for those who lived last.
        let anyone_lives = self.snakes.iter().any(Snake::is_alive);
        let counts =
            |snake: &&Snake| snake.is_alive() || !anyone_lives && snake.last_tick == self.tick;
        let longest = self.snakes.iter().filter(counts).map(Snake::length).max();
        self.rules.speed.interval(longest.unwrap_or(0))
    }

    /// What lies in a cell of the board.
    pub fn occupants(&self, cell: Cell) -> Occupants {
        self.grid.occupants(cell)
    }

    /// How often a seat's living snake covers a cell of the board.
    pub fn layers(&self, cell: Cell, seat: usize) -> usize {
        self.grid.layers(cell, seat).into()
    }

    /// Whether a seat may give commands.
    pub fn is_playing(&self, seat: usize) -> bool {
        self.outcome.is_none() && self.snakes[seat].is_alive()
    }

    /// Puts a seat's bean in a cell, or lifts it.
    pub(crate) fn move_bean(&mut self, seat: usize, to: Option<Cell>) {
        if let Some(from) = std::mem::replace(&mut self.snakes[seat].bean, to) {
            self.grid.set_bean(from, seat, false);
        }
        if let Some(to) = to {
            self.grid.set_bean(to, seat, true);
        }
    }
}
