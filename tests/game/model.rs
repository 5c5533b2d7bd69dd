//! The rules again, as plainly as they can be written: a deque of cells for each snake, and a scan
//! for every question. It shares no logic with the engine.

use std::collections::VecDeque;

use crosstail::{Cause, Cell, Collisions, Direction, Options, Outcome, Speed, State, Walls};
use rand_core::RngCore;
use rand_pcg::Pcg32;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Turn(Direction),
    Reverse,
}

pub struct Snake {
    pub team: u8,
    pub cells: VecDeque<Cell>,
    pub heading: Direction,
    pub bean: Option<Cell>,
    pub owed: u32,
    pub eaten: u32,
    pub cause: Option<Cause>,
    waiting: VecDeque<Command>,
}

pub struct Model {
    pub snakes: Vec<Snake>,
    pub tick: u32,
    pub outcome: Option<Outcome>,
    pub winner: Option<u8>,
    pub hungry_ticks: u32,
    options: Options,
    generator: Pcg32,
}

impl Model {
    /// Takes only the snakes' first cells and the seed from `start`.
    pub fn new(options: &Options, start: &State) -> Self {
        let mut model = Self {
            snakes: Vec::new(),
            tick: 0,
            outcome: None,
            winner: None,
            hungry_ticks: 0,
            options: options.clone(),
            generator: Pcg32::new(start.seed.into(), 0),
        };
        for (seat, snake) in start.snakes.iter().enumerate() {
            model.snakes.push(Snake {
                team: options.teams.as_ref().map_or(seat as u8, |teams| teams[seat]),
                cells: snake.cells.iter().copied().collect(),
                heading: model.way(snake.cells[1], snake.cells[0]),
                bean: options.position.as_ref().map(|position| position.beans[seat]),
                owed: 0,
                eaten: 0,
                cause: None,
                waiting: VecDeque::new(),
            });
        }
        model.deal_beans();
        model
    }

    pub fn turn(&mut self, seat: usize, direction: Direction) -> bool {
        let snake = &self.snakes[seat];
        let heading = match snake.waiting.back() {
            Some(&Command::Turn(last)) => last,
            Some(Command::Reverse) => self.backward(snake),
            None => snake.heading,
        };
        let is_sideways = direction != heading && direction != heading.opposite();
        let accepted = self.is_playing(seat) && is_sideways && snake.waiting.len() < 3;
        self.snakes[seat].waiting.extend(accepted.then_some(Command::Turn(direction)));
        accepted
    }

    pub fn reverse(&mut self, seat: usize) -> bool {
        let is_waiting = self.snakes[seat].waiting.contains(&Command::Reverse);
        let accepted = self.options.reverse && self.is_playing(seat) && !is_waiting;
        if accepted {
            self.snakes[seat].waiting = [Command::Reverse].into();
        }
        accepted
    }

    /// Tells whether a snake died or reversed.
    pub fn tick(&mut self) -> bool {
        if self.outcome.is_some() {
            return false;
        }
        self.tick += 1;
        let (movers, is_solo) = (self.living(), self.snakes.len() == 1);
        let mut is_eventful = false;
        let mut eaters = Vec::new();
        let mut moved = Vec::new();
        for &seat in &movers {
            is_eventful |= self.take_command(seat) == Some(Command::Reverse);
            let aim = self.step(self.snakes[seat].cells[0], self.snakes[seat].heading);
            let snake = &mut self.snakes[seat];
            let eats = aim.is_some() && aim == snake.bean;
            if eats {
                snake.eaten += 1;
                eaters.push(snake.team);
            }
            let mut cells = snake.cells.clone();
            if snake.owed > 0 {
                snake.owed -= 1;
            } else if !(eats && is_solo) {
                cells.pop_back();
            }
            aim.into_iter().for_each(|head| cells.push_front(head));
            moved.push((snake.team, aim, cells));
        }

        for (&seat, (team, aim, cells)) in movers.iter().zip(&moved) {
            let collisions = self.options.collisions;
            let on_itself = |head| cells.iter().skip(1).any(|&cell| cell == head);
            let on_rival =
                |head| moved.iter().any(|(other, _, cells)| other != team && cells.contains(&head));
            let snake = &mut self.snakes[seat];
            snake.cause = match *aim {
                None => Some(Cause::Wall),
                Some(head) if collisions != Collisions::None && on_itself(head) => {
                    Some(Cause::Itself)
                }
                Some(head) if collisions == Collisions::All && on_rival(head) => Some(Cause::Rival),
                Some(_) => None,
            };
            if snake.cause.is_some() {
                (snake.bean, is_eventful) = (None, true);
            } else {
                snake.cells = cells.clone();
            }
        }

        self.hungry_ticks = if eaters.is_empty() { self.hungry_ticks + 1 } else { 0 };
        let stalled = !is_solo && self.hungry_ticks >= 500 && self.hungry_ticks.is_multiple_of(10);
        for seat in self.living() {
            let snake = &mut self.snakes[seat];
            snake.owed += eaters.iter().filter(|&&team| team != snake.team).count() as u32;
            snake.owed += u32::from(stalled);
        }
        self.decide();
        if !eaters.is_empty() {
            self.snakes.iter_mut().for_each(|snake| snake.bean = None);
        }
        self.deal_beans();
        is_eventful
    }

    /// Every cell, in row order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Options { width, height, .. } = self.options;
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn occupants(&self, cell: Cell) -> u8 {
        let bits = |(seat, snake): (usize, &Snake)| {
            let is_there = snake.cause.is_none() && snake.cells.contains(&cell);
            (u8::from(is_there) | u8::from(snake.bean == Some(cell)) << 4) << seat
        };
        self.snakes.iter().enumerate().map(bits).sum()
    }

    /// None when no snake lives, as the rules then name no speed.
    pub fn interval(&self) -> Option<u16> {
        let longest = self.living().into_iter().map(|seat| self.snakes[seat].cells.len()).max()?;
        match self.options.speed {
            Speed::Fixed(interval) => Some(interval),
            _ => Some((100 - longest as i32).max(10) as u16),
        }
    }

    pub fn living(&self) -> Vec<usize> {
        (0..self.snakes.len()).filter(|&seat| self.snakes[seat].cause.is_none()).collect()
    }

    fn is_playing(&self, seat: usize) -> bool {
        self.outcome.is_none() && self.snakes[seat].cause.is_none()
    }

    fn take_command(&mut self, seat: usize) -> Option<Command> {
        let backward = self.backward(&self.snakes[seat]);
        let snake = &mut self.snakes[seat];
        let command = snake.waiting.pop_front()?;
        match command {
            Command::Turn(direction) => snake.heading = direction,
            Command::Reverse => {
                snake.cells.make_contiguous().reverse();
                snake.heading = backward;
            }
        }
        Some(command)
    }

    fn decide(&mut self) {
        let teams: Vec<_> = self.living().into_iter().map(|seat| self.snakes[seat].team).collect();
        let is_full = self.snakes[0].cells.len() == self.cells().count();
        (self.outcome, self.winner) = match (self.snakes.len(), teams.first()) {
            (1, None) => (Some(Outcome::Lost), None),
            (1, Some(_)) => (is_full.then_some(Outcome::Won), None),
            (_, None) => (Some(Outcome::Draw), None),
            (_, Some(&first)) if teams.iter().all(|&team| team == first) => {
                (Some(Outcome::Won), Some(first))
            }
            _ => (None, None),
        };
    }

    fn deal_beans(&mut self) {
        for seat in 0..self.snakes.len() {
            if self.is_playing(seat) && self.snakes[seat].bean.is_none() {
                let free: Vec<_> = self.cells().filter(|&cell| self.occupants(cell) == 0).collect();
                if !free.is_empty() {
                    let rank = self.generator.next_u64() % free.len() as u64;
                    self.snakes[seat].bean = Some(free[rank as usize]);
                }
            }
        }
    }

    fn backward(&self, snake: &Snake) -> Direction {
        let last = snake.cells.len() - 1;
        self.way(snake.cells[last - 1], snake.cells[last])
    }

    fn way(&self, from: Cell, to: Cell) -> Direction {
        Direction::ALL.into_iter().find(|&way| self.step(from, way) == Some(to)).unwrap()
    }

    fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let (width, height) = (i32::from(self.options.width), i32::from(self.options.height));
        let (x, y) = (i32::from(from.x), i32::from(from.y));
        let (x, y) = match direction {
            Direction::Up => (x, y - 1),
            Direction::Down => (x, y + 1),
            Direction::Left => (x - 1, y),
            Direction::Right => (x + 1, y),
        };
        let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
        (is_inside || self.options.walls == Walls::Wrap)
            .then(|| Cell::new(x.rem_euclid(width) as u8, y.rem_euclid(height) as u8))
    }
}
