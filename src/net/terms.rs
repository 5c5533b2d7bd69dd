//! What a room and its clients must reckon alike: the rules allowed, the time, and the state.

use crate::engine::{Board, Cell, Speed};
use crate::error::Error;
use crate::options::Options;

/// How many ms past its time a tick is held open for a player.
pub const GRACE: u64 = 500;
/// After this many ms without word, a client freezes its board and a room calls in a pilot.
pub const PATIENCE: u64 = 1000;
/// The most rounds that a match can take to win.
pub const MOST_ROUNDS: u32 = 9;

/// When the ticks of a round are due, in ms on the room's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// The time of tick 0.
    pub start: u64,
    /// From one tick to the next.
    pub interval: u16,
}

impl Schedule {
    /// When everyone shows a tick.
    pub fn due(self, tick: u32) -> u64 {
        self.start + u64::from(tick) * u64::from(self.interval)
    }
}

/// Refuses options that are right for a local game, but not for a room.
pub fn check_rules(options: &Options) -> Result<(), Error> {
    let (option, accepts) = if options.players < 2 {
        ("players", "from 2 to 4 online")
    } else if options.speed == Speed::Ramp {
        ("speed", "a whole number of ms from 10 to 1000 online")
    } else if options.position.is_some() {
        ("position", "left out online")
    } else {
        return Ok(());
    };
    Err(Error::bad_value(option, accepts))
}

/// 28 bits of FNV-1a over the snakes' ends and counts. Every cell of a body was once a head, so
/// comparing this at each tick covers whole bodies at a cost that does not grow with them.
pub fn state_hash(board: &Board) -> u32 {
    let place = |cell: Cell| u32::from(cell.x) << 8 | u32::from(cell.y);
    let mut hash = 0x811c_9dc5 ^ board.tick();
    for snake in board.snakes() {
        let parts = [
            place(snake.head()),
            place(snake.tail()),
            snake.bean().map_or(u32::MAX, place),
            snake.length() as u32,
            snake.heading() as u32,
            snake.owed(),
            snake.eaten(),
            snake.is_alive().into(),
        ];
        for part in parts {
            hash = (hash ^ part).wrapping_mul(0x0100_0193);
        }
    }
    hash >> 4
}
