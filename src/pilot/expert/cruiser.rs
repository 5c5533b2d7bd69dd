//! The expert where only its own body can kill it: it keeps to one-way streets.

use super::merge::find_slip_road;
use super::pockets::seals_pocket;
use super::search::Search;
use super::streets::{Streets, Twins};
use super::weights::Weights;
use crate::engine::{Arena, Board, Cell, Direction};
use crate::pilot::Brain;
use crate::pilot::flood::Flood;
use crate::pilot::route::Route;
use crate::pilot::terrain::{Place, Step, Terrain, is_starving, place_of};

/// The expert on its streets. The tuner seats one with weights of its own.
pub struct Cruiser {
    weights: Weights,
    terrain: Terrain,
    /// Chosen to suit the body that it first sees.
    streets: Option<Streets>,
    /// Whether the route keeps to the streets.
    is_on_streets: bool,
    search: Search,
    /// Whether the route comes from the search, which may go on improving it.
    is_searching: bool,
    flood: Flood,
    route: Route,
    /// The last tick on which the head was in each place.
    visits: Vec<u32>,
}

impl Cruiser {
    /// A mind for one seat of one game.
    pub fn new(arena: Arena, weights: Weights) -> Self {
        Self {
            weights,
            terrain: Terrain::new(arena),
            streets: None,
            is_on_streets: false,
            search: Search::default(),
            is_searching: false,
            flood: Flood::default(),
            route: Route::new(arena),
            visits: vec![0; arena.area()],
        }
    }

    fn replan(&mut self, board: &Board, seat: usize, streets: &Streets) {
        self.read(board, seat, streets);
        let strays = streets.strays(&self.terrain.body) as Step;
        (self.is_searching, self.is_on_streets) = (false, true);
        if strays > 0 {
            self.merge(board, seat, streets, strays);
        } else if self.terrain.bean != self.terrain.wall() {
            let wary = !board.rules().is_solo();
            self.search.begin(streets, &self.terrain, &self.weights, wary);
            self.is_searching = true;
        } else {
            self.wander(board, seat, streets);
        }
    }

    fn read(&mut self, board: &Board, seat: usize, streets: &Streets) {
        self.terrain.read(board, seat);
        streets.join_twins(&mut self.terrain);
    }

    /// Takes a way onto the streets, or else stays alive until there is one.
    fn merge(&mut self, board: &Board, seat: usize, streets: &Streets, strays: Step) {
        let Self { terrain, flood, route, .. } = self;
        let owed = terrain.full_length - terrain.body.len() as Step;
        find_slip_road(streets, terrain, strays + owed, &mut route.places);
        if route.places.is_empty() {
            terrain.read(board, seat);
            route.set_step(flood.safest_step(terrain));
            self.is_on_streets = false;
        }
    }

    /// Takes the exit that the head has not seen for longest, which in time leads everywhere.
    fn wander(&mut self, board: &Board, seat: usize, streets: &Streets) {
        self.read(board, seat, streets);
        let terrain = &self.terrain;
        let drawback = |side: usize| {
            let to = streets.at(terrain.head).exits[side].to;
            let seals = || !is_starving(board) && seals_pocket(streets, terrain, side);
            if terrain.is_open(to, 1) {
                (u8::from(seals()), self.visits[to as usize])
            } else {
                (2, 0)
            }
        };
        let to = streets.at(terrain.head).exits[usize::from(drawback(1) < drawback(0))].to;
        self.is_on_streets = terrain.is_open(to, 1);
        let step = if self.is_on_streets { Some(to) } else { self.flood.safest_step(terrain) };
        self.route.set_step(step);
    }

    /// The twin to pass through: the one with the bean, unless eating would fill both too soon.
    fn choose_twin(board: &Board, seat: usize, Twins { street, corner }: Twins) -> Place {
        let (arena, snake) = (board.arena(), &board.snakes()[seat]);
        let (bean, tail) =
            (snake.bean().map(|it| place_of(arena, it)), place_of(arena, snake.tail()));
        if (tail == street || tail == corner) && snake.length() + 1 < arena.area() {
            if snake.owed() == 0 { tail } else { street + corner - tail }
        } else if bean == Some(corner) {
            corner
        } else {
            street
        }
    }
}

impl Brain for Cruiser {
    fn steer(&mut self, board: &Board, seat: usize) -> Direction {
        let streets = self.streets.take().unwrap_or_else(|| {
            self.terrain.read(board, seat);
            Streets::fitting(board.arena(), &self.terrain.body)
        });
        let head = place_of(board.arena(), board.snakes()[seat].head());
        self.visits[streets.on_street(head) as usize] = board.tick();
        if !self.route.holds(board, seat) {
            self.replan(board, seat, &streets);
        }
        if self.is_searching {
            self.search.advance(&streets, &mut self.route.places);
            self.is_searching = self.search.is_unfinished();
            if self.route.places.is_empty() || self.is_searching && is_starving(board) {
                self.is_searching = false;
                self.wander(board, seat, &streets);
            }
        }
        if let (Some(twins), Some(next)) = (streets.twins, self.route.places.last_mut())
            && *next == twins.street
            && self.is_on_streets
        {
            *next = Self::choose_twin(board, seat, twins);
        }
        self.streets = Some(streets);
        self.route.follow(board, seat)
    }

    fn plan(&self) -> Vec<Cell> {
        self.route.cells()
    }
}
