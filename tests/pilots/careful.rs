use crosstail::{Direction, Outcome};

use crate::{diagram, finish, first_snake, new_game, play};

#[test]
fn it_takes_the_short_way_over_the_edge() {
    let mut game = diagram::start(
        "walls=wrap&pilots=careful",
        ". v . . . . . .
         . A . . . . . a",
    );
    assert_eq!(play(&mut game, 2).snakes[0].eaten, 1);
}

#[test]
fn it_leaves_a_bean_in_a_dead_end_until_there_is_a_way_out() {
    let dead_end = "a . A . . .
                    > > ^ . . .
                    ^ . . . . .
                    ^ < < < < <";
    let mut greedy = diagram::start("walls=solid&pilots=greedy", dead_end);
    assert_eq!(play(&mut greedy, 3).outcome, Some(Outcome::Lost));

    let mut careful = diagram::start("walls=solid&pilots=careful", dead_end);
    assert_eq!(play(&mut careful, 1).snakes[0].heading, Direction::Right);
    let snake = &play(&mut careful, 30).snakes[0];
    assert!(snake.alive && snake.eaten > 0, "{snake:?}");
}

#[test]
fn it_follows_its_tail_when_nothing_else_is_left() {
    let mut game = diagram::start(
        "walls=solid&pilots=careful",
        "A < . . . .
         > ^ . . . .",
    );
    game.tick();
    let snake = first_snake(&game);
    assert_eq!((snake.heading, snake.alive), (Direction::Down, true));
}

#[test]
fn it_keeps_out_of_a_cell_that_a_rival_could_enter_too() {
    let mut game = diagram::start(
        "walls=solid&collisions=all&pilots=careful,human",
        ". . . . . . .
         . > A a B < .",
    );
    let state = play(&mut game, 1);
    assert!(state.snakes.iter().all(|snake| snake.alive), "{state:?}");
}

#[test]
fn alone_it_grows_long_and_does_not_circle_for_ever() {
    let length = |seed| {
        let query = format!("width=10&height=10&walls=solid&pilots=careful&seed={seed}");
        finish(&mut new_game(&query)).snakes[0].cells.len()
    };
    assert!((0..20).map(length).sum::<usize>() > 20 * 60);
}
