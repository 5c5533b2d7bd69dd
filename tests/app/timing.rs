//! Frames become ticks at the same speed on every display, and never in a rush.

use crosstail::Direction::{Down, Left};
use crosstail::internal::app::{Action, MenuAction, Page, Screen};

use crate::browser::Tab;
use crate::player::ENDLESS;

#[test]
fn the_speed_is_the_same_at_30_60_and_144_hz() {
    for hz in [30.0, 60.0, 144.0] {
        for (speed, ticks) in [(10, 1000), (97, 103), (125, 80), (1000, 10)] {
            let mut tab = Tab::playing(&format!("{ENDLESS}&speed={speed}"));
            tab.period = 1000.0 / hz;
            tab.run(10_000.0);
            tab.frame(1.0);
            assert_eq!(tab.tick(), ticks, "{speed} ms at {hz} Hz");
        }
    }
}

#[test]
fn the_ramp_plays_the_same_game_on_every_display() {
    let states = [30.0, 60.0, 144.0].map(|hz| {
        let mut tab = Tab::playing(&format!("{ENDLESS}&pilots=greedy"));
        tab.period = 1000.0 / hz;
        tab.run(60_000.0);
        tab.frame(0.5);
        tab.state()
    });
    assert!(states[0].interval < 80);
    assert!(states.iter().all(|state| *state == states[0]));
}

#[test]
fn snakes_glide_between_ticks() {
    let mut tab = Tab::playing(&format!("{ENDLESS}&speed=200"));
    tab.run(250.0);
    assert_eq!((tab.tick(), tab.session.scene().pose().fraction), (1, 0.25));
}

#[test]
fn of_one_late_frame_only_100_ms_is_caught_up() {
    let mut tab = Tab::playing(&format!("{ENDLESS}&speed=10"));
    tab.frame(300.0);
    assert_eq!((tab.tick(), tab.screen()), (10, Screen::Playing));
}

#[test]
fn frames_that_stop_for_a_second_pause_the_game_where_it_was() {
    let mut tab = Tab::playing(ENDLESS);
    tab.run(500.0);
    let before = tab.state();
    tab.frame(1000.0);
    assert_eq!((tab.screen(), tab.state()), (Screen::Paused, before));
}

#[test]
fn a_pause_ends_in_a_countdown_and_its_time_does_not_count() {
    let mut tab = Tab::playing(&format!("{ENDLESS}&speed=100"));
    tab.subscribe(&["pause", "resume"]);
    tab.run(250.0);
    tab.change_window(|it| it.has_focus = false);
    assert!(!tab.session.is_moving());
    tab.now += 60_000.0;
    tab.proceed();
    let mut counted = Vec::new();
    while tab.screen() == Screen::Ready {
        counted.push(tab.see("/countdown"));
        tab.frame(10.0);
    }
    counted.dedup();
    assert_eq!(counted, [3, 2, 1]);
    tab.run(10.0);
    assert_eq!((tab.tick(), tab.session.scene().pose().fraction), (2, 0.5));
    assert_eq!(tab.event_names(), ["pause", "resume"]);
}

#[test]
fn a_stall_in_a_countdown_pauses_it() {
    let mut tab = Tab::open("mode=duel");
    tab.key(0, Down);
    tab.run(100.0);
    tab.frame(5000.0);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Paused, 0));
}

#[test]
fn a_game_without_a_human_starts_itself_ignores_focus_and_needs_no_countdown() {
    let mut tab = Tab::open(&format!("{ENDLESS}&pilots=greedy"));
    tab.change_window(|it| it.has_focus = false);
    tab.frame(0.0);
    tab.frame(5000.0);
    assert_eq!(tab.screen(), Screen::Playing);
    tab.pause();
    tab.proceed();
    assert_eq!(tab.screen(), Screen::Playing);
}

#[test]
fn only_a_game_without_a_human_can_be_sped_up() {
    for (pilot, ticks) in [("human", 10), ("greedy", 80)] {
        let mut tab = Tab::playing(&format!("{ENDLESS}&speed=100&pilots={pilot}"));
        tab.act(Action::Pace(8.0));
        tab.run(1000.0);
        assert_eq!(tab.tick(), ticks);
    }
}

#[test]
fn a_slow_machine_slows_the_game_and_runs_up_no_debt() {
    let mut tab = Tab::playing(&format!("{ENDLESS}&speed=10"));
    tab.budget = 2;
    (0..10).for_each(|_| tab.frame(100.0));
    assert_eq!(tab.tick(), 20);
    tab.budget = u32::MAX;
    tab.frame(10.0);
    assert_eq!(tab.tick(), 22);
}

#[test]
fn a_clock_that_goes_back_plays_nothing() {
    let mut tab = Tab::playing(&format!("{ENDLESS}&speed=100"));
    tab.frame(-5000.0);
    tab.run(100.0);
    assert_eq!(tab.tick(), 1);
}

#[test]
fn no_frame_is_wanted_while_nothing_moves() {
    let mut tab = Tab::open("mode=solo");
    assert!(!tab.session.is_moving(), "waiting");
    tab.key(0, Left);
    assert!(tab.session.is_moving(), "playing");
    tab.act(MenuAction::Open(Page::Home));
    assert!(!tab.session.is_moving(), "in the menu");
    tab.proceed();
    tab.run_to(Screen::Over);
    tab.run(130.0);
    assert!(!tab.session.is_moving(), "over, with the last glide done");
}
