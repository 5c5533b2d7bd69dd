//! Gamepads, fingers and the mouse, as untidy as real ones.

use crosstail::Direction::{self, Down, Left, Right, Up};
use crosstail::internal::app::{Gamepad, Input, Screen, Swipe};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::player::ENDLESS;

const A: usize = 0;
const X: usize = 2;
const START: usize = 9;
const PAD_LEFT: usize = 14;
const PAD_RIGHT: usize = 15;

fn pad(index: usize, pressed: &[usize], axes: &[f64]) -> Gamepad {
    Gamepad { index, is_standard: true, pressed: pressed.into(), axes: axes.into() }
}

fn report(tab: &mut Tab, pads: &[Gamepad]) {
    tab.act(Input::Gamepads(pads.into()));
}

fn push(tab: &mut Tab, button: usize) {
    report(tab, &[pad(0, &[button], &[])]);
    report(tab, &[pad(0, &[], &[])]);
}

fn next_tick(tab: &mut Tab) -> Vec<Direction> {
    let tick = tab.tick();
    tab.run_until(|tab| tab.tick() > tick);
    tab.headings()
}

#[test]
fn a_stick_that_trembles_on_a_diagonal_makes_one_turn() {
    let mut tab = Tab::playing(ENDLESS);
    report(&mut tab, &[pad(0, &[], &[0.0, 0.0])]);
    for noise in [0.01, -0.01].repeat(8) {
        report(&mut tab, &[pad(0, &[], &[0.7 + noise, -0.7 + noise])]);
        assert_eq!(next_tick(&mut tab), [Right]);
    }
    report(&mut tab, &[pad(0, &[], &[0.3, -0.9])]);
    assert_eq!(next_tick(&mut tab), [Up]);
}

#[test]
fn a_receiver_with_nobody_behind_it_takes_no_seat_and_starts_nothing() {
    let receiver = Gamepad { is_standard: false, ..pad(0, &[], &[-1.0; 10]) };
    let mut tab = Browser::taught().open("mode=duel");
    report(&mut tab, &[receiver.clone(), pad(1, &[], &[0.0; 4])]);
    assert_eq!(tab.game("isWaiting"), true);
    report(&mut tab, &[receiver, pad(1, &[PAD_RIGHT], &[0.0; 4])]);
    assert_eq!(next_tick(&mut tab), [Right, Up]);
}

#[test]
fn each_gamepad_keeps_its_seat_and_one_that_goes_holds_the_game() {
    let mut tab = Tab::playing("mode=duel");
    report(&mut tab, &[pad(3, &[PAD_RIGHT], &[]), pad(5, &[PAD_LEFT], &[])]);
    assert_eq!(next_tick(&mut tab), [Right, Left]);
    report(&mut tab, &[pad(5, &[], &[0.0, 0.0])]);
    assert_eq!(tab.screen(), Screen::Paused);
    tab.resume();
    report(&mut tab, &[pad(5, &[], &[0.0, 1.0])]);
    assert_eq!(next_tick(&mut tab), [Right, Down]);
}

#[test]
fn a_gamepad_of_another_layout_steers_by_its_hat_or_its_axes_and_not_by_stray_buttons() {
    let other = |pressed: &[usize], axis: usize, value| {
        let mut axes = [0.0, 0.0, -1.0, 0.0, 0.0, -1.0, 0.0, 0.0, 0.0, 9.0 / 7.0];
        axes[axis] = value;
        [Gamepad { is_standard: false, ..pad(0, pressed, &axes) }]
    };
    let mut tab = Tab::playing(ENDLESS);
    for (state, heading) in [
        (other(&[PAD_LEFT], 0, 0.0), Down),
        (other(&[], 9, -3.0 / 7.0), Right),
        (other(&[], 7, -1.0), Up),
        (other(&[], 0, -1.0), Left),
    ] {
        report(&mut tab, &state);
        assert_eq!(next_tick(&mut tab), [heading]);
    }
}

#[test]
fn a_gamepad_alone_starts_pauses_restarts_and_works_the_cards() {
    let mut tab = Tab::open("mode=race");
    push(&mut tab, PAD_LEFT);
    assert_eq!((next_tick(&mut tab), tab.see("/device")), (vec![Left], json!("gamepad")));
    push(&mut tab, START);
    assert_eq!(tab.screen(), Screen::Paused);
    tab.effects.clear();
    [PAD_RIGHT, A].into_iter().for_each(|button| push(&mut tab, button));
    let expected = json!([{"kind": "moveFocus", "direction": "right"}, {"kind": "pressFocused"}]);
    assert_eq!(json!(tab.effects), expected);
    push(&mut tab, X);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Ready, 0));
}

#[test]
fn a_gamepad_leaves_alone_a_frame_that_the_reader_has_not_turned_to() {
    let mut tab = Browser::new().framed().open("");
    push(&mut tab, PAD_LEFT);
    assert_eq!(tab.game("isWaiting"), true);
}

#[test]
fn a_mouse_alone_starts_and_steers() {
    let mut tab = Tab::open("mode=solo");
    tab.act(Input::Click([0.0, 0.0]));
    tab.run_to(Screen::Playing);
    for (spot, heading) in [([2.0, 15.0], Left), ([0.0, 1.0], Up), ([19.0, 0.0], Right)] {
        tab.act(Input::Click(spot));
        assert_eq!(next_tick(&mut tab), [heading]);
    }
}

/// Where a seat's head is on the screen, and which way it looks.
fn locate(tab: &mut Tab, seat: &Json) -> (Json, Json) {
    tab.pause();
    let locator = tab.see(&format!("/board/locators/{seat}"));
    tab.resume();
    (locator["at"].clone(), locator["heading"].clone())
}

#[test]
fn each_half_of_the_screen_steers_the_snake_beside_it_on_opposite_teams() {
    for (width, height, axis) in [(844.0, 390.0, 0), (390.0, 844.0, 1)] {
        for is_from_menu in [true, false] {
            let mut browser = Browser::phone();
            (browser.window.width, browser.window.height) = (width, height);
            let mut tab = browser.open("mode=teams");
            if is_from_menu {
                tab.choose_mode("teams");
            }
            tab.resume();
            let (seats, size) =
                (tab.see("/board/touchSeats"), tab.see(["/board/columns", "/board/rows"][axis]));
            let team = |half: usize| tab.see(&format!("/board/seats/{}/team", seats[half]));
            assert_ne!(team(0), team(1));
            for half in 0..2 {
                let (at, heading) = locate(&mut tab, &seats[half]);
                let is_in_second_half = 2.0 * at[axis].as_f64().unwrap() >= size.as_f64().unwrap();
                assert_eq!(is_in_second_half, half == 1);
                let direction = if heading == "up" || heading == "down" { Left } else { Up };
                tab.act(Input::Swipe(Swipe { half, direction }));
                next_tick(&mut tab);
                assert_eq!(locate(&mut tab, &seats[half]).1, json!(direction));
            }
        }
    }
}

#[test]
fn turning_a_phone_or_a_tablet_pauses_and_reshaping_a_window_does_not() {
    for (mode, size, is_handheld, screen) in [
        ("solo", (390.0, 844.0), true, Screen::Paused),
        ("duel", (820.0, 1180.0), true, Screen::Paused),
        ("duel", (820.0, 1180.0), false, Screen::Playing),
    ] {
        let mut browser = Browser::taught();
        (browser.window.width, browser.window.height) = size;
        browser.window.is_handheld = is_handheld;
        let mut tab = browser.playing(&format!("mode={mode}"));
        tab.change_window(|it| (it.height, it.width) = size);
        assert_eq!(tab.screen(), screen, "{mode}");
    }
}

#[test]
fn an_address_for_teams_gives_two_people_at_a_touch_screen_their_partners() {
    let people = |browser: Browser, address| browser.open(address).session.scene().humans();
    assert_eq!(people(Browser::phone(), "mode=teams&speed=100"), [0, 3]);
    assert_eq!(people(Browser::phone(), "mode=teams&pilots=human,human,human,greedy"), [0, 1, 2]);
    assert_eq!(people(Browser::new(), "mode=teams"), [0, 1, 2, 3]);
}
