//! The duel's lesson shows its rules, and nothing else.

use crosstail::internal::app::{Action, Scene, Screen};
use crosstail::{Cell, Direction, Game, State};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};

/// The lesson's game after each of its ticks, from the start.
fn states() -> Vec<State> {
    let mut tab = Tab::open("mode=duel");
    let recording = tab.session.lesson_mut().unwrap().recording();
    let at = |tick| Game::from_replay(&recording.to_text(), Some(tick)).unwrap().state();
    (0..=recording.ticks()).map(at).collect()
}

#[test]
fn one_bean_is_eaten_and_then_the_rival_dies_within_a_few_seconds() {
    let mut tab = Tab::open("mode=duel");
    let frames = tab.run_until(|tab| !tab.session.is_moving());
    assert!(f64::from(frames) * tab.period < 7000.0);
    let cues = tab.take("lessonCue");
    let story: Vec<_> = cues.iter().map(|it| [&it["cue"]["kind"], &it["cue"]["seat"]]).collect();
    let expected = json!([["eat", 0], ["feed", 1], ["bean-moved", 1], ["death", 1], ["win", 0]]);
    assert_eq!(json!(story), expected);

    let states = states();
    assert_eq!(states.iter().position(|state| state.snakes[0].eaten == 1), Some(4));
    let end = states.last().unwrap();
    assert_eq!((end.tick, json!(end.snakes[1].cause)), (18, json!("self")));
    assert_eq!((end.winner, end.snakes[0].length, end.snakes[1].length), (Some(0), 4, 6));
}

#[test]
fn the_meal_moves_the_rivals_bean_while_the_words_say_so() {
    let states = states();
    assert_ne!(states[3].snakes[1].bean, states[4].snakes[1].bean);
    let (mut tab, mut steps) = (Tab::open("mode=duel"), Vec::new());
    while tab.session.is_moving() {
        steps.push(tab.see("/lesson"));
        tab.frame(50.0);
    }
    steps.dedup();
    assert_eq!(steps, ["eat", "move", "cross", "crash"]);
}

#[test]
fn the_snakes_cross_midway_and_neither_runs_over_a_bean() {
    let mut crossing_ticks = Vec::new();
    for State { tick, snakes, .. } in &states()[1..18] {
        let is_under = |seat: usize, cell: &Cell| snakes[seat].cells.contains(cell);
        if snakes[0].cells.iter().any(|cell| is_under(1, cell)) {
            crossing_ticks.push(*tick);
        }
        for bean in snakes.iter().map(|snake| snake.bean.unwrap()) {
            assert!(!is_under(0, &bean) && !is_under(1, &bean), "tick {tick}");
        }
    }
    assert_eq!(crossing_ticks, [11, 12, 13, 14]);
}

#[test]
fn it_is_shown_until_it_is_closed_or_skipped_and_only_for_the_rules_that_it_explains() {
    let skip = |tab: &mut Tab| tab.key(0, Direction::Down);
    let close = |tab: &mut Tab| tab.act(Action::EndLesson);
    for end in [skip, close] {
        let browser = Browser::new();
        assert_eq!(browser.open("mode=melee").see("/lesson"), Json::Null);
        let mut tab = browser.open("mode=blitz");
        tab.reload();
        assert_eq!(tab.see("/lesson"), "eat");
        end(&mut tab);
        assert_eq!((tab.see("/lesson"), tab.screen()), (Json::Null, Screen::Ready));
        assert_eq!(browser.open("mode=duel").see("/lesson"), Json::Null);
    }
}
