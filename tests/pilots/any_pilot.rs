//! What holds for every pilot. A new one is tested here as soon as it has a name.

use crosstail::internal::engine::Dice;
use crosstail::internal::value::Named;
use crosstail::{Direction, Game, Options, Pilot, SnakeState};

use crate::{new_game, play};

fn pilots() -> Vec<Pilot> {
    Pilot::VALUES.iter().copied().filter(|it| !matches!(it, Pilot::Human | Pilot::Bot)).collect()
}

/// These never crash by mistake.
const STEADY: [Pilot; 3] = [Pilot::Greedy, Pilot::Careful, Pilot::Expert];

/// The games that each pilot plays on each board.
const GAMES: u32 = 6;

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())]
}

/// Walls, crossings and portals strewn at random, and four starts. It may not be a valid map.
fn random_map(dice: &mut Dice, has_beans: bool) -> String {
    let (width, height) = (8 + dice.below(6), 8 + dice.below(6));
    let mut grid = vec![vec!['.'; width]; height];
    let walls = "#".repeat(dice.below(width * height / 3));
    let beans = if has_beans { "****" } else { "" };
    for mark in [walls.as_str(), "+++", pick(dice, &["", "11", "1122"]), beans].concat().chars() {
        grid[dice.below(height)][dice.below(width)] = mark;
    }
    for row in grid.iter_mut().step_by(2).take(4) {
        row[..3].copy_from_slice(&['.', '.', '>']);
    }
    grid.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

fn random_game(dice: &mut Dice, seed: u32) -> Game {
    let (players, width, height) = (1 + dice.below(4), 6 + dice.below(6), 6 + dice.below(6));
    let choices = [
        ("walls", &["wrap", "solid"][..]),
        ("collisions", &["own", "all", "none"][..if players == 1 { 3 } else { 2 }]),
        ("beans", &["1", "1", "3", "9"]),
        ("food", &["own", "shared"]),
        ("grows", &["rivals", "eater"]),
        ("growth", &["1", "1", "4", "9"]),
        ("goal", &["0", "0", "3", "20"]),
        ("rubble", &["false", "false", "true"]),
        ("deal", &["free", "fixed"]),
    ];
    let rules = choices.map(|(name, values)| format!("&{name}={}", pick(dice, values))).concat();
    let teams = if players == 4 { pick(dice, &["", "&teams=0,0,1,1"]) } else { "" };
    let board = format!("width={width}&height={height}&players={players}{teams}");
    let mut options: Options = format!("{board}{rules}&reverse=true&seed={seed}").parse().unwrap();
    let (has_map, has_beans) = (dice.below(3) > 0, players == 1 && dice.below(2) == 0);
    loop {
        options.map = has_map.then(|| random_map(dice, has_beans).parse().unwrap());
        match Game::new(options.clone()) {
            Ok(game) => return game,
            Err(error) => assert!(has_map, "{error}"),
        }
    }
}

/// A game under random rules, in which seats change hands and humans steer at random.
fn unruly_game(seed: u32) -> Game {
    let dice = &mut Dice::new(seed, 9);
    let mut game = random_game(dice, seed);
    let players = game.state().snakes.len();
    for _ in 0..12 {
        for seat in 0..players {
            game.set_pilot(seat, Pilot::Human).unwrap();
            if dice.below(4) == 0 {
                game.reverse(seat).unwrap();
            } else if dice.below(4) == 0 {
                game.turn(seat, pick(dice, &Direction::ALL)).unwrap();
            } else {
                game.set_pilot(seat, pick(dice, &pilots())).unwrap();
            }
        }
        game.tick();
        (0..players).for_each(|seat| game.set_pilot(seat, pick(dice, &pilots())).unwrap());
        play(&mut game, dice.below(60) as u32);
    }
    game
}

/// A game under random rules, with one pilot in every seat.
fn game_of(pilot: Pilot, seed: u32) -> Game {
    let mut game = random_game(&mut Dice::new(seed, 9), seed);
    (0..game.state().snakes.len()).for_each(|seat| game.set_pilot(seat, pilot).unwrap());
    game
}

#[test]
fn pilots_take_any_seat_at_any_tick_and_play_the_same_game_again() {
    for seed in 0..400 {
        assert_eq!(unruly_game(seed).replay(), unruly_game(seed).replay(), "seed {seed}");
    }
}

#[test]
fn a_clone_plays_on_as_the_original_does() {
    for pilot in pilots() {
        for seed in 0..20 {
            let mut game = game_of(pilot, seed);
            play(&mut game, seed);
            let mut clone = game.clone();
            assert_eq!(play(&mut clone, 100), play(&mut game, 100), "{pilot}, seed {seed}");
        }
    }
}

#[test]
fn no_game_of_pilots_goes_on_for_ever() {
    for pilot in pilots() {
        for seed in 0..60 {
            let state = play(&mut game_of(pilot, seed), 50_000);
            assert!(state.outcome.is_some(), "{pilot}, seed {seed}: {state:?}");
        }
    }
}

#[test]
fn a_steady_pilot_does_not_crash_while_a_safe_step_is_left() {
    let mut crashes = 0;
    for (pilot, seed) in STEADY.into_iter().flat_map(|it| (0..100).map(move |seed| (it, seed))) {
        let mut game = game_of(pilot, seed);
        let mut before = game.clone();
        while game.tick() {
            before = game.clone();
        }
        if let [SnakeState { alive: false, .. }] = game.state().snakes[..] {
            crashes += 1;
            for direction in Direction::ALL {
                let mut other = before.clone();
                other.set_pilot(0, Pilot::Human).unwrap();
                other.turn(0, direction).unwrap();
                let snake = &play(&mut other, 1).snakes[0];
                // Greedy does not count on its tail moving on.
                let was_tail = before.state().snakes[0].cells.last() == snake.cells.first();
                let is_excused = pilot == Pilot::Greedy && was_tail;
                assert!(!snake.alive || is_excused, "{pilot}, seed {seed}, {direction}");
            }
        }
    }
    assert!(crashes > 20, "only {crashes} crashes were looked at");
}

#[test]
fn every_pilot_eats_in_every_seat_on_the_smallest_and_largest_boards() {
    for pilot in pilots() {
        for (width, height) in [(6, 6), (127, 6), (128, 128)] {
            for rules in ["walls=solid", "collisions=none", "players=2", "players=2&collisions=all"]
            {
                let query = format!("width={width}&height={height}&{rules}");
                let games = (0..GAMES).filter(|&seed| eats_twice(pilot, &query, seed)).count();
                // Even a steady pilot can meet the other snake head on.
                let is_sure = STEADY.contains(&pilot) && !rules.contains("all");
                let least = if is_sure { GAMES } else { GAMES / 3 };
                assert!(games as u32 >= least, "{pilot} ate twice in {games} games of {query}");
            }
        }
    }
}

/// The seed picks the pilot's seat. Any other seat has nobody to steer it, and goes straight on.
fn eats_twice(pilot: Pilot, query: &str, seed: u32) -> bool {
    let mut game = new_game(&format!("{query}&seed={seed}"));
    let seat = seed as usize % game.state().snakes.len();
    game.set_pilot(seat, pilot).unwrap();
    let has_eaten = |game: &Game| game.state().snakes[seat].eaten >= 2;
    while !has_eaten(&game) && game.state().tick < 800 && game.tick() {}
    has_eaten(&game)
}
