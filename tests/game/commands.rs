//! Queued turns, reversing, and who may give them.

use crosstail::Direction::{self, Down, Left, Right, Up};
use crosstail::{Cause, Cell, Game, Pilot};

use crate::diagram::{assert_snakes, start};
use crate::script::play;
use crate::{each, new_game};

fn turns<const N: usize>(game: &mut Game, directions: [Direction; N]) -> [bool; N] {
    directions.map(|direction| game.turn(0, direction).unwrap())
}

#[test]
fn two_quick_keys_make_a_u_turn_over_two_ticks() {
    let mut game = start("", "> > > > A .");
    assert_eq!(turns(&mut game, [Down, Left]), [true, true]);
    play(&mut game, &[".."]);
    assert_snakes(
        &game,
        ". . > > v .
         . . . A < .",
    );
}

#[test]
fn two_quick_keys_make_a_sidestep() {
    let mut game = start("", "> > > > A .");
    assert_eq!(turns(&mut game, [Down, Right]), [true, true]);
    play(&mut game, &[".."]);
    assert_snakes(
        &game,
        ". . > > v .
         . . . . > A",
    );
}

#[test]
fn a_turn_along_the_last_waiting_heading_is_refused_and_takes_no_place() {
    let mut game = start("", "> > A . . .");
    assert_eq!(turns(&mut game, [Right, Left]), [false, false]);
    assert_eq!(turns(&mut game, [Down, Down, Up, Left]), [true, false, false, true]);
    play(&mut game, &[".."]);
    assert_eq!(each(&game, |snake| snake.heading), [Left]);
}

#[test]
fn three_commands_can_wait() {
    let mut game = start("", "> > A . . .");
    assert_eq!(turns(&mut game, [Down, Right, Down, Left]), [true, true, true, false]);
    game.tick();
    assert_eq!(turns(&mut game, [Left]), [true]);
}

#[test]
fn reversing_needs_its_option() {
    assert_eq!(start("", "> > A . . .").reverse(0), Ok(false));
}

#[test]
fn a_reversed_snake_heads_away_from_its_new_neck() {
    let mut game = start(
        "reverse=true",
        ". > > A . .
         . ^ . . . .",
    );
    play(&mut game, &["R"]);
    assert_snakes(
        &game,
        ". v < . . .
         . v . . . .
         . A . . . .",
    );
}

#[test]
fn reversing_drops_the_waiting_turns_and_waits_only_once() {
    let mut game = start("reverse=true", ". . > > A .");
    turns(&mut game, [Down, Right, Down]);
    assert_eq!((game.reverse(0), game.reverse(0)), (Ok(true), Ok(false)));
    assert_eq!(turns(&mut game, [Left, Right, Down]), [false, false, true]);
    assert_eq!(game.reverse(0), Ok(false));
    play(&mut game, &[".."]);
    assert_snakes(
        &game,
        ". v < . . .
         . A . . . .",
    );
}

#[test]
fn a_snake_that_dies_reversing_reports_its_cells_reversed() {
    let mut game = start("reverse=true&walls=solid", "> > A . . .");
    play(&mut game, &["R"]);
    let snake = &game.state().snakes[0];
    assert_eq!((snake.cause, snake.heading), (Some(Cause::Wall), Left));
    assert_eq!(snake.cells, [0, 1, 2].map(|x| Cell::new(x, 0)));
}

#[test]
fn a_dead_snake_takes_no_command() {
    let mut game = start("reverse=true&walls=solid", "> B . > C . > A");
    assert!(game.tick());
    assert_eq!((game.turn(0, Down), game.reverse(0)), (Ok(false), Ok(false)));
}

#[test]
fn a_pilot_takes_the_seat_from_the_keys_and_gives_it_back() {
    let mut game = start("", "> > A . . a");
    turns(&mut game, [Down]);
    game.set_pilot(0, Pilot::Greedy).unwrap();
    assert_eq!(turns(&mut game, [Up]), [false]);
    game.tick();
    assert_snakes(&game, ". > > A . .");
    game.set_pilot(0, Pilot::Human).unwrap();
    assert_eq!(turns(&mut game, [Down]), [true]);
}

#[test]
fn a_wrong_seat_or_cell_is_named_and_the_game_stays_usable() {
    let mut game = new_game("players=2&width=10&height=8");
    let before = game.state();
    let errors =
        [game.turn(2, Up).err(), game.reverse(9).err(), game.set_pilot(4, Pilot::Greedy).err()];
    for error in errors {
        assert_eq!(error.unwrap().to_string(), "seat must be a whole number from 0 to 1");
    }
    for cell in [Cell::new(10, 0), Cell::new(0, 8), Cell::new(255, 255)] {
        let error = game.occupants(cell).unwrap_err();
        assert_eq!(error.to_string(), "cell must be on the board of 10 by 8");
    }
    assert_eq!(game.state(), before);
    assert!(game.tick());
}
