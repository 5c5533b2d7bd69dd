//! A board, with what players cannot see: the generators and the waiting commands.

use super::{Board, Command, Commands, Dice, Direction, MAX_SEATS, Position, Queue, Report, Rules};

/// The whole state of a game. A clone plays on exactly as the original would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    board: Board,
    bean_dice: Dice,
    rubble_dice: Dice,
    queues: [Queue; MAX_SEATS],
}

impl World {
    /// Starts from `position`, or else from the map's or the standard start. A position has a snake for each
    /// seat and lies on the board; none is returned if a snake's cells do not join up.
    pub fn new(rules: Rules, seed: u32, position: Option<&Position>) -> Option<Self> {
        let standard = Position::standard(&rules.map, rules.players());
        let mut board = Board::new(rules, position.unwrap_or(&standard))?;
        let mut bean_dice = Dice::new(seed, Dice::BEANS);
        board.deal_beans(&mut bean_dice);
        let rubble_dice = Dice::new(seed, Dice::RUBBLE);
        Some(Self { board, bean_dice, rubble_dice, queues: Default::default() })
    }

    /// What players see.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Queues a command unless the rules refuse it, and tells whether it did.
    pub fn command(&mut self, seat: usize, command: Command) -> bool {
        self.queues[seat].admit(command, &self.board, seat)
    }

    /// Drops a seat's waiting commands.
    pub fn drop_commands(&mut self, seat: usize) {
        self.queues[seat] = Queue::default();
    }

    /// The heading that a snake will have after its waiting commands.
    pub fn final_heading(&self, seat: usize) -> Direction {
        self.queues[seat].final_heading(&self.board.snakes[seat])
    }

    /// Whether a snake with no waiting command runs into a wall or a body in the next tick.
    pub(crate) fn is_about_to_crash(&self, seat: usize) -> bool {
        let (board, snake) = (&self.board, &self.board.snakes[seat]);
        let has_body = |cell| (0..board.snakes.len()).any(|owner| board.layers(cell, owner) > 0);
        // Only the rules know whether what lies ahead kills, but a copy is too dear for each tick.
        self.queues[seat].is_empty()
            && board.step(snake.head(), snake.heading).is_none_or(has_body)
            && self.clone().tick().died[seat]
    }

    /// Plays one tick, with each seat's next waiting command.
    pub fn tick(&mut self) -> Report {
        let commands = self.queues.each_mut().map(Queue::pop);
        self.tick_with(commands)
    }

    /// Plays one tick with these commands, and leaves the waiting ones alone.
    /// A command that is not possible is ignored, and is not in the report.
    pub fn tick_with(&mut self, commands: Commands) -> Report {
        self.board.play_tick(commands, &mut self.bean_dice, &mut self.rubble_dice)
    }
}
