//! One tick, stage by stage. Each stage finishes for all seats before the next begins, so that
//! seat order never decides who dies.

use super::{Board, Cause, Cell, Collisions, Command, Dice, MAX_SEATS, Outcome};

/// The hungry tick on which stalling snakes start to grow, and how often they do from then on.
const STALL_AFTER: u32 = 500;
const STALL_EVERY: u32 = 10;

/// Each seat's command for one tick.
pub type Commands = [Option<Command>; MAX_SEATS];

/// What happened in one tick, by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The commands that took effect.
    pub commands: Commands,
    /// Who ate.
    pub ate: [bool; MAX_SEATS],
    /// Who died.
    pub died: [bool; MAX_SEATS],
}

/// A living snake's move, while it is judged.
#[derive(Clone, Copy)]
struct Move {
    seat: usize,
    /// None beyond a solid wall.
    target: Option<Cell>,
    keeps_tail: bool,
    fatal: Option<Cause>,
}

impl Board {
    pub(super) fn play_tick(&mut self, commands: Commands, dice: &mut Dice) -> Report {
        if self.outcome.is_some() {
            return Report::default();
        }
        let report = self.move_snakes(commands, Self::bury);
        self.outcome = self.decide();
        self.deal_beans(dice);
        report
    }

    /// Guesses at a tick whose commands are not all known, and leaves out what a wrong guess would
    /// have to take back: no bean is dealt, and a snake that would die stands still from then on.
    pub(crate) fn foresee_tick(&mut self, commands: Commands) {
        self.move_snakes(commands, Self::hold_back);
    }

    fn move_snakes(&mut self, commands: Commands, stop: fn(&mut Self, &Move)) -> Report {
        let previous = self.tick;
        self.tick = previous.wrapping_add(1);

        let (mut report, mut moves) = (Report::default(), [None; MAX_SEATS]);
        for seat in 0..self.snakes.len() {
            if self.snakes[seat].is_alive() {
                report.commands[seat] = commands[seat].filter(|&command| self.obey(seat, command));
                let is_held_back = self.snakes[seat].last_tick != previous;
                if !is_held_back {
                    report.ate[seat] = self.eat(seat);
                    moves[seat] = Some(self.move_on_grid(seat, report.ate[seat]));
                }
            }
        }
        for step in moves.iter_mut().flatten() {
            step.fatal = self.judge(step);
        }
        for step in moves.iter().flatten() {
            report.died[step.seat] = step.fatal.is_some();
            if step.fatal.is_some() { stop(self, step) } else { self.move_body(step) }
        }
        self.settle_meals(&report);
        report
    }

    /// Tells whether the command was possible.
    fn obey(&mut self, seat: usize, command: Command) -> bool {
        let snake = &mut self.snakes[seat];
        match command {
            Command::Turn(direction) if snake.heading.crosses(direction) => {
                snake.heading = direction
            }
            Command::Reverse if self.rules.reverse => {
                snake.heading = snake.reversed_heading();
                snake.body.reverse();
            }
            _ => return false,
        }
        true
    }

    fn target(&self, seat: usize) -> Option<Cell> {
        let snake = &self.snakes[seat];
        self.arena().step(snake.head(), snake.heading)
    }

    fn eat(&mut self, seat: usize) -> bool {
        let eats = self.snakes[seat].bean.is_some_and(|bean| self.target(seat) == Some(bean));
        self.snakes[seat].eaten += u32::from(eats);
        eats
    }

    /// Only the grid moves at first, because a snake that dies keeps the body that it had.
    fn move_on_grid(&mut self, seat: usize, ate: bool) -> Move {
        let target = self.target(seat);
        let snake = &mut self.snakes[seat];
        let keeps_tail = snake.owed > 0 || ate && self.rules.is_solo();
        snake.owed = snake.owed.saturating_sub(1);
        snake.last_tick = self.tick;
        if !keeps_tail {
            self.grid.leave(snake.tail(), seat);
        }
        if let Some(target) = target {
            self.grid.enter(target, seat);
        }
        Move { seat, target, keeps_tail, fatal: None }
    }

    fn judge(&self, &Move { seat, target, .. }: &Move) -> Option<Cause> {
        let Some(head) = target else { return Some(Cause::Wall) };
        let is_rival_there =
            |other| self.rules.are_rivals(seat, other) && self.layers(head, other) > 0;
        match self.rules.collisions {
            Collisions::None => None,
            _ if self.layers(head, seat) > 1 => Some(Cause::Itself),
            Collisions::Own => None,
            Collisions::All => (0..self.snakes.len()).any(is_rival_there).then_some(Cause::Rival),
        }
    }

    fn move_body(&mut self, step: &Move) {
        let snake = &mut self.snakes[step.seat];
        snake.body.extend(snake.heading);
        snake.vacated = (!step.keeps_tail).then(|| snake.body.retract());
    }

    fn bury(&mut self, step: &Move) {
        let snake = &mut self.snakes[step.seat];
        snake.cause = step.fatal;
        snake.vacated = None;
        let still_on_grid = snake.length() - usize::from(!step.keeps_tail);
        for cell in snake.cells().take(still_on_grid) {
            self.grid.leave(cell, step.seat);
        }
        if let Some(target) = step.target {
            self.grid.leave(target, step.seat);
        }
        self.move_bean(step.seat, None);
    }

    fn hold_back(&mut self, step: &Move) {
        let snake = &mut self.snakes[step.seat];
        (snake.last_tick, snake.vacated) = (self.tick - 1, None);
        if !step.keeps_tail {
            self.grid.enter(snake.tail(), step.seat);
        }
        if let Some(target) = step.target {
            self.grid.leave(target, step.seat);
        }
    }

    fn settle_meals(&mut self, report: &Report) {
        let anyone_ate = report.ate.contains(&true);
        self.hungry_ticks = if anyone_ate { 0 } else { self.hungry_ticks.wrapping_add(1) };
        self.lengthen_rivals(report);
        if anyone_ate {
            (0..self.snakes.len()).for_each(|seat| self.move_bean(seat, None));
        }
    }

    /// A snake is owed a cell for each bean that a rival ate, and one when everyone stalls.
    fn lengthen_rivals(&mut self, report: &Report) {
        let rules = &self.rules;
        let overdue = self.hungry_ticks.checked_sub(STALL_AFTER).filter(|_| !rules.is_solo());
        let stalled = overdue.is_some_and(|ticks| ticks % STALL_EVERY == 0);
        for (seat, snake) in
            self.snakes.iter_mut().enumerate().filter(|(_, snake)| snake.is_alive())
        {
            let fed_by = |&eater: &usize| report.ate[eater] && rules.are_rivals(seat, eater);
            snake.owed += (0..rules.players()).filter(fed_by).count() as u32 + u32::from(stalled);
        }
    }

    fn decide(&self) -> Option<Outcome> {
        let mut living = (0..self.snakes.len()).filter(|&seat| self.snakes[seat].is_alive());
        let won = match (living.next(), self.rules.is_solo()) {
            (None, true) => return Some(Outcome::Lost),
            (None, false) => return Some(Outcome::Draw),
            (Some(seat), true) => self.snakes[seat].length() == self.arena().area(),
            (Some(seat), false) => !living.any(|other| self.rules.are_rivals(seat, other)),
        };
        won.then_some(Outcome::Won)
    }

    /// Gives each living snake without a bean one, as far as free cells last.
    pub(super) fn deal_beans(&mut self, dice: &mut Dice) {
        for seat in 0..self.snakes.len() {
            let free = self.grid.free_count();
            if self.snakes[seat].bean.is_none() && self.is_playing(seat) && free > 0 {
                self.move_bean(seat, Some(self.grid.nth_free(dice.below(free))));
            }
        }
    }
}
