//! A tick that would kill a lone person waits half a tick more for a key.

use crosstail::Direction::Left;
use crosstail::Game;
use crosstail::internal::app::Screen;

use crate::browser::Tab;

const WALLED: &str = "width=12&height=10&walls=solid&speed=100&seed=1";

/// A game whose next tick, 100 ms from now, is its last.
fn before_the_crash(address: &str) -> Tab {
    let mut whole = Tab::playing(address);
    whole.run_to(Screen::Over);
    let mut tab = Tab::playing(address);
    while tab.tick() + 1 < whole.tick() {
        tab.frame(10.0);
    }
    tab
}

fn ms_to_next_tick(tab: &mut Tab) -> u32 {
    let (tick, mut ms) = (tab.tick(), 0);
    while tab.tick() == tick {
        tab.frame(10.0);
        ms += 10;
    }
    ms
}

#[test]
fn a_crash_comes_half_a_tick_late_and_game_time_does_not_show_it() {
    let mut tab = before_the_crash(WALLED);
    assert_eq!((ms_to_next_tick(&mut tab), tab.screen()), (150, Screen::Over));
    assert_eq!(tab.state().time, 100 * u64::from(tab.tick()));
    assert_eq!(Game::from_replay(&tab.replay(), None).unwrap().state(), tab.state());
}

#[test]
fn a_key_in_that_moment_turns_the_snake_at_once_and_the_next_tick_is_whole() {
    let mut tab = before_the_crash(WALLED);
    (0..13).for_each(|_| tab.frame(10.0));
    tab.key(0, Left);
    assert_eq!((ms_to_next_tick(&mut tab), tab.screen()), (10, Screen::Playing));
    assert_eq!(ms_to_next_tick(&mut tab), 100);
}

#[test]
fn two_people_get_no_such_moment() {
    let mut tab = before_the_crash(&format!("mode=duel&{WALLED}"));
    assert_eq!((ms_to_next_tick(&mut tab), tab.screen()), (100, Screen::Over));
}
