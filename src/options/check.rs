//! What combines with what. Options are checked once, on the way to a [`World`].

use std::sync::Arc;

use super::kinds::{Names, Pilots, Teams};
use super::{Options, position};
use crate::engine::{Collisions, Food, Grows, Map, MapFault, Rules, Survey, World};
use crate::error::{Conflict, Error, Expected};
use crate::pilot::Pilot;

impl Options {
    /// The rule set, if every option is within its limits and they fit together.
    pub(crate) fn rules(&self) -> Result<Rules, Error> {
        self.check_each()?;
        self.check_seats()?;
        Ok(self.rules_on(self.checked_map()?))
    }

    /// The rule set on a map, for options that are known to be right.
    pub(crate) fn rules_on(&self, map: Map) -> Rules {
        let (is_solo, goal) = (self.players == 1, u32::from(self.goal));
        let placed = map.placed_beans().len() as u32;
        Rules {
            arena: map.arena(),
            map: Arc::new(map),
            teams: self.seat_teams(),
            collisions: self.collisions,
            reverse: self.reverse,
            speed: self.speed,
            beans: self.beans,
            food: if is_solo { Food::Own } else { self.food },
            grows: if is_solo { Grows::Eater } else { self.grows },
            growth: self.growth,
            goal: if placed == 0 || (1..placed).contains(&goal) { goal } else { placed },
            rubble: self.rubble,
            deal: self.deal,
        }
    }

    /// Refuses a seat for a bot, where no program is there to steer it.
    pub(crate) fn refuse_bots(&self) -> Result<(), Error> {
        if self.seat_pilots().contains(&Pilot::Bot) {
            Err(Pilots::refusal().because(Conflict::Pilots))
        } else {
            Ok(())
        }
    }

    /// The game before its first tick, if the options are right.
    pub(crate) fn world(&self, seed: u32) -> Result<World, Error> {
        position::world(self.rules()?, seed, self.position.as_ref())
    }

    fn check_seats(&self) -> Result<(), Error> {
        let (seats, teams) = (usize::from(self.players), self.seat_teams());
        Err(if teams.len() != seats {
            Teams::refusal().because(Conflict::Teams)
        } else if seats > 1 && teams.iter().all(|&team| team == teams[0]) {
            Teams::refusal().because(Conflict::OneTeam)
        } else if self.seat_pilots().len() != seats {
            Pilots::refusal().because(Conflict::Pilots)
        } else if self.seat_names().len() != seats {
            Names::refusal().because(Conflict::Names)
        } else if self.collisions == Collisions::None && seats > 1 {
            let accepts = "own or all; none is for one player only";
            Error::bad_value("collisions", accepts)
                .expecting(Expected::ForOnePlayer, &[&Collisions::None])
                .because(Conflict::Collisions)
        } else {
            return Ok(());
        })
    }

    fn checked_map(&self) -> Result<Map, Error> {
        let Some(blueprint) = &self.map else { return Ok(Map::plain(self.arena())) };
        let Survey { faults, map } = Survey::of(blueprint, self.walls, self.players.into());
        let with_position = self.position.as_ref().map(|_| MapFault::WithPosition.anywhere());
        faults.first().copied().or(with_position).map_or(Ok(map), |flaw| Err(flaw.into()))
    }
}
