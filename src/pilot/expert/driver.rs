//! The expert where only its own body can kill it: it keeps to one-way streets.

use std::sync::Arc;

use super::merge::find_merge_path;
use super::pockets::seals_pocket;
use super::search::Search;
use super::streets::{Layout, SpareCorner, Streets};
use super::weights::Weights;
use crate::engine::{Arena, Board, Cell, Dice, Direction};
use crate::pilot::Brain;
use crate::pilot::flood::Flood;
use crate::pilot::route::Route;
use crate::pilot::terrain::{Node, Step, Terrain, beans_for, is_starving, node_of};

/// Off the streets, four steps in this many favour a direction picked at random.
const RANDOM_STEPS: usize = 8;

/// After this many laps without a bean, only a finished search may interrupt its wandering.
const SEARCH_LAPS: usize = 2;

/// After this many laps without a way onto the streets, it risks going for the bean.
const MERGE_LAPS: usize = 50;

/// The expert on its streets. The tuner seats one with weights of its own.
#[derive(Clone)]
pub struct Driver {
    weights: Weights,
    terrain: Terrain,
    /// Chosen to suit the body that it first sees. Clones share them.
    streets: Option<Arc<Streets>>,
    /// Whether the route keeps to the streets.
    is_on_streets: bool,
    /// The search that the route comes from, for as long as it may improve it.
    search: Option<Search>,
    flood: Flood,
    route: Route,
    /// For its random steps. The seed is fixed, so the board alone decides what it does.
    dice: Dice,
    /// The last tick on which the head was in each node.
    visits: Vec<u32>,
}

impl Driver {
    /// A mind for one seat of one game.
    pub fn new(arena: Arena, weights: Weights) -> Self {
        Self {
            weights,
            terrain: Terrain::new(arena),
            streets: None,
            is_on_streets: false,
            search: None,
            flood: Flood::default(),
            route: Route::new(arena),
            dice: Dice::new(0, 0),
            visits: vec![0; arena.area()],
        }
    }

    /// The streets to use in this tick.
    fn take_streets(&mut self, board: &Board, seat: usize) -> Arc<Streets> {
        let arena = board.arena();
        let Some(streets) = self.streets.take() else {
            self.terrain.read(board, seat);
            return Streets::fitting(arena, &self.terrain.body).into();
        };
        if self.is_on_streets || !(board.tick() as usize).is_multiple_of(2 * arena.area()) {
            return streets;
        }
        // Another layout may be easier to get onto.
        let layouts = Layout::all(arena);
        Streets::new(arena, layouts[self.dice.below(layouts.len())]).into()
    }

    fn replan(&mut self, board: &Board, seat: usize, streets: &Streets) {
        self.read(board, seat, streets);
        let off_street = streets.off_street(&self.terrain.body) as Step;
        (self.search, self.is_on_streets) = (None, true);
        if off_street > 0 {
            self.merge(board, seat, streets, off_street);
        } else if let Some(bean) = self.nearest_bean() {
            // In a pocket it lives only by following its tail, which growth would hold still.
            let avoids_pockets = !board.rules().is_solo() || board.rules().growth > 1;
            self.search =
                Some(Search::new(streets, &self.terrain, bean, &self.weights, avoids_pockets));
        } else {
            self.wander(board, seat, streets);
        }
    }

    /// The bean that it could reach first, or else the oldest.
    fn nearest_bean(&mut self) -> Option<Node> {
        let mut path = Vec::new();
        if self.terrain.beans.len() > 1 {
            self.flood.find_bean(&self.terrain, 0, &mut path);
        }
        path.first().or(self.terrain.beans.first()).copied()
    }

    fn read(&mut self, board: &Board, seat: usize, streets: &Streets) {
        self.terrain.read(board, seat);
        streets.join_corner(&mut self.terrain);
    }

    /// Takes a way onto the streets, or else stays alive until there is one.
    fn merge(&mut self, board: &Board, seat: usize, streets: &Streets, off_street: Step) {
        let Self { terrain, flood, route, .. } = self;
        let owed = terrain.full_length - terrain.body.len() as Step;
        find_merge_path(streets, terrain, off_street + owed, &mut route.nodes);
        if !route.nodes.is_empty() {
            return;
        }
        self.is_on_streets = false;
        terrain.read(board, seat);
        if is_starving(board, MERGE_LAPS) {
            flood.find_bean(terrain, 0, &mut route.nodes);
        }
        if route.nodes.is_empty() {
            // Street steps straighten the body out. A random step now and then breaks a rut.
            let random = terrain.around[terrain.head as usize].get(self.dice.below(RANDOM_STEPS));
            let exits = streets.at(terrain.head).exits.map(|exit| exit.to);
            route.set_step(flood.safest_step(terrain, &random.map_or(exits, |&to| [to; 2])));
        }
    }

    /// Takes the exit that the head has not seen for longest, which in time leads everywhere.
    fn wander(&mut self, board: &Board, seat: usize, streets: &Streets) {
        self.read(board, seat, streets);
        let terrain = &self.terrain;
        let drawback = |side: usize| {
            let to = streets.at(terrain.head).exits[side].to;
            let seals = || !is_starving(board, SEARCH_LAPS) && seals_pocket(streets, terrain, side);
            if terrain.is_open(to, 1) {
                (u8::from(seals()), self.visits[to as usize])
            } else {
                (2, 0)
            }
        };
        let to = streets.at(terrain.head).exits[usize::from(drawback(1) < drawback(0))].to;
        self.is_on_streets = terrain.is_open(to, 1);
        let step = if self.is_on_streets { Some(to) } else { self.flood.safest_step(terrain, &[]) };
        self.route.set_step(step);
    }

    /// The one to pass through: that with a bean, unless eating would fill both too soon.
    fn corner_or_street(
        board: &Board,
        seat: usize,
        SpareCorner { street, corner }: SpareCorner,
    ) -> Node {
        let (arena, snake) = (board.arena(), &board.snakes()[seat]);
        let tail = node_of(arena, snake.tail());
        if (tail == street || tail == corner) && snake.length() + 1 < arena.area() {
            tail
        } else if beans_for(board, seat).any(|bean| node_of(arena, bean) == corner) {
            corner
        } else {
            street
        }
    }
}

impl Brain for Driver {
    fn steer(&mut self, board: &Board, seat: usize) -> Direction {
        let streets = self.take_streets(board, seat);
        let head = node_of(board.arena(), board.snakes()[seat].head());
        self.visits[streets.on_street(head) as usize] = board.tick();
        if !self.route.holds(board, seat) {
            self.replan(board, seat, &streets);
        }
        if let Some(mut search) = self.search.take() {
            search.advance(&streets, &mut self.route.nodes);
            let is_unfinished = search.is_unfinished();
            if self.route.nodes.is_empty() || is_unfinished && is_starving(board, SEARCH_LAPS) {
                self.wander(board, seat, &streets);
            } else if is_unfinished {
                self.search = Some(search);
            }
        }
        if let (Some(spare_corner), Some(next)) =
            (streets.spare_corner, self.route.nodes.last_mut())
            && *next == spare_corner.street
            && self.is_on_streets
        {
            *next = Self::corner_or_street(board, seat, spare_corner);
        }
        self.streets = Some(streets);
        self.route.follow(board, seat)
    }

    fn plan(&self) -> Vec<Cell> {
        self.route.cells()
    }
}
