//! What a pressed direction does on each screen.

use crosstail::Direction::{Down, Left, Right, Up};
use crosstail::internal::app::{
    Action, Input, KeyPress, MenuAction, NextStep, Page, Screen, Swipe,
};
use crosstail::{Cell, Pilot};

use crate::browser::{Browser, Tab};

#[test]
fn a_lone_player_waits_and_then_moves_in_the_frame_after_the_first_key() {
    let mut tab = Tab::open("mode=solo");
    tab.run(3000.0);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Ready, 0));
    tab.key(1, Left);
    tab.frame(7.0);
    assert_eq!((tab.screen(), tab.tick(), tab.headings()), (Screen::Playing, 1, vec![Left]));
}

#[test]
fn two_keys_inside_one_tick_both_count() {
    let mut tab = Tab::playing("mode=solo&seed=1");
    tab.key(0, Left);
    tab.key(1, Up);
    tab.run(250.0);
    assert_eq!(
        tab.state().snakes[0].cells,
        [(9, 7), (9, 8), (10, 8)].map(|(x, y)| Cell::new(x, y))
    );
}

#[test]
fn the_repeats_of_a_held_key_never_delay_the_next_turn() {
    let mut tab = Tab::playing("mode=solo");
    (0..5).for_each(|_| tab.key(0, Down));
    tab.key(0, Right);
    tab.run(130.0);
    assert_eq!(tab.headings(), [Right]);
}

#[test]
fn the_eyes_turn_before_the_tick() {
    let mut tab = Tab::playing("mode=solo");
    tab.key(0, Left);
    assert_eq!((tab.headings()[0], tab.session.scene().pose().gaze[0]), (Down, Some(Left)));
}

#[test]
fn the_opposite_key_does_nothing_unless_reversing_is_on() {
    for (reverse, heading) in [(false, Down), (true, Up)] {
        let mut tab = Tab::playing(&format!("mode=solo&reverse={reverse}"));
        tab.key(0, Up);
        tab.run(130.0);
        assert_eq!(tab.headings(), [heading]);
    }
}

#[test]
fn a_key_reverses_when_it_opposes_the_last_waiting_turn() {
    let mut tab = Tab::playing("mode=solo&reverse=true");
    tab.key(0, Left);
    tab.key(0, Right);
    tab.run(130.0);
    assert_eq!(tab.headings(), [Up]);
}

#[test]
fn each_player_has_their_own_keys_and_half_of_the_screen() {
    let swipe = |tab: &mut Tab, half, direction| tab.act(Input::Swipe(Swipe { half, direction }));
    for press in [Tab::key, swipe] {
        let mut tab = Tab::playing("mode=duel");
        press(&mut tab, 0, Right);
        press(&mut tab, 1, Left);
        press(&mut tab, 2, Up);
        tab.run(260.0);
        assert_eq!(tab.headings(), [Right, Left]);
    }
}

#[test]
fn several_players_get_a_countdown_in_which_only_the_last_key_counts() {
    let mut tab = Tab::open("mode=duel");
    tab.key(0, Left);
    tab.key(0, Right);
    tab.run(1500.0);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Ready, 0));
    tab.run_until(|tab| tab.tick() == 1);
    assert_eq!(tab.headings(), [Right, Up]);
}

#[test]
fn keys_do_not_steer_in_a_pause_or_under_the_menu() {
    let mut tab = Tab::open("mode=solo");
    tab.act(MenuAction::Open(Page::Home));
    tab.key(0, Left);
    tab.act(MenuAction::Close);
    assert_eq!(tab.screen(), Screen::Ready);

    tab.key(0, Down);
    tab.pause();
    tab.key(0, Left);
    tab.resume();
    tab.run(300.0);
    assert_eq!(tab.headings(), [Down]);
}

#[test]
fn a_game_left_for_the_menu_waits_there_paused() {
    let mut tab = Tab::playing("mode=solo");
    tab.run(300.0);
    tab.act(MenuAction::Open(Page::Home));
    tab.run(5000.0);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Menu, 2));
    tab.act(MenuAction::Close);
    assert_eq!(tab.screen(), Screen::Paused);
}

#[test]
fn the_autopilot_key_works_only_for_one_player() {
    for (mode, pilot) in [("solo", Pilot::Expert), ("duel", Pilot::Human)] {
        let mut tab = Tab::playing(&format!("mode={mode}"));
        for expected in [pilot, Pilot::Human] {
            tab.press("KeyQ");
            assert_eq!(tab.state().snakes[0].pilot, expected);
        }
    }
}

#[test]
fn a_key_meant_for_the_snake_does_not_start_the_next_game() {
    let mut tab = Tab::playing("mode=solo");
    tab.run_to(Screen::Over);
    tab.run(300.0);
    tab.press("Space");
    assert_eq!(tab.screen(), Screen::Over);
    tab.run(100.0);
    tab.press("Space");
    assert_eq!((tab.screen(), tab.tick()), (Screen::Ready, 0));
}

#[test]
fn the_number_pad_steers_a_lone_player() {
    let mut tab = Tab::open("mode=invincible");
    for (code, heading) in
        [("Numpad4", Left), ("Numpad8", Up), ("Numpad6", Right), ("Numpad2", Down)]
    {
        tab.press(code);
        tab.run(500.0);
        assert_eq!(tab.headings(), [heading]);
    }
}

#[test]
fn one_escape_closes_a_running_replay_and_a_held_one_goes_back_one_page() {
    let mut tab = Tab::playing("mode=solo");
    tab.run_to(Screen::Over);
    tab.act(Action::Next(NextStep::Replay));
    assert_eq!(tab.see("/isRunning"), true);
    tab.press("Escape");
    assert_eq!(tab.screen(), Screen::Over);

    [Page::Home, Page::More].into_iter().for_each(|page| tab.act(MenuAction::Open(page)));
    for is_repeat in [false, true, true] {
        tab.act(Input::Key(KeyPress { code: "Escape".into(), is_repeat, is_chord: false }));
    }
    assert_eq!(tab.see("/menu/page"), "home");
}

#[test]
fn a_finished_game_cannot_be_taken_over() {
    let mut tab = Tab::open("mode=watch&width=6&height=6&speed=20");
    tab.run_to(Screen::Over);
    assert_eq!(tab.game("canCallAutopilot"), false);
    let before = tab.view();
    tab.press("KeyQ");
    assert_eq!(tab.view(), before);
}

#[test]
fn the_countdown_keeps_clear_of_a_snake_in_the_middle() {
    for (mode, is_in_middle) in [("solo", false), ("duel", true)] {
        let mut tab = Browser::taught().open(&format!("mode={mode}"));
        tab.press("Enter");
        assert_eq!(tab.see("/countdown"), 3);
        assert_eq!(tab.see("/board/card") == "middle", is_in_middle, "{mode}");
    }
}
