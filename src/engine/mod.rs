//! The rules: a pure function of the options, the seed and the commands.
//!
//! Nothing here knows a clock, a browser or I/O. Replays and online rooms rely on the same input
//! giving the same game on every platform and in every release; `tests/golden.rs` pins that.

mod beans;
mod blueprint;
mod board;
mod body;
mod cell_set;
mod dice;
mod geometry;
mod grid;
mod map;
mod queue;
mod rubble;
mod rules;
mod snake;
mod start;
mod survey;
mod tick;
mod world;

pub use beans::{Bean, Beans};
pub use blueprint::{Blueprint, LONGEST_SIDE, Mark, SHORTEST_SIDE, Tile};
pub use board::{Board, Outcome};
pub use body::Segment;
pub use dice::Dice;
pub use geometry::{Arena, Cell, Direction, Walls};
pub use grid::{Grid, Occupants};
pub use map::Map;
pub use queue::{Command, Queue};
pub use rules::{Collisions, Deal, Food, Grows, MAX_SEATS, Rules, Speed};
pub use snake::{Cause, Snake};
pub use start::Position;
pub use survey::{Flaw, MapFault, Survey};
pub use tick::{Commands, Report};
pub use world::World;
