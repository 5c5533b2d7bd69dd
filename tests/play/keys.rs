//! What a pressed direction does on each screen.

use crosstail::Direction::{Down, Left, Right, Up};
use crosstail::internal::play::{Device, Screen};
use crosstail::{Cell, Pilot};

use crate::page::Page;

#[test]
fn a_lone_player_waits_and_then_moves_in_the_frame_after_the_first_key() {
    let mut page = Page::open("mode=solo");
    page.run(3000.0);
    assert_eq!((page.screen(), page.tick()), (Screen::Ready, 0));
    page.key(1, Left);
    page.frame(7.0);
    assert_eq!((page.screen(), page.tick(), page.headings()), (Screen::Playing, 1, vec![Left]));
}

#[test]
fn two_keys_inside_one_tick_both_count() {
    let mut page = Page::playing("mode=solo&seed=1");
    page.key(0, Left);
    page.key(1, Up);
    page.run(250.0);
    assert_eq!(
        page.state().snakes[0].cells,
        [(9, 7), (9, 8), (10, 8)].map(|(x, y)| Cell::new(x, y))
    );
}

#[test]
fn the_repeats_of_a_held_key_never_delay_the_next_turn() {
    let mut page = Page::playing("mode=solo");
    (0..5).for_each(|_| page.key(0, Down));
    page.key(0, Right);
    page.run(130.0);
    assert_eq!(page.headings(), [Right]);
}

#[test]
fn the_eyes_turn_before_the_tick() {
    let mut page = Page::playing("mode=solo");
    page.key(0, Left);
    assert_eq!((page.headings()[0], page.session.stage().pose().gaze[0]), (Down, Some(Left)));
}

#[test]
fn the_opposite_key_does_nothing_unless_reversing_is_on() {
    for (reverse, heading) in [(false, Down), (true, Up)] {
        let mut page = Page::playing(&format!("mode=solo&reverse={reverse}"));
        page.key(0, Up);
        page.run(130.0);
        assert_eq!(page.headings(), [heading]);
    }
}

#[test]
fn a_key_reverses_when_it_opposes_the_last_waiting_turn() {
    let mut page = Page::playing("mode=solo&reverse=true");
    page.key(0, Left);
    page.key(0, Right);
    page.run(130.0);
    assert_eq!(page.headings(), [Up]);
}

#[test]
fn each_player_has_their_own_keys_gamepad_and_half_of_the_screen() {
    for device in [Device::Keys, Device::Gamepad, Device::Touch] {
        let mut page = Page::playing("mode=duel");
        page.session.press(device, 0, Right);
        page.session.press(device, 1, Left);
        page.session.press(device, 2, Up);
        page.run(260.0);
        assert_eq!(page.headings(), [Right, Left], "{device}");
    }
}

#[test]
fn several_players_get_a_countdown_in_which_only_the_last_key_counts() {
    let mut page = Page::open("mode=duel");
    page.key(0, Left);
    page.key(0, Right);
    page.run(1500.0);
    assert_eq!((page.screen(), page.tick()), (Screen::Ready, 0));
    page.run_until(|page| page.tick() == 1);
    assert_eq!(page.headings(), [Right, Up]);
}

#[test]
fn keys_do_not_steer_in_a_pause_or_under_the_menu() {
    let mut page = Page::open("mode=solo");
    page.session.set_menu(true);
    page.key(0, Left);
    page.session.set_menu(false);
    assert_eq!(page.screen(), Screen::Ready);

    page.key(0, Down);
    page.session.stage_mut().pause();
    page.key(0, Left);
    page.session.stage_mut().resume();
    page.run(300.0);
    assert_eq!(page.headings(), [Down]);
}

#[test]
fn a_game_left_for_the_menu_waits_there_paused() {
    let mut page = Page::playing("mode=solo");
    page.run(300.0);
    page.session.set_menu(true);
    page.run(5000.0);
    assert_eq!((page.screen(), page.tick()), (Screen::Menu, 2));
    page.session.set_menu(false);
    assert_eq!(page.screen(), Screen::Paused);
}

#[test]
fn the_autopilot_key_works_only_for_one_player() {
    for (mode, pilot) in [("solo", Pilot::Greedy), ("duel", Pilot::Human)] {
        let mut page = Page::playing(&format!("mode={mode}"));
        for expected in [pilot, Pilot::Human] {
            page.session.table.toggle_autopilot(Pilot::Greedy).unwrap();
            assert_eq!(page.state().snakes[0].pilot, expected);
        }
    }
}

#[test]
fn a_key_meant_for_the_snake_does_not_start_the_next_game() {
    let mut page = Page::playing("mode=solo");
    page.run_to(Screen::Over);
    page.run(300.0);
    page.proceed();
    assert_eq!(page.screen(), Screen::Over);
    page.run(100.0);
    page.proceed();
    assert_eq!((page.screen(), page.tick()), (Screen::Ready, 0));
}
