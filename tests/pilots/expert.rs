use crosstail::{Cell, Game, Options, Outcome, Pilot, Position};

use crate::{diagram, finish, first_snake, new_game, play};

/// The steps that it took.
#[track_caller]
fn assert_fills(query: &str) -> u32 {
    let state = finish(&mut new_game(&format!("pilots=expert&{query}")));
    assert_eq!(state.outcome, Some(Outcome::Won), "{query}");
    state.tick
}

fn fills_every_small_board(walls: &str) {
    for width in 6..=13 {
        for height in 6..=13 {
            for seed in 0..3 {
                assert_fills(&format!("width={width}&height={height}&walls={walls}&seed={seed}"));
            }
        }
    }
}

#[test]
fn it_fills_every_solid_board_from_6_to_13() {
    fills_every_small_board("solid");
}

#[test]
fn it_fills_every_wrapping_board_from_6_to_13() {
    fills_every_small_board("wrap");
}

#[test]
fn it_fills_two_odd_sides_wherever_the_last_beans_fall() {
    for seed in 0..200 {
        assert_fills(&format!("width=7&height=7&walls=solid&seed={seed}"));
    }
}

#[test]
fn it_fills_the_longest_boards() {
    assert_fills("width=128&height=6&walls=wrap&seed=1");
    assert_fills("width=7&height=127&walls=solid&seed=1");
}

#[test]
fn it_fills_the_board_under_the_other_rules() {
    for rules in ["collisions=none", "collisions=all", "reverse=true"] {
        assert_fills(&format!("width=9&height=8&seed=1&{rules}"));
    }
}

#[test]
fn it_takes_fewer_steps_than_the_published_programs() {
    for (side, games, limit) in [(10, 50, 940), (30, 2, 37_000)] {
        let board = format!("width={side}&height={side}&walls=solid");
        let total: u32 = (0..games).map(|seed| assert_fills(&format!("{board}&seed={seed}"))).sum();
        assert!(total / games < limit, "{} steps on {board}", total / games);
    }
}

#[test]
fn a_search_that_lasts_several_ticks_still_heads_for_the_bean() {
    let state = play(&mut new_game("width=128&height=128&walls=solid&pilots=expert&seed=1"), 2400);
    // Two cells of this board are 85 steps apart on average.
    assert!(state.snakes[0].alive && state.snakes[0].eaten >= 20, "{state:?}");
}

#[test]
fn it_takes_over_from_careful_at_any_tick() {
    for board in ["width=12&height=10&walls=solid", "width=10&height=10", "width=9&height=11"] {
        for seed in 0..30 {
            let mut game = new_game(&format!("{board}&pilots=careful&seed={seed}"));
            play(&mut game, 11 * seed);
            game.set_pilot(0, Pilot::Expert).unwrap();
            assert_eq!(finish(&mut game).outcome, Some(Outcome::Won), "{board}, seed {seed}");
        }
    }
}

#[test]
fn it_takes_over_a_body_that_fits_no_streets() {
    let mut game = diagram::start(
        "walls=solid&pilots=expert",
        "> > > > > v . .
         . v < < . v . .
         . v . ^ < < . .
         . > > > A . . .
         . . . . . . . a
         . . . . . . . .",
    );
    assert_eq!(first_snake(&game).cells.len(), 18);
    assert_eq!(finish(&mut game).outcome, Some(Outcome::Won));
}

#[test]
fn it_does_not_turn_a_snake_of_two_cells_back_on_itself() {
    for (head, neck) in [((0, 0), (1, 0)), ((1, 0), (0, 0)), ((6, 6), (6, 5)), ((0, 3), (6, 3))] {
        let mut options: Options = "width=7&height=7&pilots=expert&seed=1".parse().unwrap();
        let snake = [head, neck].map(|(x, y)| Cell::new(x, y)).to_vec();
        options.position = Some(Position::new(vec![snake], vec![Cell::new(2, 0)]));
        assert_eq!(finish(&mut Game::new(options).unwrap()).outcome, Some(Outcome::Won));
    }
}

#[test]
fn growth_in_a_duel_kills_it_only_when_its_streets_are_full() {
    for (width, height) in [(8, 8), (8, 7), (7, 9), (10, 6)] {
        for walls in ["solid", "wrap"] {
            for seed in 0..10 {
                let query = format!("width={width}&height={height}&walls={walls}&seed={seed}");
                let mut game = new_game(&format!("{query}&players=2&pilots=expert,expert"));
                for snake in finish(&mut game).snakes.iter().filter(|snake| !snake.alive) {
                    assert!(snake.cells.len() >= width * height / 2 * 2, "{query}: {snake:?}");
                }
            }
        }
    }
}
