use crosstail::Direction::{self, Down, Left, Right, Up};
use crosstail::{Cell, State};

use crate::{diagram, first_snake, new_game};

/// The pilot's description, followed to the letter from what `state()` shows.
fn described_move(state: &State, seat: usize, walls: &str, collisions: &str) -> Direction {
    let snake = &state.snakes[seat];
    let (width, height) = (i32::from(state.width), i32::from(state.height));
    let kills = |cell: Cell| {
        state.snakes.iter().enumerate().any(|(other, it)| {
            let is_rival = collisions == "all" && it.team != snake.team;
            let is_deadly = is_rival || other == seat && collisions != "none";
            is_deadly && it.alive && it.cells.contains(&cell)
        })
    };
    let mut choices = Vec::new();
    for (direction, dx, dy) in [(Right, 1, 0), (Down, 0, 1), (Up, 0, -1), (Left, -1, 0)] {
        let (x, y) = (i32::from(snake.cells[0].x) + dx, i32::from(snake.cells[0].y) + dy);
        let is_wall = walls == "solid" && (x < 0 || y < 0 || x == width || y == height);
        let to = Cell::new(x.rem_euclid(width) as u8, y.rem_euclid(height) as u8);
        if direction != snake.heading.opposite() && !is_wall && !kills(to) {
            let distance = snake.bean.map(|bean| bean.x.abs_diff(to.x) + bean.y.abs_diff(to.y));
            choices.push((distance, direction));
        }
    }
    choices.iter().min_by_key(|(distance, _)| distance).map_or(snake.heading, |choice| choice.1)
}

#[test]
fn it_follows_its_description_move_for_move() {
    let alone = "pilots=greedy";
    let teams = "players=4&teams=0,0,1,1&pilots=greedy,greedy,greedy,greedy";
    let cases = [(alone, "own"), (alone, "none"), (teams, "own"), (teams, "all")];
    for (seats, collisions) in cases {
        for (seed, walls) in (0..20).zip(["solid", "wrap"].into_iter().cycle()) {
            let rules = format!("width=11&height=8&walls={walls}&collisions={collisions}");
            let mut game = new_game(&format!("{rules}&{seats}&seed={seed}"));
            let mut before = game.state();
            while before.outcome.is_none() && before.tick < 1000 {
                game.tick();
                let after = game.state();
                for seat in (0..after.snakes.len()).filter(|&seat| before.snakes[seat].alive) {
                    let described = described_move(&before, seat, walls, collisions);
                    assert_eq!(after.snakes[seat].heading, described, "{rules}: {before:?}");
                }
                before = after;
            }
        }
    }
}

#[test]
fn it_shuns_its_tail_and_goes_straight_when_nothing_is_left() {
    let mut game = diagram::start(
        "walls=solid&pilots=greedy",
        "A < . . . .
         > ^ . . . .",
    );
    game.tick();
    let snake = first_snake(&game);
    assert_eq!((snake.heading, snake.alive), (Left, false));
}
