//! Finds a blueprint's ground, and all that keeps it from being played.

use super::cell_set::CellSet;
use super::start::cells_behind;
use super::{Blueprint, Cell, Direction, MAX_SEATS, Map, Mark, Tile, Walls};
use crate::named::named_enum;

named_enum! {
    /// What is wrong with a map.
    pub enum MapFault {
        /// It is no grid, no built-in map's name and no whole code.
        Unreadable = "unreadable",
        /// A character stands for no mark.
        StrangeCharacter = "strange-character",
        /// A row is longer or shorter than the first.
        RaggedRow = "ragged-row",
        /// It has too few or too many rows or columns.
        Size = "size",
        /// A portal's digit does not stand exactly twice.
        PortalTwin = "portal-twin",
        /// Two portals are side by side.
        PortalsTouch = "portals-touch",
        /// A step leads from a crossing to a crossing.
        CrossingsTouch = "crossings-touch",
        /// It has no start.
        NoStart = "no-start",
        /// It has more than four starts.
        TooManyStarts = "too-many-starts",
        /// It has fewer starts than there are players.
        TooFewStarts = "too-few-starts",
        /// The two cells behind a start cannot hold its body.
        NoRoom = "no-room",
        /// No steps lead from the first start to another, or to a placed bean.
        Unreachable = "unreachable",
        /// It has no ground and no placed bean.
        NoGround = "no-ground",
        /// It has placed beans, and there are several players.
        BeansForOne = "beans-for-one",
        /// The option `position` is given as well.
        WithPosition = "with-position",
    }
}

/// One fault of a map, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "play", derive(ts_rs::TS))]
pub struct Flaw {
    /// What is wrong.
    pub fault: MapFault,
    /// None for a fault of the whole map.
    pub cell: Option<Cell>,
}

/// A blueprint, looked over for a game.
#[derive(Clone, Debug)]
pub struct Survey {
    /// Every fault, in the order of [`MapFault`] and then in reading order.
    pub faults: Vec<Flaw>,
    /// Fit to play only if there is no fault. An editor may show its ground in any case.
    pub map: Map,
}

impl Survey {
    /// Looks a blueprint over, for what its edge does and for a number of players.
    pub fn of(blueprint: &Blueprint, walls: Walls, players: usize) -> Self {
        let map = Map::new(blueprint.clone(), walls);
        let reached = reach(&map);
        let ground = ground(&map, reached.clone());
        let mut survey = Self { faults: Vec::new(), map: map.with_ground(ground) };
        survey.check_portals();
        survey.check_crossings();
        survey.check_starts(players);
        survey.check_beans(&reached, players);
        survey
    }

    fn check_portals(&mut self) {
        let Self { faults, map } = self;
        let portals: Vec<_> =
            map.blueprint().marks().filter(|(_, mark)| mark.tile() == Tile::Portal).collect();
        let (mut totals, mut seen) = ([0_usize; 10], [0_usize; 10]);
        let digit = |mark| if let Mark::Portal(digit) = mark { usize::from(digit) } else { 0 };
        portals.iter().for_each(|&(_, mark)| totals[digit(mark)] += 1);
        for &(cell, mark) in &portals {
            seen[digit(mark)] += 1;
            if totals[digit(mark)] == 1 || seen[digit(mark)] > 2 {
                faults.push(MapFault::PortalTwin.at(cell));
            }
        }
        for &(cell, _) in &portals {
            let mut beside = Direction::ALL.iter().filter_map(|&way| map.arena().step(cell, way));
            if beside.any(|other| map.tile(other) == Tile::Portal) {
                faults.push(MapFault::PortalsTouch.at(cell));
            }
        }
    }

    fn check_crossings(&mut self) {
        let Self { faults, map } = self;
        let is_crossing = |cell| map.tile(cell) == Tile::Crossing;
        for cell in map.arena().cells().filter(|&cell| is_crossing(cell)) {
            if steps_from(map, cell).any(is_crossing) {
                faults.push(MapFault::CrossingsTouch.at(cell));
            }
        }
    }

    fn check_starts(&mut self, players: usize) {
        let Self { faults, map } = self;
        let starts = map.starts();
        if starts.is_empty() {
            faults.push(MapFault::NoStart.anywhere());
        } else if starts.len() < players {
            faults.push(MapFault::TooFewStarts.anywhere());
        }
        for &(head, _) in starts.iter().skip(MAX_SEATS) {
            faults.push(MapFault::TooManyStarts.at(head));
        }
        let mut taken = Vec::new();
        for &(head, heading) in starts.iter().take(MAX_SEATS) {
            let is_spare = |cell: &Cell| map.mark(*cell) == Mark::Floor && !taken.contains(cell);
            match cells_behind(map.arena(), head, heading) {
                Some(body) if body.iter().all(is_spare) => taken.extend(body),
                _ => faults.push(MapFault::NoRoom.at(head)),
            }
        }
    }

    fn check_beans(&mut self, reached: &CellSet, players: usize) {
        let Self { faults, map } = self;
        // Without a start nothing is reached, and saying so of every cell would not help.
        if !map.starts().is_empty() {
            for (cell, mark) in map.blueprint().marks() {
                let is_needed = matches!(mark, Mark::Start(_) | Mark::Bean);
                if is_needed && !reached.has(map.arena().index(cell)) {
                    faults.push(MapFault::Unreachable.at(cell));
                }
            }
            if map.ground_count() == 0 && map.placed_beans().is_empty() {
                faults.push(MapFault::NoGround.anywhere());
            }
        }
        if let Some(&bean) = map.placed_beans().first().filter(|_| players > 1) {
            faults.push(MapFault::BeansForOne.at(bean));
        }
    }
}

impl MapFault {
    /// This fault, in a cell.
    pub fn at(self, cell: Cell) -> Flaw {
        Flaw { fault: self, cell: Some(cell) }
    }

    /// This fault, of the whole map.
    pub fn anywhere(self) -> Flaw {
        Flaw { fault: self, cell: None }
    }
}

/// Where the steps from a cell end, once for each direction that leads anywhere.
fn steps_from(map: &Map, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |direction| map.step(cell, direction))
}

/// The cells that steps lead to from the first start.
fn reach(map: &Map) -> CellSet {
    let arena = map.arena();
    let mut reached = CellSet::empty(arena.area());
    let mut waiting: Vec<Cell> = map.starts().iter().take(1).map(|&(head, _)| head).collect();
    while let Some(cell) = waiting.pop() {
        if !reached.has(arena.index(cell)) {
            reached.set(arena.index(cell), true);
            waiting.extend(steps_from(map, cell));
        }
    }
    reached
}

/// What is left of the reached cells without their dead ends, and then without the crossings.
fn ground(map: &Map, mut left: CellSet) -> CellSet {
    let arena = map.arena();
    let mut suspects: Vec<Cell> = arena.cells().collect();
    while let Some(cell) = suspects.pop() {
        let is_way_on = |&to: &Cell| to != cell && left.has(arena.index(to));
        if left.has(arena.index(cell)) && steps_from(map, cell).filter(is_way_on).count() < 2 {
            left.set(arena.index(cell), false);
            // A step back always undoes a step, so only these can have lost a way on.
            suspects.extend(steps_from(map, cell));
        }
    }
    for cell in arena.cells().filter(|&cell| map.tile(cell) == Tile::Crossing) {
        left.set(arena.index(cell), false);
    }
    left
}
