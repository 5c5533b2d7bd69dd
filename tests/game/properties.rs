//! Random games under every option, played by the engine and the model side by side.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use crosstail::{Cell, Direction, Game, Options};
use proptest::test_runner::TestRunner;

use crate::model::Model;
use crate::random_games::{Driver, options, seeded, steps};

/// For each cell, whose bean or body is there; for a body, the cells that it joins.
type Looks = HashMap<Cell, Vec<(usize, Option<[Option<Cell>; 2]>)>>;

fn looks(model: &Model) -> Looks {
    let mut looks = Looks::new();
    for seat in model.living() {
        let cells = &model.snakes[seat].cells;
        for (index, &cell) in cells.iter().enumerate() {
            let joins = [index.wrapping_sub(1), index + 1].map(|next| cells.get(next).copied());
            looks.entry(cell).or_default().push((seat, Some(joins)));
        }
        if let Some(bean) = model.snakes[seat].bean {
            looks.entry(bean).or_default().push((seat, None));
        }
    }
    looks
}

struct Twins {
    game: Game,
    model: Model,
}

impl Twins {
    fn new(options: &Options) -> Self {
        let mut game = Game::new(options.clone()).unwrap();
        let model = Model::new(options, &game.state());
        assert_eq!(game.dirty_cells(), model.cells().collect::<Vec<_>>());
        let twins = Self { game, model };
        twins.assert_alike();
        twins
    }

    fn assert_alike(&self) {
        let (state, model) = (self.game.state(), &self.model);
        assert_eq!((state.tick, state.outcome), (model.tick, model.outcome));
        assert_eq!(state.winner, model.winner);
        assert_eq!(state.interval, model.interval().unwrap_or(state.interval));
        for (real, plain) in state.snakes.iter().zip(&model.snakes) {
            assert_eq!(
                (real.team, real.heading, real.bean),
                (plain.team, plain.heading, plain.bean)
            );
            assert_eq!((real.owed, real.eaten, real.cause), (plain.owed, plain.eaten, plain.cause));
            assert_eq!((real.length, real.alive), (plain.cells.len(), plain.cause.is_none()));
            assert_eq!(plain.cells, real.cells);
        }
        for cell in model.cells() {
            assert_eq!(
                self.game.occupants(cell).unwrap().bits(),
                model.occupants(cell),
                "{cell:?}"
            );
        }
    }
}

impl Driver for Twins {
    fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    fn turn(&mut self, seat: usize, direction: Direction) {
        assert_eq!(self.game.turn(seat, direction), Ok(self.model.turn(seat, direction)));
    }

    fn reverse(&mut self, seat: usize) {
        assert_eq!(self.game.reverse(seat), Ok(self.model.reverse(seat)));
    }

    fn tick(&mut self) -> bool {
        let before = looks(&self.model);
        let is_eventful = self.model.tick();
        let goes_on = self.game.tick();
        assert_eq!(goes_on, self.model.outcome.is_none());
        self.assert_alike();

        let (after, dirty) = (looks(&self.model), self.game.dirty_cells());
        assert_eq!(dirty.iter().collect::<HashSet<_>>().len(), dirty.len(), "a cell repeats");
        assert!(is_eventful || dirty.len() <= 10 * self.model.living().len());
        for cell in before.keys().chain(after.keys()) {
            assert!(
                before.get(cell) == after.get(cell) || dirty.contains(cell),
                "{cell:?} changed"
            );
        }
        goes_on
    }
}

/// What a game came across, to show that the random ones reach every rule.
fn sights(model: &Model) -> impl Iterator<Item = String> {
    let causes = model.snakes.iter().filter_map(|snake| Some(snake.cause?.to_string()));
    let stall = (model.hungry_ticks >= 510 && model.snakes.len() > 1).then(|| "stall".into());
    let full = (model.snakes.len() == 1 && model.snakes[0].cells.len() == model.cells().count())
        .then(|| "full".into());
    causes.chain(model.outcome.map(|outcome| outcome.to_string())).chain(stall).chain(full)
}

#[test]
fn the_engine_its_grid_and_its_dirty_cells_agree_with_the_model() {
    let seen = RefCell::new(BTreeSet::new());
    let result = TestRunner::new(seeded(800)).run(&(options(), steps()), |(options, steps)| {
        let mut twins = Twins::new(&options);
        for step in steps {
            twins.take(step, &options);
            seen.borrow_mut().extend(sights(&twins.model));
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    let all = ["draw", "full", "lost", "rival", "self", "stall", "wall", "won"];
    assert_eq!(Vec::from_iter(seen.take()), all);
}

proptest::proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn dirty_cells_gather_over_many_ticks(options in options(), steps in steps()) {
        let mut game = Game::new(options.clone()).unwrap();
        let cells = game.dirty_cells();
        let paint = |game: &Game, cell| (cell, game.occupants(cell).unwrap());
        let picture = |game: &Game| cells.iter().map(|&cell| paint(game, cell)).collect();
        let mut painted: HashMap<_, _> = picture(&game);
        for step in steps {
            game.take(step, &options);
            painted.extend(game.dirty_cells().into_iter().map(|cell| paint(&game, cell)));
            assert_eq!(painted, picture(&game));
            assert_eq!(game.dirty_cells(), []);
        }
    }
}
