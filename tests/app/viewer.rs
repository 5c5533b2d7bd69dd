//! Watching a replay, scrubbing through it, and playing on from it.

use crosstail::internal::app::{Action, ReplayAction, Screen};
use crosstail::{Direction, Game, State};
use serde_json::json;

use crate::browser::Tab;

/// A game of `ticks` ticks of 100 ms, whose state is different at each.
pub fn replay(ticks: u32) -> String {
    let mut game = Game::new("collisions=none&seed=1&speed=100".parse().unwrap()).unwrap();
    for tick in 0..ticks as usize {
        game.turn(0, [Direction::Right, Direction::Down][tick / 7 % 2]).unwrap();
        game.tick();
    }
    game.replay()
}

fn watching(text: &str) -> Tab {
    let mut tab = Tab::open(&format!("#replay={text}"));
    tab.frame(0.0);
    tab
}

fn state_at(text: &str, tick: u32) -> State {
    Game::from_replay(text, Some(tick)).unwrap().state()
}

/// Returns the number of frames that it took.
fn seek(tab: &mut Tab, tick: u32) -> u32 {
    tab.act(ReplayAction::Seek(tick));
    tab.run_until(|tab| tab.see("/scene/replay/position") == tab.tick())
}

#[test]
fn it_plays_at_the_games_speed_or_a_multiple_and_pauses() {
    let text = replay(100);
    let mut tab = watching(&text);
    tab.run(1000.0);
    assert_eq!((tab.screen(), tab.state()), (Screen::Replay, state_at(&text, 10)));
    tab.act(Action::Pace(4.0));
    tab.run(1000.0);
    tab.pause();
    tab.run(1000.0);
    assert_eq!((tab.tick(), tab.session.is_moving()), (50, false));
}

#[test]
fn it_stops_at_the_end_and_plays_again_from_the_start() {
    let mut tab = watching(&replay(5));
    tab.run_until(|tab| !tab.session.is_moving());
    assert_eq!((tab.tick(), tab.see("/isRunning")), (5, json!(false)));
    tab.proceed();
    assert_eq!((tab.tick(), tab.session.is_moving()), (0, true));
}

#[test]
fn stepping_either_way_needs_no_frame_and_repaints_the_board() {
    let text = replay(100);
    let mut tab = watching(&text);
    for tick in [40, 41, 40, 0, 100, 5000] {
        tab.session.take_dirty();
        assert_eq!(seek(&mut tab, tick), 0);
        assert_eq!(tab.state(), state_at(&text, tick));
        assert_eq!(tab.session.take_dirty().unwrap().len(), 48 * 32);
    }
}

#[test]
fn a_long_replay_is_scouted_in_slices_and_then_any_tick_is_at_hand() {
    let text = replay(400_000);
    let mut tab = Tab::open("");
    tab.budget = 4;
    tab.act(Action::OpenText(text.clone()));
    assert!(seek(&mut tab, 399_999) > 10, "no frame may play it all");
    tab.run_until(|tab| !tab.session.is_moving());
    for tick in [400_000, 1, 200_001, 3999, 4000, 4001, 123_456] {
        assert_eq!(seek(&mut tab, tick), 0);
        assert_eq!(tab.state(), state_at(&text, tick));
    }
}

#[test]
fn playing_from_here_takes_up_that_tick_and_sets_no_score() {
    let text = replay(100);
    let mut tab = watching(&text);
    seek(&mut tab, 30);
    tab.act(ReplayAction::PlayFromHere);
    let mut state = state_at(&text, 30);
    state.eased = true;
    assert_eq!((tab.screen(), tab.state()), (Screen::Paused, state));
    tab.proceed();
    tab.run_to(Screen::Playing);
    tab.eat_by_hand(8);
    assert_eq!(tab.game("score"), json!(null));
    assert_eq!(state_at(&tab.replay(), u32::MAX).snakes[0].length, 8);
}

#[test]
fn the_game_underneath_waits_and_a_refused_replay_leaves_it_running() {
    let mut tab = Tab::playing("mode=classic");
    tab.run(500.0);
    let before = tab.state();
    tab.act(Action::OpenText("nonsense".into()));
    assert_eq!(tab.errors(), ["replay"]);
    assert_eq!(tab.screen(), Screen::Playing);
    tab.act(Action::OpenText(replay(20)));
    tab.run(1000.0);
    tab.act(ReplayAction::Close);
    assert_eq!((tab.screen(), tab.state()), (Screen::Paused, before));
}
