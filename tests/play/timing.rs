//! Frames become ticks at the same speed on every display, and never in a rush.

use crosstail::Direction::{Down, Left};
use crosstail::internal::play::Screen;

use crate::page::Page;

const ENDLESS: &str = "mode=invincible&seed=1";

#[test]
fn the_speed_is_the_same_at_30_60_and_144_hz() {
    for hz in [30.0, 60.0, 144.0] {
        for (speed, ticks) in [(10, 1000), (97, 103), (125, 80), (1000, 10)] {
            let mut page = Page::playing(&format!("{ENDLESS}&speed={speed}"));
            page.period = 1000.0 / hz;
            page.run(10_000.0);
            page.frame(1.0);
            assert_eq!(page.tick(), ticks, "{speed} ms at {hz} Hz");
        }
    }
}

#[test]
fn the_ramp_plays_the_same_game_on_every_display() {
    let states = [30.0, 60.0, 144.0].map(|hz| {
        let mut page = Page::playing(&format!("{ENDLESS}&pilots=greedy"));
        page.period = 1000.0 / hz;
        page.run(60_000.0);
        page.frame(0.5);
        page.state()
    });
    assert!(states[0].interval < 80);
    assert!(states.iter().all(|state| *state == states[0]));
}

#[test]
fn snakes_glide_between_ticks() {
    let mut page = Page::playing(&format!("{ENDLESS}&speed=200"));
    page.run(250.0);
    assert_eq!((page.tick(), page.session.stage().pose().fraction), (1, 0.25));
}

#[test]
fn of_one_late_frame_only_100_ms_is_caught_up() {
    let mut page = Page::playing(&format!("{ENDLESS}&speed=10"));
    page.frame(300.0);
    assert_eq!((page.tick(), page.screen()), (10, Screen::Playing));
}

#[test]
fn frames_that_stop_for_a_second_pause_the_game_where_it_was() {
    let mut page = Page::playing(ENDLESS);
    page.run(500.0);
    let before = page.state();
    page.frame(1000.0);
    assert_eq!((page.screen(), page.state()), (Screen::Paused, before));
}

#[test]
fn a_pause_ends_in_a_countdown_and_its_time_does_not_count() {
    let mut page = Page::playing(&format!("{ENDLESS}&speed=100"));
    page.run(250.0);
    page.session.table.lose_attention();
    assert!(!page.is_moving());
    page.now += 60_000.0;
    page.proceed();
    let mut counted = Vec::new();
    while page.screen() == Screen::Ready {
        counted.push(page.view()["countdown"].take());
        page.frame(10.0);
    }
    counted.dedup();
    assert_eq!(counted, [3, 2, 1]);
    page.run(10.0);
    assert_eq!((page.tick(), page.session.stage().pose().fraction), (2, 0.5));
    assert_eq!(page.event_names(), ["start", "pause", "resume"]);
}

#[test]
fn a_stall_in_a_countdown_pauses_it() {
    let mut page = Page::open("mode=duel");
    page.key(0, Down);
    page.run(100.0);
    page.frame(5000.0);
    assert_eq!((page.screen(), page.tick()), (Screen::Paused, 0));
}

#[test]
fn a_game_without_a_human_starts_itself_ignores_focus_and_needs_no_countdown() {
    let mut page = Page::open(&format!("{ENDLESS}&pilots=greedy"));
    page.session.table.lose_attention();
    page.frame(0.0);
    page.frame(5000.0);
    assert_eq!(page.screen(), Screen::Playing);
    page.session.stage_mut().pause();
    page.proceed();
    assert_eq!(page.screen(), Screen::Playing);
}

#[test]
fn only_a_game_without_a_human_can_be_sped_up() {
    for (pilot, ticks) in [("human", 10), ("greedy", 80)] {
        let mut page = Page::playing(&format!("{ENDLESS}&speed=100&pilots={pilot}"));
        page.session.stage_mut().set_pace(8.0);
        page.run(1000.0);
        assert_eq!(page.tick(), ticks);
    }
}

#[test]
fn a_slow_machine_slows_the_game_and_runs_up_no_debt() {
    let mut page = Page::playing(&format!("{ENDLESS}&speed=10"));
    page.budget = 2;
    (0..10).for_each(|_| page.frame(100.0));
    assert_eq!(page.tick(), 20);
    page.budget = u32::MAX;
    page.frame(10.0);
    assert_eq!(page.tick(), 22);
}

#[test]
fn a_clock_that_goes_back_plays_nothing() {
    let mut page = Page::playing(&format!("{ENDLESS}&speed=100"));
    page.frame(-5000.0);
    page.run(100.0);
    assert_eq!(page.tick(), 1);
}

#[test]
fn no_frame_is_wanted_while_nothing_moves() {
    let mut page = Page::open("mode=solo");
    assert!(!page.is_moving(), "waiting");
    page.key(0, Left);
    assert!(page.is_moving(), "playing");
    page.session.set_menu(true);
    assert!(!page.is_moving(), "in the menu");
    page.proceed();
    page.run_to(Screen::Over);
    page.run(130.0);
    assert!(!page.is_moving(), "over, with the last glide done");
}
