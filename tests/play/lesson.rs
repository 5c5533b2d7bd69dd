//! The duel's lesson shows its three rules, and nothing else.

use crosstail::Cell;
use serde_json::json;

use crate::page::Page;

fn lesson() -> Page {
    let mut page = Page::open("mode=duel");
    page.session.open_lesson().unwrap();
    page
}

#[test]
fn one_bean_is_eaten_and_then_the_rival_dies_within_a_few_seconds() {
    let mut page = lesson();
    let frames = page.run_until(|page| !page.is_moving());
    assert!(f64::from(frames) * page.period < 7000.0);
    let story: Vec<_> = page
        .events()
        .iter()
        .map(|it| json!([it["event"], it["data"]["tick"], it["data"]["seat"], it["data"]["cause"]]))
        .collect();
    let expected = json!([["eat", 4, 0, null], ["death", 18, 1, "self"], ["over", 18, null, null]]);
    assert_eq!(json!(story), expected);
    let state = page.state();
    assert_eq!((state.winner, state.snakes[0].length, state.snakes[1].length), (Some(0), 4, 6));
}

#[test]
fn the_snakes_cross_midway_and_neither_runs_over_a_bean() {
    let mut page = lesson();
    let mut crossing_ticks = Vec::new();
    for tick in 1..18 {
        page.run_until(|page| page.tick() == tick);
        let snakes = page.state().snakes;
        let is_under = |seat: usize, cell: &Cell| snakes[seat].cells.contains(cell);
        if snakes[0].cells.iter().any(|cell| is_under(1, cell)) {
            crossing_ticks.push(tick);
        }
        for bean in snakes.iter().map(|snake| snake.bean.unwrap()) {
            assert!(!is_under(0, &bean) && !is_under(1, &bean), "tick {tick}");
        }
    }
    assert_eq!(crossing_ticks, [11, 12, 13, 14]);
}
