//! The limits on options. They are checked once, on the way to a [`World`].

use super::Options;
use crate::engine::{Arena, Collisions, MAX_SEATS, Position, Rules, Speed, World};
use crate::error::{Error, one_of};
use crate::named::Named;
use crate::pilot::Pilot;

pub fn players(count: Option<u32>) -> Result<u8, Error> {
    within("players", count, 1, MAX_SEATS as u32)
}

pub fn side(option: &str, cells: Option<u32>) -> Result<u8, Error> {
    within(option, cells, 6, 128)
}

fn within(option: &str, value: Option<u32>, least: u32, most: u32) -> Result<u8, Error> {
    let value = value.filter(|value| (least..=most).contains(value));
    value.map(|value| value as u8).ok_or_else(|| Error::not_in_range(option, least, most))
}

pub fn fixed_speed(interval: Option<u32>) -> Result<Speed, Error> {
    match interval {
        Some(interval @ 10..=1000) => Ok(Speed::Fixed(interval as u16)),
        _ => Err(Error::bad_value("speed", "ramp, or a whole number of ms from 10 to 1000")),
    }
}

pub fn bad_teams() -> Error {
    Error::bad_value("teams", "a team number (0 to 255) for each seat, making at least two teams")
}

pub fn bad_pilots() -> Error {
    Error::bad_value("pilots", &format!("a name for each seat: {}", one_of(Pilot::NAMES)))
}

pub fn bad_position(fault: &str) -> Error {
    Error::bad_value("position", &format!("{{snakes, beans}}, with {fault}"))
}

impl Options {
    /// The rule set, if every option is within its limits and they fit together.
    pub(crate) fn rules(&self) -> Result<Rules, Error> {
        let seats = usize::from(players(Some(self.players.into()))?);
        let arena = Arena {
            width: side("width", Some(self.width.into()))?,
            height: side("height", Some(self.height.into()))?,
            walls: self.walls,
        };
        if let Speed::Fixed(interval) = self.speed {
            fixed_speed(Some(interval.into()))?;
        }
        let teams = self.seat_teams();
        if teams.len() != seats || seats > 1 && teams.iter().all(|&team| team == teams[0]) {
            return Err(bad_teams());
        }
        if self.seat_pilots().len() != seats {
            return Err(bad_pilots());
        }
        if self.collisions == Collisions::None && seats > 1 {
            return Err(Error::bad_value("collisions", "own or all; none is for one player only"));
        }
        Ok(Rules {
            arena,
            teams,
            collisions: self.collisions,
            reverse: self.reverse,
            speed: self.speed,
        })
    }

    /// The game before its first tick, if the options are right.
    pub(crate) fn world(&self, seed: u32) -> Result<World, Error> {
        let rules = self.rules()?;
        let position = self.position.as_ref();
        if let Some(position) = position {
            check_bounds(position, &rules).map_err(bad_position)?;
        }
        let world = World::new(rules, seed, position)
            .ok_or_else(|| bad_position("two cells or more in each snake, each beside the last"))?;
        check_overlaps(&world).map_err(bad_position)?;
        Ok(world)
    }
}

fn check_bounds(Position { snakes, beans }: &Position, rules: &Rules) -> Result<(), &'static str> {
    let on_board = |cells: &Vec<_>| cells.iter().all(|&cell| rules.arena.contains(cell));
    if snakes.len() != rules.players() || beans.len() != rules.players() {
        Err("one snake and one bean for each seat")
    } else if !snakes.iter().all(on_board) || !on_board(beans) {
        Err("every cell on the board")
    } else if snakes.iter().any(|cells| cells.len() >= rules.arena.area()) {
        Err("each snake shorter than the board has cells")
    } else {
        Ok(())
    }
}

fn check_overlaps(world: &World) -> Result<(), &'static str> {
    let board = world.board();
    let may_cross_itself = board.rules().collisions == Collisions::None;
    for (seat, snake) in board.snakes().iter().enumerate() {
        for segment in snake.segments() {
            let doubles_back = segment.to_head == segment.to_tail;
            if doubles_back || !may_cross_itself && board.layers(segment.cell, seat) > 1 {
                return Err("no snake lying on itself");
            }
            if snake.bean() == Some(segment.cell) {
                return Err("no bean under its own snake");
            }
        }
    }
    Ok(())
}
