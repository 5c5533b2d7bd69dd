//! A frame never disturbs the reader of its host's page.

use crosstail::Direction::{Down, Left};
use crosstail::internal::app::{Action, Input, MenuAction, NextStep, Page, Screen, Swipe};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};

const SWIPE: Action = Action::Input(Input::Swipe(Swipe { half: 0, direction: Down }));

fn focused(browser: Browser, address: &str) -> Tab {
    let mut tab = browser.framed().open(address);
    tab.change_window(|it| it.has_focus = true);
    tab
}

/// Presses a key, and tells whether the host was kept from it.
fn keeps(tab: &mut Tab, code: &str) -> bool {
    tab.effects.clear();
    tab.press(code);
    !tab.take("keepKey").is_empty()
}

#[test]
fn a_finger_that_scrolls_past_starts_nothing_and_only_a_tap_does() {
    let mut tab = focused(Browser::phone(), "");
    tab.act(Input::Touch);
    tab.act(SWIPE);
    tab.run(5000.0);
    assert_eq!((tab.game("isWaiting"), tab.browser.stored()), (json!(true), Json::Null));
    tab.act(Input::Tap);
    assert_eq!(tab.see("/countdown"), 3);
}

#[test]
fn a_finger_is_the_games_only_while_a_person_steers() {
    let mut tab = focused(Browser::phone(), "");
    let mut holds = vec![tab.see("/holdsTouch")];
    tab.act(Input::Tap);
    holds.push(tab.see("/holdsTouch"));
    tab.act(MenuAction::Open(Page::Home));
    holds.push(tab.see("/holdsTouch"));
    tab.resume();
    holds.push(tab.see("/holdsTouch"));
    tab.run_to(Screen::Over);
    holds.push(tab.see("/holdsTouch"));
    holds.push(focused(Browser::phone(), "mode=watch").see("/holdsTouch"));
    assert_eq!(holds, [false, true, false, true, false, false]);
}

#[test]
fn out_of_view_the_keys_are_the_hosts_and_the_game_is_held() {
    let mut tab = focused(Browser::new(), "");
    tab.key(0, Left);
    tab.change_window(|it| it.is_in_view = false);
    assert_eq!(tab.screen(), Screen::Paused);
    tab.resume();
    tab.run_to(Screen::Over);
    tab.run(500.0);
    for code in ["ArrowDown", "PageDown", "Space"] {
        assert_eq!((keeps(&mut tab, code), tab.screen()), (false, Screen::Over), "{code}");
    }
    tab.change_window(|it| it.is_in_view = true);
    assert_eq!((keeps(&mut tab, "Space"), tab.screen()), (true, Screen::Ready));
}

#[test]
fn a_game_that_a_host_starts_shows_that_it_needs_a_click() {
    let mut tab = Browser::new().framed().open("");
    tab.ask("start", Json::Null).unwrap();
    assert_eq!([tab.see("/isIdle"), tab.see("/isSteered")], [true, true]);
    tab.change_window(|it| it.has_focus = true);
    assert_eq!(tab.see("/isIdle"), false);
}

#[test]
fn a_frame_is_silent_and_still_unless_it_stands_alone() {
    let guest = Browser::new().framed().open("mode=duel");
    assert_eq!((guest.setting("sound"), guest.session.is_moving()), (json!("off"), false));
    assert_eq!(guest.effects, []);

    let mut portal = Browser::phone().framed().open("standalone=on");
    assert_eq!((portal.setting("sound"), portal.take("takeFocus").len()), (json!("on"), 1));
    portal.act(SWIPE);
    assert_eq!(portal.screen(), Screen::Playing);
}

#[test]
fn without_a_menu_nothing_leads_out_of_the_addresss_game() {
    let mut tab = Tab::open("mode=race&seed=3&menu=off");
    let rules = tab.rules();
    ["KeyE", "Digit1", "KeyQ", "KeyN"].into_iter().for_each(|code| tab.press(code));
    tab.choose_mode("classic");
    tab.resume();
    tab.run_to(Screen::Over);
    assert_eq!(
        (tab.rules(), tab.state().seed, tab.next_steps()),
        (rules, 3, vec!["restart".into()])
    );
    assert_eq!(tab.game("isAssisted"), false);
}

#[test]
fn embeds_of_two_races_and_a_plain_one_each_come_back_to_their_own_game() {
    for lock in ["", "menu=off"] {
        let browser = Browser::new().framed();
        let race = |seed| {
            let run = Tab::open(&format!("mode=invincible&seed={seed}")).replay();
            format!("{lock}#race={run}")
        };
        let embeds = [(race(1), 2), (race(2), 3), (lock.into(), 4)];
        for (address, ticks) in &embeds {
            let mut tab = browser.playing(address);
            tab.pause();
            tab.ask("step", json!({"ticks": ticks})).unwrap();
            tab.close();
        }
        for (address, ticks) in &embeds {
            let tab = browser.open(address);
            assert_eq!((tab.screen(), tab.tick()), (Screen::Paused, *ticks), "{address}");
        }
    }
}

#[test]
fn the_keys_that_scroll_are_the_hosts_whenever_nobody_steers() {
    let kept = |tab: &mut Tab| ["PageDown", "Home", "End", "ArrowDown"].map(|it| keeps(tab, it));
    let mut tab = focused(Browser::new(), "");
    assert_eq!(kept(&mut tab), [false, false, false, true], "a direction starts the game");
    assert_eq!(kept(&mut tab), [true; 4]);
    tab.pause();
    assert_eq!(kept(&mut tab), [false; 4]);
    tab.resume();
    tab.run_to(Screen::Over);
    assert_eq!(kept(&mut tab), [true; 4], "they were meant for the snake");
    tab.run(500.0);
    assert_eq!(kept(&mut tab), [false; 4]);
    tab.act(Action::Next(NextStep::Replay));
    assert_eq!((kept(&mut tab), keeps(&mut tab, "ArrowRight")), ([false; 4], true));
    assert_eq!(kept(&mut focused(Browser::new(), "mode=watch")), [false; 4]);
    assert_eq!(kept(&mut Tab::open("mode=watch")), [true; 4], "a page of its own has no host");
}

#[test]
fn with_only_an_edge_in_view_no_key_that_scrolls_starts_a_game() {
    let mut tab = focused(Browser::new(), "");
    tab.change_window(|it| it.is_mostly_in_view = false);
    assert_eq!([keeps(&mut tab, "Space"), keeps(&mut tab, "ArrowDown")], [false, false]);
    assert_eq!(tab.game("isWaiting"), true);
    tab.resume();
    assert!(keeps(&mut tab, "ArrowLeft"), "a game that is on can still be steered");
}
