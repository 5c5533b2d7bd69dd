//! What holds for every pilot. A new one is tested here as soon as it has a name.

use crosstail::internal::engine::Dice;
use crosstail::internal::value::Named;
use crosstail::{Direction, Game, Pilot, State};

use crate::{new_game, play};

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())]
}

/// A game under random rules, in which seats change hands and humans steer at random.
fn unruly_game(seed: u32) -> Game {
    let dice = &mut Dice::new(seed, 9);
    let (players, width, height) = (1 + dice.below(4), 6 + dice.below(6), 6 + dice.below(6));
    let collisions = pick(dice, &["own", "all", "none"][..if players == 1 { 3 } else { 2 }]);
    let walls = pick(dice, &["wrap", "solid"]);
    let teams = if players == 4 { pick(dice, &["", "&teams=0,0,1,1"]) } else { "" };
    let rules = format!("width={width}&height={height}&walls={walls}&collisions={collisions}");
    let mut game = new_game(&format!("{rules}&players={players}{teams}&reverse=true&seed={seed}"));
    for _ in 0..12 {
        for seat in 0..players {
            game.set_pilot(seat, Pilot::Human).unwrap();
            if dice.below(4) == 0 {
                game.reverse(seat).unwrap();
            } else if dice.below(4) == 0 {
                game.turn(seat, pick(dice, &Direction::ALL)).unwrap();
            } else {
                game.set_pilot(seat, pick(dice, &Pilot::VALUES[1..])).unwrap();
            }
        }
        game.tick();
        (0..players)
            .for_each(|seat| game.set_pilot(seat, pick(dice, &Pilot::VALUES[1..])).unwrap());
        play(&mut game, dice.below(60) as u32);
    }
    game
}

#[test]
fn pilots_take_any_seat_at_any_tick_and_play_the_same_game_again() {
    for seed in 0..400 {
        assert_eq!(unruly_game(seed).replay(), unruly_game(seed).replay(), "seed {seed}");
    }
}

#[test]
fn every_pilot_eats_on_the_smallest_and_largest_boards() {
    for pilot in &Pilot::VALUES[1..] {
        for (width, height) in [(6, 6), (127, 6), (128, 128)] {
            for rules in ["walls=solid", "collisions=none", "players=2", "players=2&collisions=all"]
            {
                let eats = |seed| {
                    let mut game =
                        new_game(&format!("width={width}&height={height}&{rules}&seed={seed}"));
                    (0..game.state().snakes.len())
                        .for_each(|it| game.set_pilot(it, *pilot).unwrap());
                    let State { snakes, .. } = play(&mut game, 250);
                    snakes.iter().any(|snake| snake.eaten > 0)
                };
                assert!((0..5).any(eats), "{pilot} on {width}×{height} with {rules}");
            }
        }
    }
}
