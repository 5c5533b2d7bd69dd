//! The rules: a pure function of the options, the seed and the commands.
//!
//! Nothing here knows a clock, a browser or I/O. Replays and online rooms rely on the same input
//! giving the same game on every platform and in every release; `tests/golden.rs` pins that.

mod board;
mod body;
mod dice;
mod free_cells;
mod geometry;
mod grid;
mod queue;
mod rules;
mod snake;
mod start;
mod tick;
mod world;

pub use board::{Board, Outcome};
pub use body::Segment;
pub use dice::Dice;
pub use geometry::{Arena, Cell, Direction, Walls};
pub use grid::{Grid, Occupants};
pub use queue::{Command, Queue};
pub use rules::{Collisions, MAX_SEATS, Rules, Speed};
pub use snake::{Cause, Snake};
pub use start::Position;
pub use tick::{Commands, Report};
pub use world::World;
