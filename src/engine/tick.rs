//! One tick, stage by stage. Each stage finishes for all seats before the next begins, so that
//! seat order never decides who dies.

use super::map::Exit;
use super::{Board, Cause, Cell, Command, Dice, Grows, MAX_SEATS, Outcome, Snake, Tile};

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
    /// Where each head went, fatally or not; none if it met a wall or did not move.
    pub targets: [Option<Cell>; MAX_SEATS],
    /// Who ate.
    pub ate: [bool; MAX_SEATS],
    /// Who died.
    pub died: [bool; MAX_SEATS],
    /// Who passed through a portal.
    pub portals: [bool; MAX_SEATS],
    /// Who came onto a crossing.
    pub crossings: [bool; MAX_SEATS],
    /// Where rubble fell: a piece for every two meals.
    pub rubble: [Option<Cell>; MAX_SEATS / 2],
}

impl Report {
    /// Where a seat ate, if it did.
    pub fn meal(&self, seat: usize) -> Option<Cell> {
        self.targets[seat].filter(|_| self.ate[seat])
    }

    /// The number of seats that ate.
    pub fn meals(&self) -> u32 {
        self.ate.iter().map(|&ate| u32::from(ate)).sum()
    }
}

/// A living snake's move, while it is judged.
#[derive(Clone, Copy)]
struct Move {
    seat: usize,
    /// None at a wall.
    target: Option<Cell>,
    keeps_tail: bool,
    fatal: Option<Cause>,
}

impl Board {
    pub(super) fn play_tick(
        &mut self,
        commands: Commands,
        bean_dice: &mut Dice,
        rubble_dice: &mut Dice,
    ) -> Report {
        if self.outcome.is_some() {
            return Report::default();
        }
        let mut report = self.move_snakes(commands, Self::bury);
        self.decide(&report);
        if report.meals() > 0 && self.outcome.is_none() {
            let total: u32 = self.snakes.iter().map(Snake::eaten).sum();
            let evens_reached = total / 2 - (total - report.meals()) / 2;
            for piece in report.rubble.iter_mut().take(evens_reached as usize) {
                *piece = self.drop_rubble(rubble_dice);
            }
        }
        self.deal_beans(bean_dice);
        report
    }

    /// Guesses at a tick whose commands are not all known, and leaves out what a wrong guess would
    /// have to take back: nothing is decided, no bean or rubble falls, and a snake that would die
    /// stands still from then on.
    pub(crate) fn foresee_tick(&mut self, commands: Commands) -> Report {
        Report { died: Default::default(), ..self.move_snakes(commands, Self::hold_back) }
    }

    fn move_snakes(&mut self, commands: Commands, stop: fn(&mut Self, &Move)) -> Report {
        self.time += u64::from(self.interval());
        self.tick = self.tick.wrapping_add(1);

        let (mut report, mut moves) = (Report::default(), [None; MAX_SEATS]);
        let moves = &mut moves[..self.snakes.len()];
        for (seat, step) in moves.iter_mut().enumerate() {
            if self.snakes[seat].is_alive() {
                report.commands[seat] = commands[seat].filter(|&command| self.obey(seat, command));
                if !self.snakes[seat].is_held_back {
                    let target = self.aim(seat, &mut report);
                    report.ate[seat] = self.eat(seat, target);
                    *step = Some(self.move_on_grid(seat, target));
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
        if report.meals() > 0 {
            self.settle_meals(&report);
        } else {
            self.go_hungry();
        }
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

    /// Finds the cell ahead, and reports the way there.
    fn aim(&self, seat: usize, report: &mut Report) -> Option<Cell> {
        let snake = &self.snakes[seat];
        let target = self.step(snake.head(), snake.heading)?;
        let exit = self.map().exit(snake.head(), snake.heading);
        report.targets[seat] = Some(target);
        report.portals[seat] = matches!(exit, Exit::BeyondPortal(_));
        report.crossings[seat] = self.tile(target) == Tile::Crossing;
        Some(target)
    }

    /// The bean stays until all have moved, so that two heads can both eat a shared one.
    fn eat(&mut self, seat: usize, target: Option<Cell>) -> bool {
        let eats = target.is_some_and(|cell| self.occupants(cell).has_bean(seat));
        let snake = &mut self.snakes[seat];
        snake.has_just_eaten = eats;
        if eats {
            snake.eaten += 1;
            if self.rules.grows == Grows::Eater {
                snake.owed += u32::from(self.rules.growth);
            }
        }
        eats
    }

    /// Only the grid moves at first, because a snake that dies keeps the body that it had.
    fn move_on_grid(&mut self, seat: usize, target: Option<Cell>) -> Move {
        let snake = &mut self.snakes[seat];
        let keeps_tail = snake.owed > 0;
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
        // The head itself is one layer of its own snake.
        let hits = |other| {
            self.layers(head, other) > usize::from(other == seat) && self.kills(seat, other, head)
        };
        if hits(seat) {
            return Some(Cause::Itself);
        }
        (0..self.snakes.len()).any(|other| other != seat && hits(other)).then_some(Cause::Rival)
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
        self.lift_beans_of(step.seat);
    }

    fn hold_back(&mut self, step: &Move) {
        let snake = &mut self.snakes[step.seat];
        (snake.is_held_back, snake.has_just_eaten) = (true, false);
        (snake.last_tick, snake.vacated) = (self.tick - 1, None);
        if !step.keeps_tail {
            self.grid.enter(snake.tail(), step.seat);
        }
        if let Some(target) = step.target {
            self.grid.leave(target, step.seat);
        }
    }

    /// A meal takes its own bean and those of every other seat, and may lengthen the rivals.
    fn settle_meals(&mut self, report: &Report) {
        self.hungry_ticks = 0;
        for eater in 0..self.snakes.len() {
            let Some(cell) = report.meal(eater) else { continue };
            self.lift_meal(eater, cell);
            for (seat, snake) in self.snakes.iter_mut().enumerate() {
                let is_fed =
                    self.rules.grows == Grows::Rivals && self.rules.are_rivals(seat, eater);
                if is_fed && snake.is_alive() {
                    snake.owed += u32::from(self.rules.growth);
                }
            }
        }
    }

    /// Snakes that all stall are each owed a cell now and then.
    fn go_hungry(&mut self) {
        self.hungry_ticks = self.hungry_ticks.wrapping_add(1);
        let overdue = self.hungry_ticks.checked_sub(STALL_AFTER).filter(|_| !self.rules.is_solo());
        if overdue.is_some_and(|ticks| ticks % STALL_EVERY == 0) {
            let living = self.snakes.iter_mut().filter(|snake| snake.is_alive());
            living.for_each(|snake| snake.owed += 1);
        }
    }

    fn decide(&mut self, report: &Report) {
        if self.rules.is_solo() {
            self.outcome = self.decide_alone();
        } else if report.meals() > 0 || report.died.contains(&true) {
            (self.outcome, self.winner) = self.decide_among_teams();
        }
    }

    fn decide_alone(&self) -> Option<Outcome> {
        let snake = &self.snakes[0];
        if !snake.is_alive() {
            return Some(Outcome::Lost);
        }
        let fills = snake.length() >= self.ground_count() && self.map().placed_beans().is_empty();
        (fills || self.reaches_goal(snake.eaten)).then_some(Outcome::Won)
    }

    /// Deaths decide before the goal does.
    fn decide_among_teams(&self) -> (Option<Outcome>, Option<u8>) {
        let mut teams = Vec::new();
        for (snake, team) in self.snakes.iter().zip(&self.rules.teams) {
            if snake.is_alive() && !teams.contains(team) {
                teams.push(*team);
            }
        }
        if teams.len() > 1 {
            teams.retain(|&team| self.reaches_goal(self.team_eaten(team)));
            if teams.is_empty() {
                return (None, None);
            }
        }
        match teams[..] {
            [winner] => (Some(Outcome::Won), Some(winner)),
            _ => (Some(Outcome::Draw), None),
        }
    }

    fn reaches_goal(&self, eaten: u32) -> bool {
        (1..=eaten).contains(&self.rules.goal)
    }
}
