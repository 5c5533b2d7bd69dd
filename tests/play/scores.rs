//! Best scores count only human play, under a name for each rule set.

use crosstail::internal::play::{Screen, Setup};
use crosstail::{Direction, Pilot};
use serde_json::json;

use crate::page::{Page, setup};

pub const ENDLESS: &str = "mode=invincible&seed=1";

/// Steers by keys until the snake has `length` cells.
pub fn eat_by_hand(page: &mut Page, length: usize) {
    while page.state().snakes[0].length < length {
        let (snake, tick) = (page.state().snakes.remove(0), page.tick());
        let is_in_column = snake.bean.unwrap().x == snake.cells[0].x;
        page.key(0, if is_in_column { Direction::Down } else { Direction::Right });
        page.run_until(|page| page.tick() > tick);
    }
}

fn eat_by_pilot(page: &mut Page, length: usize) {
    page.session.table.toggle_autopilot(Pilot::Greedy).unwrap();
    page.run_until(|page| page.state().snakes[0].length == length);
    page.session.table.toggle_autopilot(Pilot::Greedy).unwrap();
}

#[test]
fn the_score_until_a_pilot_takes_over_is_kept_and_nothing_after_it() {
    let mut page = Page::playing(ENDLESS);
    eat_by_hand(&mut page, 5);
    assert_eq!(page.view()["score"], 5);
    eat_by_pilot(&mut page, 7);
    eat_by_hand(&mut page, 9);
    assert_eq!(page.view()["score"], 5);
}

#[test]
fn a_pilot_sent_by_the_host_stops_the_score_too() {
    let mut page = Page::playing(ENDLESS);
    eat_by_hand(&mut page, 4);
    page.ask("set_pilot", json!({"seat": 0, "name": "greedy"})).unwrap();
    page.run_until(|page| page.state().snakes[0].length == 6);
    assert_eq!(page.view()["score"], 4);
}

#[test]
fn a_game_that_a_pilot_began_sets_no_score() {
    let mut page = Page::playing(&format!("{ENDLESS}&pilots=greedy"));
    page.session.table.toggle_autopilot(Pilot::Greedy).unwrap();
    eat_by_hand(&mut page, 5);
    assert_eq!(page.view()["score"], json!(null));
}

#[test]
fn the_next_game_counts_again() {
    let mut page = Page::playing("mode=solo&seed=1");
    eat_by_pilot(&mut page, 5);
    page.run_to(Screen::Over);
    page.run(500.0);
    page.proceed();
    page.run_to(Screen::Over);
    assert_eq!(page.view()["score"], page.state().snakes[0].length);
}

#[test]
fn several_players_or_a_position_set_no_score() {
    let position = json!({"snakes": [[[1, 0], [0, 0]]], "beans": [[2, 0]]});
    for options in [json!({"mode": "duel"}), json!({"position": position})] {
        let mut page = Page::open("");
        page.ask("start", options).unwrap();
        page.run(500.0);
        assert!(page.view()["score"].is_null() && page.view()["scoreKey"].is_null());
    }
}

#[test]
fn a_scores_name_spells_its_rules_and_never_changes() {
    let solo = "rules:width=20&height=16&walls=solid&speed=125";
    for (query, key) in [
        ("mode=classic", "rules:"),
        ("mode=watch&seed=9", "rules:"),
        ("mode=invincible", "rules:collisions=none"),
        ("mode=classic&speed=50&reverse=true", "rules:reverse=true&speed=50"),
        ("mode=solo", solo),
        ("mode=classic&speed=125&walls=solid&height=16&width=20&teams=3", solo),
    ] {
        assert_eq!(setup(query).score_key().as_deref(), Some(key));
    }
}

#[test]
fn the_daily_challenge_lasts_a_utc_day_and_fixes_every_option() {
    const MIDNIGHT: f64 = 1_767_225_600_000.0; // 1 January 2026
    let today = Setup::daily(MIDNIGHT);
    assert_eq!(today, Setup::daily(MIDNIGHT + 86_399_999.0));
    assert_eq!(Setup::daily(MIDNIGHT - 1.0).options.seed, Some(20_453));
    assert_eq!(today.score_key().as_deref(), Some("daily:20454"));
    assert_eq!(Ok(today.options), "width=17&height=17&walls=solid&speed=125&seed=20454".parse());
}
