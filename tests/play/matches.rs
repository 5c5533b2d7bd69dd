//! Rounds, and the matches that they add up to.

use crosstail::Direction::{Left, Right};
use crosstail::internal::play::Screen;
use serde_json::{Value as Json, json};

use crate::page::{Page, setup};

/// Plays a round in which `losers` steer into the nearer side, and returns the wins.
pub fn play_round(page: &mut Page, losers: &[usize]) -> Json {
    page.run(500.0);
    page.proceed();
    let seats = page.state().snakes.len();
    for &seat in losers {
        page.key(seat, if 2 * seat < seats { Left } else { Right });
    }
    page.run_to(Screen::Over);
    page.view()["wins"].take()
}

#[test]
fn the_first_to_two_rounds_takes_the_match_and_one_key_starts_another() {
    let mut page = Page::with(setup("mode=duel&seed=1"), 2);
    assert_eq!(play_round(&mut page, &[0]), json!([0, 1, 0, 0]));
    assert_eq!(play_round(&mut page, &[1]), json!([1, 1, 0, 0]));
    assert_eq!(page.view()["decided"], false);
    assert_eq!(play_round(&mut page, &[0]), json!([1, 2, 0, 0]));
    assert_eq!(page.view()["decided"], true);
    assert_eq!(play_round(&mut page, &[1]), json!([1, 0, 0, 0]));
}

#[test]
fn a_draw_is_nobodys_round() {
    let mut page = Page::with(setup("mode=duel&seed=1"), 1);
    assert_eq!(play_round(&mut page, &[0, 1]), json!([0, 0, 0, 0]));
    assert_eq!(page.view()["decided"], false);
}

#[test]
fn a_dead_snake_shares_its_teams_round() {
    let mut page = Page::with(setup("mode=teams&seed=1"), 3);
    assert_eq!(play_round(&mut page, &[0, 2, 3]), json!([1, 1, 0, 0]));
}

#[test]
fn each_round_draws_a_seed_unless_one_was_given() {
    let seeds = |query| {
        let mut page = Page::with(setup(query), 9);
        [(); 3].map(|()| {
            play_round(&mut page, &[0]);
            page.state().seed
        })
    };
    assert_eq!(seeds("mode=duel&seed=5"), [5; 3]);
    let [first, second, third] = seeds("mode=duel");
    assert!(first != second || second != third);
}
