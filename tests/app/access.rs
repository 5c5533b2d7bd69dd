//! Steering with two keys or one switch, slower paces, and what a screen reader is given.

use crosstail::Direction::{Down, Left, Right};
use crosstail::internal::app::{Action, Input, KeyPress, MenuAction, Page, Screen, SettingsAction};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab, from_json};
use crate::player::ENDLESS;

fn with(settings: Json, address: &str) -> Tab {
    Browser::remembering(settings).open(address)
}

fn act(tab: &mut Tab, action: Json) {
    tab.act(from_json(&action).read::<Action>().unwrap());
}

fn timed_holds(tab: &mut Tab) -> Vec<bool> {
    tab.take("timeHold").iter().map(|effect| effect["isDown"].as_bool().unwrap()).collect()
}

fn after_a_tick(tab: &mut Tab) -> crosstail::Direction {
    let tick = tab.tick();
    tab.run_until(|tab| tab.tick() > tick);
    tab.headings()[0]
}

#[test]
fn two_keys_or_two_halves_start_and_turn_the_snake_as_it_sees_them() {
    let by_key: fn(&mut Tab, &str) =
        |tab, side| tab.press(if side == "left" { "ArrowLeft" } else { "KeyD" });
    let by_half: fn(&mut Tab, &str) = |tab, side| act(tab, json!({"input": {"side": side}}));
    for press in [by_key, by_half] {
        let mut tab = with(json!({"steering": "turns"}), ENDLESS);
        let headings = ["left", "left", "right", "right"].map(|side| {
            press(&mut tab, side);
            after_a_tick(&mut tab)
        });
        assert_eq!(headings, [Down, Right, Down, Left]);
        assert!(!tab.state().eased);
    }
}

#[test]
fn holding_pauses_and_the_same_keys_then_work_the_buttons() {
    for (steering, code, effects) in
        [("turns", "ArrowLeft", "focusNext"), ("switch", "Space", "pressFocused")]
    {
        let mut tab = with(json!({"steering": steering}), ENDLESS);
        tab.press(code);
        after_a_tick(&mut tab);
        assert_eq!(timed_holds(&mut tab), [true]);
        tab.act(Input::Hold);
        assert_eq!(tab.screen(), Screen::Paused);
        tab.press(code);
        assert_eq!(tab.take(effects).len(), 1);
        // The press that chose "Resume" stays down.
        tab.resume();
        tab.act(Input::Key(KeyPress { code: code.into(), is_repeat: true, is_chord: false }));
        assert_eq!((tab.screen(), timed_holds(&mut tab)), (Screen::Playing, vec![]));
    }
}

#[test]
fn of_two_people_the_first_can_hold_a_stick_or_a_pad_to_pause() {
    let settings = json!({"steering": "turns", "pad": "on", "lesson": "off"});
    let mut tab = with(settings, "mode=duel&pilots=human,human");
    tab.resume();
    let mut lean = |first: f64, second: f64| {
        let pad =
            |index, x| json!({"index": index, "isStandard": true, "pressed": [], "axes": [x, 0]});
        act(&mut tab, json!({"input": {"gamepads": [pad(0, first), pad(1, second)]}}));
        timed_holds(&mut tab)
    };
    let holds = [lean(0.0, 0.0), lean(1.0, 0.0), lean(1.0, 1.0), lean(1.0, 0.0), lean(0.0, 0.0)];
    assert_eq!(holds, [vec![], vec![true], vec![], vec![], vec![false]]);
    for (half, holds) in [(1, vec![]), (0, vec![true])] {
        act(&mut tab, json!({"input": {"pad": {"half": half, "direction": "left"}}}));
        assert_eq!(timed_holds(&mut tab), holds);
    }
    tab.act(Input::Hold);
    assert_eq!(tab.screen(), Screen::Paused);
}

#[test]
fn a_slower_pace_changes_the_clock_and_not_the_games_time() {
    for (pace, ticks) in [("normal", 20), ("slower", 12), ("slowest", 5)] {
        let mut tab = with(json!({"pace": pace}), &format!("{ENDLESS}&speed=100"));
        tab.resume();
        tab.run(2010.0);
        let state = tab.state();
        assert_eq!(
            (state.tick, state.time, state.eased),
            (ticks, u64::from(ticks) * 100, pace != "normal")
        );
    }
}

#[test]
fn only_a_run_that_has_moved_at_a_slower_pace_is_eased() {
    let choose = |tab: &mut Tab, pace| act(tab, json!({"settings": {"choose": {"pace": pace}}}));
    let mut tab = with(json!({"pace": "slower"}), ENDLESS);
    for (pace, is_eased) in [("normal", false), ("slower", true), ("normal", true)] {
        choose(&mut tab, pace);
        tab.resume();
        after_a_tick(&mut tab);
        tab.pause();
        assert_eq!(tab.state().eased, is_eased, "{pace}");
    }
}

#[test]
fn at_a_press_the_snake_moves_one_cell_and_then_needs_no_frame() {
    let mut tab = with(json!({"pace": "press"}), ENDLESS);
    for (direction, tick) in [(Down, 1), (crosstail::Direction::Up, 1), (Left, 2), (Left, 3)] {
        tab.key(0, direction);
        tab.run(500.0);
        tab.frame(5000.0);
        assert_eq!(
            (tab.tick(), tab.screen(), tab.session.is_moving()),
            (tick, Screen::Playing, false)
        );
    }
}

#[test]
fn levels_are_cleared_by_following_what_is_said() {
    for level in [1, 2, 33] {
        let mut tab =
            with(json!({"pace": "press", "steering": "turns"}), &format!("level={level}"));
        while tab.screen() != Screen::Over {
            let way = tab.see("/lookout/bean/way");
            act(&mut tab, json!({"input": {"side": way}}));
            tab.run(20.0);
        }
        assert_eq!(
            [tab.see("/board/ending/outcome"), tab.game("result/isEased")],
            [json!("won"), json!(true)]
        );
        assert_eq!(tab.progress()["campaign"]["cleared"], 1);
    }
}

#[test]
fn the_lookout_names_what_lies_each_way() {
    let tab = with(json!({"pace": "press"}), "level=1");
    let sightline = |side, steps| json!({"side": side, "obstacle": "wall", "steps": steps});
    let lookout = json!({
        "heading": "right",
        "sightlines": [sightline("ahead", 21), sightline("left", 3), sightline("right", 2)],
        "bean": {"ahead": 3, "right": 0, "way": "ahead"},
    });
    assert_eq!(tab.see("/lookout"), lookout);
}

#[test]
fn in_a_duel_at_a_press_each_turn_comes_with_its_step() {
    let settings = json!({"pace": "press", "steering": "turns", "lesson": "off"});
    let mut tab = with(settings, "mode=duel&pilots=human,novice&seed=1");
    let first = tab.headings()[0];
    for (code, heading) in [("ArrowLeft", first.anticlockwise()), ("ArrowRight", first)] {
        tab.press(code);
        assert_eq!(after_a_tick(&mut tab), heading);
    }
}

#[test]
fn restoring_or_importing_settings_leaves_a_player_their_way_to_steer() {
    let mut tab = with(json!({"steering": "switch", "grid": "on"}), "");
    act(&mut tab, json!({"settings": "restoreDefaults"}));
    tab.import(&crate::player::profile(json!({})));
    assert_eq!([tab.setting("steering"), tab.setting("grid")], ["switch", "off"]);
}

#[test]
fn the_keys_that_work_the_buttons_cannot_be_given_away() {
    for (steering, code) in [("turns", "ArrowLeft"), ("turns", "KeyD"), ("switch", "Space")] {
        let mut tab = with(json!({"steering": steering}), "");
        tab.act(MenuAction::Open(Page::Seats));
        for (code, kept) in [(code, "KeyW"), ("KeyZ", "KeyZ")] {
            tab.act(SettingsAction::AwaitKey(0));
            tab.press(code);
            assert_eq!(tab.setting("keys/0"), kept);
            assert_eq!(tab.see("/menu/content/seats/awaited"), Json::Null);
        }
    }
}

#[test]
fn the_left_and_right_of_other_players_can_be_chosen() {
    let mut tab = with(json!({"steering": "turns"}), "");
    tab.act(MenuAction::Open(Page::Seats));
    for code in ["KeyF", "KeyJ", "Numpad4"] {
        tab.act(SettingsAction::AwaitKey(1));
        tab.press(code);
        assert_eq!(tab.setting("keys/1"), code);
    }
}

#[test]
fn the_arrows_work_a_menu_that_covers_a_game_for_two() {
    let mut tab =
        with(json!({"steering": "turns", "lesson": "off"}), "mode=duel&pilots=human,human");
    tab.act(MenuAction::Open(Page::Home));
    tab.press("ArrowLeft");
    assert_eq!(tab.take("focusNext").len(), 1);
}

#[test]
fn two_people_on_a_phone_are_told_to_swipe_unless_they_have_pads() {
    for (pilots, pad, steering) in [
        ("human,human", "off", "directions"),
        ("human,human", "on", "switch"),
        ("human,novice", "off", "switch"),
    ] {
        let settings = json!({"steering": "switch", "pad": pad, "lesson": "off"});
        let mut tab = with(settings, &format!("mode=duel&pilots={pilots}"));
        assert_eq!(tab.game("steering"), "switch");
        tab.act(Input::Touch);
        assert_eq!(tab.game("steering"), steering, "{pilots} {pad}");
    }
}
