//! The rules for several snakes.

use crosstail::Cause::{Itself, Rival, Wall};
use crosstail::{Cell, Game, Outcome};

use crate::diagram::{assert_snakes, start};
use crate::script::play;
use crate::{each, new_game};

fn result(game: &Game) -> (Option<Outcome>, Option<u8>) {
    (game.state().outcome, game.state().winner)
}

#[test]
fn four_snakes_start_in_columns_of_their_own() {
    assert_snakes(
        &new_game("players=4&width=9&height=7"),
        ". v . . . v . . .
         . v . . . v . . .
         . A . . . C . . .
         . . . . . . . . .
         . . . B . . . D .
         . . . ^ . . . ^ .
         . . . ^ . . . ^ .",
    );
}

#[test]
fn on_every_board_the_start_is_symmetric_and_nobody_heads_into_another() {
    let sides = [6, 7, 8, 9, 13, 24, 127, 128];
    for (players, width, height) in (2..=4).flat_map(|players| {
        sides.into_iter().flat_map(move |width| sides.map(|height| (players, width, height)))
    }) {
        let query = format!("players={players}&width={width}&height={height}&collisions=all");
        let snakes = each(&new_game(&query), |snake| snake.cells);
        assert!(snakes.windows(2).all(|pair| pair[0][0].x < pair[1][0].x), "{query}");
        // An even number is the same after a half turn; three are mirrored about the middle one.
        let image = |&Cell { x, y }: &Cell| {
            Cell::new(width - 1 - x, if players == 3 { y } else { height - 1 - y })
        };
        for seat in 0..players / 2 {
            let turned: Vec<_> = snakes[seat].iter().map(image).collect();
            assert_eq!(turned, snakes[players - 1 - seat], "{query}");
        }
    }
}

#[test]
fn eating_lengthens_the_opponent_from_the_next_tick() {
    let mut game = start(
        "",
        "> A a . . .
         > B . . . .",
    );
    game.tick();
    assert_snakes(
        &game,
        ". > A . . .
         . > B . . .",
    );
    assert_eq!(each(&game, |snake| (snake.eaten, snake.owed)), [(1, 0), (0, 1)]);
    game.tick();
    assert_snakes(
        &game,
        ". . > A . .
         . > > B . .",
    );
}

#[test]
fn each_bean_lengthens_every_rival_and_no_team_mate() {
    let mut game = start(
        "teams=0,0,1,2",
        "> A a . . .
         > B b . . .
         > C c . . .
         > D . . . .",
    );
    game.tick();
    assert_eq!(each(&game, |snake| snake.owed), [1, 1, 2, 3]);
}

#[test]
fn another_snakes_bean_is_neither_food_nor_obstacle() {
    let mut game = start(
        "collisions=all",
        "> A b . . .
         > B . . . .",
    );
    game.tick();
    assert_eq!(game.occupants(Cell::new(2, 0)).unwrap().bits(), 0b0010_0001);
    play(&mut game, &[".."]);
    assert_eq!(each(&game, |snake| (snake.alive, snake.eaten, snake.length)), [(true, 0, 2); 2]);
    assert_eq!(game.state().snakes[1].bean, Some(Cell::new(2, 0)));
}

#[test]
fn snakes_pass_through_each_other() {
    let mut game = start("", "> > A . B < <");
    play(&mut game, &[".."]);
    assert_snakes(&game, ". . # # # . .");
    play(&mut game, &[".."]);
    assert_snakes(&game, "B < < . > > A");
}

#[test]
fn with_lethal_contact_heads_that_meet_or_swap_draw() {
    for diagram in ["> A . B < .", "> B . A < .", "> A B < . ."] {
        let mut game = start("collisions=all", diagram);
        game.tick();
        assert_eq!(each(&game, |snake| snake.cause), [Some(Rival); 2], "{diagram}");
        assert_eq!(result(&game), (Some(Outcome::Draw), None));
    }
}

#[test]
fn a_side_hit_kills_only_the_one_who_hit_whatever_its_seat() {
    let diagram = "> > > X . .
                   . . Y . . .
                   . . ^ . . .";
    for (hit, hitter, winner) in [("A", "B", 0), ("B", "A", 1)] {
        let mut game = start("collisions=all", &diagram.replace('X', hit).replace('Y', hitter));
        game.tick();
        assert_eq!(result(&game), (Some(Outcome::Won), Some(winner)));
        assert_snakes(&game, &format!(". > > > {hit} ."));
    }
}

#[test]
fn a_head_may_enter_the_cell_that_a_rivals_tail_leaves() {
    let mut game = start("collisions=all", "> A > B . .");
    game.tick();
    assert_snakes(&game, ". > A > B .");
}

#[test]
fn a_tail_that_is_owed_growth_stays_and_kills() {
    let mut game = start("collisions=all", "> A > B . . . . > C c .");
    play(&mut game, &[".."]);
    assert_eq!(each(&game, |snake| snake.cause), [Some(Rival), None, None]);
}

#[test]
fn team_mates_pass_through_each_other_even_with_lethal_contact() {
    let mut game = start("collisions=all&teams=0,0,1", "> A . B < . > C .");
    game.tick();
    assert_snakes(&game, ". > # < . . . > C");
}

#[test]
fn a_snake_that_dies_still_kills_in_that_tick_and_blocks_nothing_afterwards() {
    let mut game = start(
        "collisions=all&walls=solid",
        ". > > > > A
         . . . . B .
         . . C . ^ .
         . . ^ . > D",
    );
    play(&mut game, &["", "", "", "v"]);
    assert_eq!(each(&game, |snake| snake.cause), [Some(Wall), Some(Rival), None, None]);
    assert_eq!(each(&game, |snake| snake.bean.is_some()), [false, false, true, true]);
    play(&mut game, &["", "", ".", "<"]);
    assert_snakes(
        &game,
        ". . C . . .
         . . ^ . . .
         . . . . . .
         . . . . . .
         . . . . D <",
    );
}

#[test]
fn its_own_body_is_the_cause_before_a_rivals() {
    let mut game = start(
        "collisions=all",
        ". v . . . .
         . B . . . .
         > > v . . .
         . A < . . .",
    );
    play(&mut game, &["^"]);
    assert_eq!(each(&game, |snake| snake.cause), [Some(Itself), Some(Rival)]);
}

#[test]
fn a_snake_eats_even_as_it_dies() {
    let mut game = start("collisions=all", "> A a B < . > C . .");
    game.tick();
    let facts = each(&game, |snake| (snake.alive, snake.eaten, snake.owed));
    assert_eq!(facts, [(false, 1, 0), (false, 0, 0), (true, 0, 1)]);
}

#[test]
fn the_last_team_alive_wins_whatever_was_eaten() {
    let mut game = start(
        "walls=solid&teams=7,3,3",
        ". . > A a .
         . . . . > B
         > C . . . .",
    );
    assert!(game.tick(), "a team lives while one of its snakes does");
    play(&mut game, &[".."]);
    assert_eq!(result(&game), (Some(Outcome::Won), Some(3)));
}

#[test]
fn stalling_snakes_are_owed_a_cell_on_the_500th_hungry_tick_and_every_10th_after() {
    let mut game = start("", "> A . . . . . . > B . . . . . .");
    let mut owed_on = Vec::new();
    for tick in 1..=525 {
        game.tick();
        if each(&game, |snake| snake.owed) == [1, 1] {
            owed_on.push(tick);
        }
    }
    assert_eq!(owed_on, [500, 510, 520]);
    assert_eq!(each(&game, |snake| snake.length), [5, 5]);
}

#[test]
fn any_meal_starts_the_stall_count_again() {
    let mut game = start(
        "",
        "> A . . . . . . > B . . . . . .
         . a . . . . . . . . . . . . . .",
    );
    play(&mut game, &[&format!("{}v>", ".".repeat(496))]);
    play(&mut game, &[&".".repeat(30)]);
    assert_eq!(each(&game, |snake| (snake.eaten, snake.length)), [(1, 2), (0, 3)]);
}

#[test]
fn the_ramp_follows_the_longest_living_snake() {
    let mut game = start(
        "walls=solid",
        "> > > > > A
         > > B . . .
         > C . . . .",
    );
    assert_eq!(game.state().interval, 94);
    game.tick();
    assert_eq!(game.state().interval, 97);
}
