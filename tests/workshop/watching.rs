//! Moving about in a match, and asking why a snake died.

use crosstail::internal::workshop::{Screen, WayOut};
use crosstail::{Direction, Game, Pilot};

use crate::{finish, start};

#[test]
fn the_screen_follows_a_match_that_is_under_way_and_stops_at_its_end() {
    let mut game = start("pilots=greedy&width=8&height=8&speed=100&seed=2");
    let mut screen = Screen::new(&game);
    screen.is_playing = true;
    screen.advance(&game, 50.0);
    assert!(screen.view(&game).is_waiting);
    let ending = finish(&mut game, |_, _| "");
    (0..5).for_each(|_| screen.advance(&game, 100.0));
    assert_eq!(screen.view(&game).tick, 6);
    screen.pace = 1000.0;
    screen.advance(&game, 100.0);
    assert_eq!((screen.view(&game).tick, screen.is_playing), (ending.tick, false));
    for tick in [20, 3, 40] {
        screen.seek(&game, tick);
        let state = Game::from_replay(&game.recording().to_text(), Some(tick)).unwrap().state();
        assert_eq!(screen.take_picture().0.board.snakes()[0].head(), state.snakes[0].cells[0]);
    }
}

#[test]
fn a_snake_that_hit_a_wall_could_have_turned_at_the_last_moment() {
    let mut game = start("pilots=bot&walls=solid&width=9&height=9&seed=1");
    assert_eq!(WayOut::find(&game, 0), None);
    let ending = finish(&mut game, |_, _| "down");
    let way = WayOut::find(&game, 0).unwrap();
    assert_eq!((way.tick, way.played, way.mistake.1), (ending.tick - 1, "down", None));
}

#[test]
fn the_last_chance_is_at_the_mouth_of_a_dead_end() {
    let map = "........./..>....../.....##.#/.....##.#/.....##.#/.....####";
    let mut game = start(&format!("pilots=bot&walls=solid&map={map}&seed=1"));
    let ending = finish(&mut game, |_, tick| if tick < 5 { "right" } else { "down" });
    let way = WayOut::find(&game, 0).unwrap();
    assert_eq!((ending.tick, way.tick, way.played), (9, 5, "down"));
}

#[test]
fn the_move_that_is_shown_does_outlive_the_greedy_pilots_death() {
    for seed in 0..30 {
        let mut game = start(&format!("pilots=greedy&walls=solid&width=14&height=12&seed={seed}"));
        let ending = finish(&mut game, |_, _| "");
        let way = WayOut::find(&game, 0).unwrap();
        let mut retry = Game::from_replay(&game.recording().to_text(), Some(way.tick)).unwrap();
        retry.set_pilot(0, Pilot::Bot).unwrap();
        retry.turn(0, way.better.parse::<Direction>().unwrap()).unwrap();
        retry.tick();
        assert_eq!(retry.state().snakes[0].cells[0], way.path[1]);
        retry.set_pilot(0, Pilot::Careful).unwrap();
        assert!((way.tick..ending.tick + 20).all(|_| retry.tick()), "seed {seed}");
    }
}
