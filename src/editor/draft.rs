//! A level that may be unfinished, and the games that can be made of it.

use super::resize::resized;
use super::{Mirror, cells_with, starts};
use crate::engine::{Blueprint, Cell, Deal, Direction, Mark, Speed, Walls};
use crate::error::Error;
use crate::levels::Level;
use crate::options::Options;
use crate::pilot::Pilot;
use crate::value::Value;

/// The speed of a new level, and of a room on a level that speeds up.
const NORMAL_SPEED: Speed = Speed::Fixed(125);
/// The goal of a new level: about half a minute of play.
const NEW_GOAL: u16 = 10;
/// A new seat goes to a pilot, so that one person can try the level.
const NEW_RIVAL: Pilot = Pilot::Rival3;

/// A level that always has a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(super) map: Blueprint,
    /// All but the map. The width and height are at their defaults.
    rest: Level,
}

impl Draft {
    /// An empty board that suits the screen, with a start, so that it can be played at once.
    pub fn blank(is_upright: bool) -> Self {
        let mut map = if is_upright { Blueprint::new(13, 15) } else { Blueprint::new(21, 15) };
        map.set(Cell::new(3, 3), Mark::Start(Direction::Right));
        Self::of_map(map)
    }

    /// A short race on a map, in which every try meets the same beans.
    pub fn of_map(map: Blueprint) -> Self {
        let options = Options {
            walls: Walls::Solid,
            speed: NORMAL_SPEED,
            goal: if placed_beans(&map).is_empty() { NEW_GOAL } else { 0 },
            deal: Deal::Fixed,
            seed: Some(1),
            ..Options::default()
        };
        Self { map, rest: Level { options, ..Level::default() } }
    }

    /// The game of a replay or a link, for a person in the first seat.
    pub fn of_game(options: &Options) -> Self {
        let mut pilots: Vec<_> =
            options.seat_pilots().into_iter().map(Pilot::or_stand_in).collect();
        pilots[0] = Pilot::Human;
        let has_pilots = pilots.iter().any(|&pilot| pilot != Pilot::Human);
        let pilots = has_pilots.then_some(pilots);
        let options = Options { pilots, names: None, ..options.clone() };
        Level { options, ..Level::default() }.into()
    }

    /// The map.
    pub fn map(&self) -> &Blueprint {
        &self.map
    }

    /// The options, without the map.
    pub fn rules(&self) -> &Options {
        &self.rest.options
    }

    /// The options, with the map.
    pub fn options(&self) -> Options {
        Options { map: Some(self.map.clone()), ..self.rules().clone() }
    }

    /// The whole level.
    pub fn level(&self) -> Level {
        Level { options: self.options(), ..self.rest.clone() }
    }

    /// The level's file, with the map as a code on one line.
    pub fn short_file(&self) -> String {
        format!("{}map: {}", self.rest, self.map.code())
    }

    /// Whether it is for one player and has a goal, so that a run can prove it.
    pub fn is_race(&self) -> bool {
        let rules = self.rules();
        rules.players == 1 && (rules.goal > 0 || !placed_beans(&self.map).is_empty())
    }

    /// Whether a game had this map, these rules, and this seed if there is one.
    pub fn is_played_by(&self, game: &Options) -> bool {
        let same_beans = self.rules().seed.is_none_or(|seed| game.seed == Some(seed));
        same_beans && self.options().rules_query() == game.rules_query()
    }

    /// Whether two drafts differ in nothing that a game would notice.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.map == other.map && self.is_played_by(&other.options())
    }

    /// Whether its options say all of it: it has no hint, medals or Chinese title.
    pub fn is_bare(&self) -> bool {
        self.rest == Level { options: self.rules().clone(), ..Level::default() }
    }

    /// The map for its own sake: new beans in every game, and no goal for a lone snake.
    pub fn for_free_play(&self) -> Options {
        let mut options = Options { seed: None, ..self.options() };
        if options.players == 1 {
            (options.goal, options.deal) = (0, Deal::Free);
        }
        options
    }

    /// The map as a room can play it: without placed beans, and with a second seat for a friend.
    pub fn for_room(&self) -> Result<Options, Error> {
        let mut draft = Self::from(Level { options: self.for_free_play(), ..Level::default() });
        placed_beans(&self.map).into_iter().for_each(|cell| draft.map.set(cell, Mark::Floor));
        if self.rules().players == 1 {
            draft.rest.options = draft.rules().edit("players", &Value::Number(2.0))?;
            starts::add_up_to(&mut draft.map, 2);
        }
        let mut options = draft.options();
        options.pilots.iter_mut().flatten().take(2).for_each(|pilot| *pilot = Pilot::Human);
        if options.speed == Speed::Ramp {
            options.speed = NORMAL_SPEED;
        }
        options.world(0)?;
        Ok(options)
    }

    /// Medals were measured on another map, and go with it.
    pub(super) fn with_map(&self, map: Blueprint) -> Self {
        let mut rest = self.rest.clone();
        rest.medals.take_if(|_| map != self.map);
        // The first placed bean makes it a level of eating them all.
        match (placed_beans(&self.map).is_empty(), placed_beans(&map).is_empty()) {
            _ if rest.options.players > 1 => {}
            (true, false) => rest.options.goal = 0,
            (false, true) if rest.options.goal == 0 => rest.options.goal = NEW_GOAL,
            _ => {}
        }
        Self { map, rest }
    }

    /// The rules are fitted to each other. What does not fit the map shows as a fault on it.
    pub(super) fn with_rule(
        &self,
        name: &str,
        value: &Value,
        mirror: Mirror,
    ) -> Result<Self, Error> {
        let (width, height) = (self.map.width(), self.map.height());
        let before = Options { width, height, ..self.rules().clone() };
        let mut options = before.edit(name, value)?;
        let mut map = resized(&self.map, options.width, options.height, mirror);
        if name == "players" {
            let players = usize::from(options.players);
            starts::all(&map).iter().skip(players).for_each(|&head| map.set(head, Mark::Floor));
            starts::add_up_to(&mut map, players);
            let mut pilots = before.seat_pilots();
            pilots.resize(players, NEW_RIVAL);
            options.pilots = (players > 1).then_some(pilots);
        }
        options.map.get_or_insert(map);
        let mut draft = Self::from(Level { options, ..self.rest.clone() });
        match name {
            _ if draft == *self => {}
            "title" => draft.rest.title_zh.clear(),
            _ => draft.rest.medals = None,
        }
        Ok(draft)
    }
}

impl From<Level> for Draft {
    /// A game without a map gets an empty one of its size, with its usual starts.
    fn from(mut level: Level) -> Self {
        let options = &mut level.options;
        options.position = None;
        // A replay spells out the teams, even where each seat is its own.
        options.teams.take_if(|teams| teams.iter().copied().eq(0..options.players));
        let map = options.map.take().unwrap_or_else(|| {
            let mut map = Blueprint::new(options.width, options.height);
            for world in options.world(0).iter() {
                let snakes = world.board().snakes().iter();
                snakes.for_each(|snake| map.set(snake.head(), Mark::Start(snake.heading())));
            }
            map
        });
        Options { width: options.width, height: options.height, .. } = Options::default();
        Self { map, rest: level }
    }
}

fn placed_beans(map: &Blueprint) -> Vec<Cell> {
    cells_with(map, &|mark| mark == Mark::Bean)
}
