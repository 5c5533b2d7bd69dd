//! Where beans fall.

use std::collections::HashMap;

use crosstail::{Cell, Game, Options, Outcome, Position};

use crate::diagram::start;
use crate::script::play;
use crate::{each, new_game};

#[test]
fn every_free_cell_is_equally_likely() {
    const FREE_CELLS: usize = 6 * 6 - 3;
    const EXPECTED: f64 = 300.0;
    let mut counts = HashMap::new();
    for seed in 0..FREE_CELLS * EXPECTED as usize {
        let snake = new_game(&format!("width=6&height=6&seed={seed}")).state().snakes.remove(0);
        assert!(!snake.cells.contains(&snake.bean.unwrap()));
        *counts.entry(snake.bean).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), FREE_CELLS);
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - EXPECTED).powi(2) / EXPECTED).sum();
    // With 32 degrees of freedom, a fair draw falls outside this range twice in a thousand.
    assert!((12.8..62.5).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn a_meal_lifts_every_bean() {
    let mut game = start(
        "",
        "> A a . . .
         > B . . . .
         > C b . . .",
    );
    let before = each(&game, |snake| snake.bean);
    game.tick();
    for (old, new) in before.into_iter().zip(each(&game, |snake| snake.bean)) {
        assert!(new.is_some() && new != old);
    }
}

#[test]
fn beans_that_fit_are_placed_in_seat_order_and_the_rest_wait() {
    let mut game = start(
        "",
        "> > > > > v
         v < < < < <
         > > > > > v
         v < < < < <
         > > > > A a
         > > > > > B",
    );
    game.tick();
    assert_eq!(each(&game, |snake| snake.bean), [Some(Cell::new(0, 0)), None]);
    play(&mut game, &["v", "^"]);
    assert_eq!(each(&game, |snake| snake.bean), [Some(Cell::new(0, 0)), Some(Cell::new(1, 0))]);
}

#[test]
fn the_last_free_cell_of_the_largest_board_gets_the_bean() {
    let along = |index: usize| {
        let (column, y) = ((index % 128) as u8, (index / 128) as u8);
        Cell::new(if y % 2 == 0 { column } else { 127 - column }, y)
    };
    let snake = (0..128 * 128 - 2).rev().map(along).collect();
    let mut options: Options = "width=128&height=128".parse().unwrap();
    options.position = Some(Position::new(vec![snake], vec![Cell::new(1, 127)]));
    let mut game = Game::new(options).unwrap();
    assert!(game.tick());
    assert_eq!(each(&game, |snake| snake.bean), [Some(Cell::new(0, 127))]);
    assert!(!game.tick());
    assert_eq!(game.state().outcome, Some(Outcome::Won));
}

#[test]
fn without_a_seed_one_is_drawn_and_reported() {
    let states = [(); 4].map(|()| new_game("").state());
    assert!(states.iter().any(|state| state.seed != states[0].seed));
    assert_eq!(new_game(&format!("seed={}", states[0].seed)).state(), states[0]);
}
