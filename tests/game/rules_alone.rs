//! The rules for one snake.

use crosstail::{Cause, Cell, Direction, Game, Outcome, Pilot};

use crate::diagram::{assert_snakes, start};
use crate::script::play;
use crate::{each, new_game};

#[test]
fn a_snake_starts_in_the_middle_and_heads_down() {
    let game = new_game("width=7&height=7");
    assert_snakes(
        &game,
        ". . . . . . .
         . . . v . . .
         . . . v . . .
         . . . A . . .",
    );
    assert_eq!(each(&game, |snake| snake.heading), [Direction::Down]);
}

#[test]
fn the_body_follows_the_head_round_corners() {
    let mut game = start("", "> > > > A .");
    play(&mut game, &["v<v"]);
    assert_snakes(
        &game,
        ". . . > v .
         . . . v < .
         . . . A . .",
    );
}

#[test]
fn eating_keeps_the_tail_in_the_same_tick() {
    let mut game = start("", "> > A a . .");
    game.tick();
    assert_snakes(&game, "> > > A . .");
    assert_eq!(each(&game, |snake| (snake.length, snake.eaten, snake.owed)), [(4, 1, 0)]);
}

#[test]
fn a_wrapping_edge_leads_to_the_other() {
    let mut game = start("walls=wrap", ". . . > > A");
    game.tick();
    assert_snakes(&game, "A . . . > >");
    play(&mut game, &["^"]);
    assert_snakes(
        &game,
        "^ . . . . >
         . . . . . .
         . . . . . .
         . . . . . .
         . . . . . .
         A . . . . .",
    );
}

#[test]
fn each_solid_edge_kills() {
    for script in ["^.", "....", "v....", "v<.."] {
        let mut game = start(
            "walls=solid",
            ". . . . . .
             > > A . . .",
        );
        play(&mut game, &[script]);
        let state = game.state();
        assert_eq!((state.tick as usize, state.outcome), (script.len(), Some(Outcome::Lost)));
        assert_eq!((state.snakes[0].cause, state.winner), (Some(Cause::Wall), None));
    }
}

#[test]
fn its_own_body_kills_and_it_keeps_the_cells_from_before_the_move() {
    let mut game = start(
        "",
        "> > v . . .
         . A < . . .",
    );
    let before = game.state().snakes[0].cells.clone();
    play(&mut game, &["^"]);
    let snake = &game.state().snakes[0];
    assert_eq!((snake.alive, snake.cause, snake.bean), (false, Some(Cause::Itself), None));
    assert_eq!((&snake.cells, snake.heading), (&before, Direction::Up));
}

#[test]
fn a_head_may_enter_the_cell_that_its_tail_leaves() {
    let mut game = start(
        "",
        "> v . . . .
         A < . . . .",
    );
    play(&mut game, &["^"]);
    assert_snakes(
        &game,
        "A v . . . .
         ^ < . . . .",
    );
}

#[test]
fn an_invincible_snake_crosses_itself_and_is_whole_afterwards() {
    let mut game = start(
        "collisions=none",
        ". . . . . .
         > > > v . .
         . . A < . .",
    );
    play(&mut game, &["^"]);
    assert_snakes(
        &game,
        ". . . . . .
         . > # v . .
         . . ^ < . .",
    );
    play(&mut game, &[".>"]);
    assert_snakes(
        &game,
        ". . > A . .
         . . ^ v . .
         . . ^ < . .",
    );
}

#[test]
fn a_solid_edge_kills_even_the_invincible() {
    let mut game = start("collisions=none&walls=solid", ". . . > > A");
    game.tick();
    assert_eq!(each(&game, |snake| snake.cause), [Some(Cause::Wall)]);
}

#[test]
fn an_invincible_snake_coils_over_255_times_and_uncoils() {
    let mut game = new_game("collisions=none&seed=1&pilots=greedy");
    while game.state().snakes[0].length < 1100 {
        (0..500).for_each(|_| assert!(game.tick()));
    }
    game.set_pilot(0, Pilot::Human).unwrap();
    let mut heading = game.state().snakes[0].heading;
    for _ in 0..1200 {
        heading = heading.clockwise();
        game.turn(0, heading).unwrap();
        game.tick();
    }
    let covered = |game: &Game| {
        let cells = (0..32).flat_map(|y| (0..48).map(move |x| Cell::new(x, y)));
        cells.filter(|&cell| game.occupants(cell).unwrap().has_snake(0)).count()
    };
    assert_eq!(covered(&game), 4);
    play(&mut game, &[&".".repeat(1200)]);
    let lap = if matches!(heading, Direction::Left | Direction::Right) { 48 } else { 32 };
    assert_eq!(covered(&game), lap);
}

#[test]
fn filling_the_board_wins() {
    let mut game = start(
        "walls=solid",
        "> > > > > v
         v < < < < <
         > > > > > v
         v < < < < <
         > > > > > v
         a A < < < <",
    );
    assert!(!game.tick());
    let state = game.state();
    assert_eq!((state.outcome, state.winner), (Some(Outcome::Won), None));
    assert_eq!(each(&game, |snake| (snake.alive, snake.length, snake.bean)), [(true, 36, None)]);
}

#[test]
fn after_the_outcome_nothing_changes() {
    let mut game = start("walls=solid&reverse=true", ". . . > > A");
    assert!(!game.tick());
    let (state, replay) = (game.state(), game.replay());
    game.dirty_cells();
    assert_eq!((game.turn(0, Direction::Down), game.reverse(0)), (Ok(false), Ok(false)));
    game.set_pilot(0, Pilot::Greedy).unwrap();
    assert!(!game.tick());
    assert_eq!((game.state(), game.replay(), game.dirty_cells()), (state, replay, vec![]));
}

#[test]
fn a_lone_snake_never_grows_by_stalling() {
    let mut game = start("", "> > A . . .");
    play(&mut game, &[&".".repeat(600)]);
    assert_snakes(&game, "> > A . . .");
}

#[test]
fn the_ramp_follows_the_length_down_to_ten_ms() {
    for (length, interval) in [(2, 98), (3, 97), (89, 11), (90, 10), (120, 10)] {
        let diagram = format!("{}A....", ">".repeat(length - 1));
        assert_eq!(start("speed=ramp", &diagram).state().interval, interval);
        assert_eq!(start("speed=250", &diagram).state().interval, 250);
    }
}
