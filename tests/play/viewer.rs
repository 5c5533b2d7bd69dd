//! Watching a replay, scrubbing through it, and playing on from it.

use crosstail::internal::play::Screen;
use crosstail::{Direction, Game, State};
use serde_json::json;

use crate::page::Page;

/// A game of `ticks` ticks of 100 ms, whose state is different at each.
fn replay(ticks: u32) -> String {
    let mut game = Game::new("collisions=none&seed=1&speed=100".parse().unwrap()).unwrap();
    for tick in 0..ticks as usize {
        game.turn(0, [Direction::Right, Direction::Down][tick / 7 % 2]).unwrap();
        game.tick();
    }
    game.replay()
}

fn watching(text: &str) -> Page {
    let mut page = Page::open("");
    page.session.open_replay(text).unwrap();
    page.frame(0.0);
    page
}

fn state_at(text: &str, tick: u32) -> State {
    Game::from_replay(text, Some(tick)).unwrap().state()
}

/// Returns the number of frames that it took.
fn seek(page: &mut Page, tick: u32) -> u32 {
    page.session.viewer.as_mut().unwrap().seek(tick);
    page.run_until(|page| page.view()["target"].is_null())
}

#[test]
fn it_plays_at_the_games_speed_or_a_multiple_and_pauses() {
    let text = replay(100);
    let mut page = watching(&text);
    page.run(1000.0);
    assert_eq!((page.screen(), page.state()), (Screen::Replay, state_at(&text, 10)));
    page.session.stage_mut().set_pace(4.0);
    page.run(1000.0);
    page.session.stage_mut().pause();
    page.run(1000.0);
    assert_eq!((page.tick(), page.is_moving()), (50, false));
}

#[test]
fn it_stops_at_the_end_and_plays_again_from_the_start() {
    let mut page = watching(&replay(5));
    page.run_until(|page| !page.is_moving());
    assert_eq!((page.tick(), page.view()["playing"].take()), (5, json!(false)));
    page.proceed();
    assert_eq!((page.tick(), page.is_moving()), (0, true));
}

#[test]
fn stepping_either_way_needs_no_frame_and_repaints_the_board() {
    let text = replay(100);
    let mut page = watching(&text);
    for tick in [40, 41, 40, 0, 100, 5000] {
        page.session.stage_mut().take_dirty();
        assert_eq!(seek(&mut page, tick), 0);
        assert_eq!(page.state(), state_at(&text, tick));
        assert_eq!(page.session.stage_mut().take_dirty().len(), 48 * 32);
    }
}

#[test]
fn a_long_replay_is_scouted_in_slices_and_then_any_tick_is_at_hand() {
    let text = replay(400_000);
    let mut page = Page::open("");
    page.budget = 4;
    page.session.open_replay(&text).unwrap();
    assert!(seek(&mut page, 399_999) > 10, "no frame may play it all");
    page.run_until(|page| !page.is_moving());
    for tick in [400_000, 1, 200_001, 3999, 4000, 4001, 123_456] {
        assert_eq!(seek(&mut page, tick), 0);
        assert_eq!(page.state(), state_at(&text, tick));
    }
}

#[test]
fn playing_from_here_takes_up_that_tick_and_sets_no_score() {
    let text = replay(100);
    let mut page = watching(&text);
    seek(&mut page, 30);
    page.session.play_from_here();
    assert_eq!((page.screen(), page.state()), (Screen::Paused, state_at(&text, 30)));
    page.proceed();
    page.run_to(Screen::Playing);
    crate::scores::eat_by_hand(&mut page, 8);
    assert_eq!(page.view()["score"], json!(null));
    assert_eq!(state_at(&page.session.stage().replay(), u32::MAX), page.state());
}

#[test]
fn the_game_underneath_waits_and_a_refused_replay_leaves_it_running() {
    let mut page = Page::playing("mode=classic");
    page.run(500.0);
    let before = page.state();
    assert!(page.session.open_replay("nonsense").is_err());
    assert_eq!(page.screen(), Screen::Playing);
    page.session.open_replay(&replay(20)).unwrap();
    page.run(1000.0);
    page.session.close_replay();
    assert_eq!((page.screen(), page.state()), (Screen::Paused, before));
}
