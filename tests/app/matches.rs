//! Rounds, and the matches that they add up to.

use serde_json::json;

use crate::browser::Browser;

#[test]
fn the_first_to_two_rounds_takes_the_match_and_one_key_starts_another() {
    let mut tab = Browser::taught().open("mode=duel&seed=1&rounds=2");
    assert_eq!(tab.play_round(&[0]), json!([0, 1]));
    assert_eq!(tab.play_round(&[1]), json!([1, 1]));
    assert_eq!(tab.host_state()["match"]["winner"], json!(null));
    assert_eq!(tab.play_round(&[0]), json!([1, 2]));
    assert_eq!(tab.host_state()["match"]["winner"], 1);
    assert_eq!(tab.play_round(&[1]), json!([1, 0]));
}

#[test]
fn a_draw_is_nobodys_round() {
    let mut tab = Browser::taught().open("mode=duel&seed=1&rounds=1");
    assert_eq!(tab.play_round(&[0, 1]), json!([0, 0]));
    assert_eq!(tab.host_state()["match"]["winner"], json!(null));
}

#[test]
fn a_dead_snake_shares_its_teams_round() {
    let mut tab = Browser::taught().open("mode=teams&seed=1");
    assert_eq!(tab.play_round(&[0, 2, 3]), json!([1, 1, 0, 0]));
}

#[test]
fn each_round_draws_a_seed_unless_one_was_given() {
    let seeds = |query| {
        let mut tab = Browser::taught().open(&format!("{query}&rounds=9"));
        [(); 3].map(|()| {
            tab.play_round(&[0]);
            tab.state().seed
        })
    };
    assert_eq!(seeds("mode=duel&seed=5"), [5; 3]);
    let [first, second, third] = seeds("mode=duel");
    assert!(first != second || second != third);
}
