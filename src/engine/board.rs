//! Everything that a player can see.

use std::sync::Arc;

use super::body::Body;
use super::grid::Grid;
use super::rubble::Rubble;
use super::{
    Arena, Bean, Beans, Cell, Direction, Map, Occupants, Position, Rules, Snake, Speed, Tile,
};
use crate::named::named_enum;

named_enum! {
    /// How a game ended.
    #[non_exhaustive]
    pub enum Outcome {
        /// A lone snake filled the board, one team outlived the others, or the goal was reached.
        Won = "won",
        /// A lone snake died.
        Lost = "lost",
        /// The last teams died together, or two reached the goal together.
        Draw = "draw",
    }
}

/// The snakes, beans and rubble at one tick. It holds no generator and no waiting command, so a
/// pilot that is shown a board cannot see the future.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rules: Rules,
    pub(super) snakes: Vec<Snake>,
    pub(super) beans: Beans,
    /// Whether a deal may be due, which saves counting the beans in every tick.
    pub(super) is_short_of_beans: bool,
    pub(super) rubble: Rubble,
    pub(super) grid: Grid,
    pub(super) tick: u32,
    pub(super) time: u64,
    pub(super) hungry_ticks: u32,
    pub(super) outcome: Option<Outcome>,
    pub(super) winner: Option<u8>,
}

impl Board {
    /// None if a snake of the position does not hang together.
    pub(super) fn new(rules: Rules, position: &Position) -> Option<Self> {
        let map = Arc::clone(&rules.map);
        let mut grid = Grid::empty(&map, rules.players());
        let mut snakes = Vec::new();
        for (seat, cells) in position.snakes.iter().enumerate() {
            snakes.push(Snake::new(Body::through(&map, cells)?));
            cells.iter().for_each(|&cell| grid.enter(cell, seat));
        }
        let mut board = Self {
            snakes,
            beans: Beans::placed_on(&map),
            is_short_of_beans: map.placed_beans().is_empty(),
            rubble: Rubble::new(&rules),
            grid,
            tick: 0,
            time: 0,
            hungry_ticks: 0,
            outcome: None,
            winner: None,
            rules,
        };
        for (seat, &cell) in position.beans.iter().enumerate() {
            board.add_bean(Bean { cell, seat: Some(seat) });
        }
        board.place_beans();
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

    /// What never changes on it.
    pub fn map(&self) -> &Arc<Map> {
        &self.rules.map
    }

    /// What a cell is made of. Rubble is a wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.grid.tile(cell)
    }

    /// Where a step ends, unless a wall or rubble is there.
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        self.map().step(from, direction).filter(|&to| self.tile(to) != Tile::Wall)
    }

    /// Whether a cell is ground, and not under rubble.
    pub fn is_ground(&self, cell: Cell) -> bool {
        self.grid.is_ground(cell)
    }

    /// The number of cells of ground, less the rubble.
    pub fn ground_count(&self) -> usize {
        self.map().ground_count() - self.rubble().len()
    }

    /// The beans.
    pub fn beans(&self) -> &Beans {
        &self.beans
    }

    /// The rubble, oldest first.
    pub fn rubble(&self) -> &[Cell] {
        &self.rubble.fallen
    }

    /// The snakes, by seat.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The number of ticks played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The ms of game time played: the sum of the ticks' intervals.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// The number of beans that a team's seats have eaten between them.
    pub fn team_eaten(&self, team: u8) -> u32 {
        let seats = self.snakes.iter().zip(&self.rules.teams);
        seats.filter(|&(_, &its)| its == team).map(|(snake, _)| snake.eaten).sum()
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
        self.winner
    }

    /// How many ms the next tick lasts.
    pub fn interval(&self) -> u16 {
        if let Speed::Fixed(interval) = self.rules.speed {
            return interval;
        }
        // When all are dead, the speed stays what it was for those who lived last.
        let anyone_lives = self.snakes.iter().any(Snake::is_alive);
        let counts =
            |snake: &&Snake| snake.is_alive() || !anyone_lives && snake.last_tick == self.tick;
        let longest = self.snakes.iter().filter(counts).map(Snake::length).max();
        100 - longest.unwrap_or(0).min(90) as u16
    }

    /// What lies in a cell of the board.
    pub fn occupants(&self, cell: Cell) -> Occupants {
        self.grid.occupants(cell)
    }

    /// How often a seat's living snake covers a cell of the board.
    pub fn layers(&self, cell: Cell, seat: usize) -> usize {
        self.grid.layers(cell, seat) as usize
    }

    /// Whether a seat may give commands.
    pub fn is_playing(&self, seat: usize) -> bool {
        self.outcome.is_none() && self.snakes[seat].is_alive()
    }

    /// Whether the body of `other`, if it lay in `cell`, would kill the head of `seat` there.
    pub fn kills(&self, seat: usize, other: usize, cell: Cell) -> bool {
        self.rules.kills(seat, other)
            && self.snakes[other].is_alive()
            && self.tile(cell) != Tile::Crossing
    }
}
