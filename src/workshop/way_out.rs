//! "Why did it die?": the last tick at which another move would have saved a snake.
//!
//! Each other move is tried in the real engine, and a pilot plays on from there. So a way that is
//! found does work, though a cleverer search might find a later one.

use serde::Serialize;
use ts_rs::TS;

use super::Match;
use crate::engine::{Cell, Command, Commands, World};
use crate::game::Crew;
use crate::named::Named;
use crate::pilot::Pilot;

/// How many ticks before the death the search gives up.
const FURTHEST_BACK: u32 = 1000;
/// A snake is safe if it outlives its death by its own length and this many ticks.
const MARGIN: u32 = 20;
/// How many cells of the way are shown.
const SHOWN: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WayOut {
    pub seat: usize,
    pub tick: u32,
    /// The move that it made, as a bot would answer it.
    #[ts(type = "Direction | 'reverse'")]
    pub played: &'static str,
    #[ts(type = "Direction | 'reverse'")]
    pub better: &'static str,
    /// The head, and the cell to which it went; none at a wall.
    pub mistake: (Cell, Option<Cell>),
    /// The head, and the first cells of the way out.
    pub path: Vec<Cell>,
}

impl WayOut {
    /// None if the snake is alive, or if no way is found.
    pub fn find(played: &Match, seat: usize) -> Option<Self> {
        let film = played.film();
        let end = film.world_at(film.ticks());
        let snake = end.board().snakes().get(seat).filter(|snake| !snake.is_alive())?;
        let (death, safe_at) =
            (snake.last_tick(), snake.last_tick() + snake.length() as u32 + MARGIN);
        let earliest = film.world_at(death.saturating_sub(FURTHEST_BACK));
        (earliest.board().tick()..death).rev().find_map(|tick| {
            let mut world = earliest.clone();
            film.run_to(&mut world, tick);
            Self::at(&world, film.commands_at(tick)?, seat, safe_at)
        })
    }

    /// Tries each move but the one among `commands`.
    fn at(world: &World, commands: Commands, seat: usize, safe_at: u32) -> Option<Self> {
        let board = world.board();
        let snake = &board.snakes()[seat];
        let heading = snake.heading();
        let played = commands[seat].unwrap_or(Command::Turn(heading));
        let turns = [heading, heading.clockwise(), heading.anticlockwise()].map(Command::Turn);
        let moves = turns.into_iter().chain(board.rules().reverse.then_some(Command::Reverse));
        let (better, path) = moves.filter(|&command| command != played).find_map(|command| {
            let mut commands = commands;
            commands[seat] = Some(command);
            Some((command, escape(world.clone(), commands, seat, safe_at)?))
        })?;
        let target = world.clone().tick_with(commands).targets[seat];
        let (played, better) = (name(played), name(better));
        Some(Self {
            seat,
            tick: board.tick(),
            played,
            better,
            mistake: (snake.head(), target),
            path,
        })
    }
}

/// The first cells of the snake's way, if it lives until `safe_at` when these commands come first
/// and careful pilots then steer every snake.
fn escape(
    mut world: World,
    mut commands: Commands,
    seat: usize,
    safe_at: u32,
) -> Option<Vec<Cell>> {
    let rules = world.board().rules();
    let (seats, mut crew) =
        (rules.players(), Crew::new(vec![Pilot::Careful; rules.players()], rules, 0));
    let mut path = vec![world.board().snakes()[seat].head()];
    loop {
        world.tick_with(commands);
        let board = world.board();
        let snake = Some(&board.snakes()[seat]).filter(|snake| snake.is_alive())?;
        if path.len() <= SHOWN {
            path.push(snake.head());
        }
        if board.tick() >= safe_at || board.outcome().is_some() {
            return Some(path);
        }
        (0..seats).for_each(|seat| commands[seat] = crew.command(board, seat));
    }
}

fn name(command: Command) -> &'static str {
    match command {
        Command::Turn(direction) => direction.name(),
        Command::Reverse => "reverse",
    }
}
