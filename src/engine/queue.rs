//! Commands, and the short queue in which they wait for their tick.

use super::{Board, Direction, Snake};

/// What a snake can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Head this way.
    Turn(Direction),
    /// Swap head and tail.
    Reverse,
}

const CAPACITY: usize = 3;

/// One snake's waiting commands. It takes one each tick, so two quick keys make two turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Queue([Option<Command>; CAPACITY]);

impl Queue {
    /// Adds a seat's command unless the rules refuse it, and tells whether it did.
    pub fn admit(&mut self, command: Command, board: &Board, seat: usize) -> bool {
        let is_allowed = command != Command::Reverse || board.rules().reverse;
        is_allowed && board.is_playing(seat) && self.push(command, &board.snakes()[seat])
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }

    /// Adds a command if it can follow those that wait, and tells whether it did.
    pub fn push(&mut self, command: Command, snake: &Snake) -> bool {
        match command {
            Command::Turn(direction) if !self.final_heading(snake).crosses(direction) => false,
            Command::Turn(_) => {
                let place = self.0.iter_mut().find(|place| place.is_none());
                place.map(|place| *place = Some(command)).is_some()
            }
            Command::Reverse if self.0[0] == Some(Command::Reverse) => false,
            Command::Reverse => {
                self.0 = [Some(command), None, None];
                true
            }
        }
    }

    /// Takes the command for this tick.
    pub fn pop(&mut self) -> Option<Command> {
        let [first, second, third] = self.0;
        self.0 = [second, third, None];
        first
    }

    /// The heading that `snake` will have after the waiting commands.
    pub fn final_heading(&self, snake: &Snake) -> Direction {
        match self.0.iter().rev().find_map(|command| *command) {
            Some(Command::Turn(direction)) => direction,
            Some(Command::Reverse) => snake.reversed_heading(),
            None => snake.heading(),
        }
    }
}
