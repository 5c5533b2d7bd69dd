//! There is always a way on, and a moment to react.

use crosstail::Blueprint;
use crosstail::Direction::{Down, Left, Right, Up};
use crosstail::internal::app::{Action, Input, ReplayAction, Screen};
use serde_json::json;

use crate::browser::{Browser, Tab};

/// A round of teams in which both people have just crashed.
fn left_to_pilots() -> Tab {
    let mut tab = Tab::playing("mode=teams&pilots=human,careful,careful,human&seed=1");
    tab.key(0, Left);
    tab.key(3, Right);
    tab.run_until(|tab| tab.game("isPlayingOut") == true);
    tab
}

#[test]
fn pilots_play_a_round_out_in_seconds_or_at_a_press() {
    let mut waited = left_to_pilots();
    let frames = waited.run_until(|tab| tab.screen() == Screen::Over);
    assert!(f64::from(frames) * waited.period < 6000.0, "{frames}");
    assert!(waited.state().time > 60_000);
    for skip in [Action::Proceed, Action::Input(Input::Tap)] {
        let mut tab = left_to_pilots();
        tab.act(skip);
        assert!(tab.run_until(|tab| tab.screen() == Screen::Over) < frames / 2);
        assert_eq!(tab.state(), waited.state());
    }
    waited.proceed();
    waited.run_to(Screen::Playing);
    waited.run(250.0);
    assert!(waited.tick() <= 3, "the next round has its own pace");
}

#[test]
fn taking_over_from_a_fast_pilot_counts_down_and_the_snake_stays_the_players() {
    let mut tab = Tab::open("mode=watch&walls=solid&speed=100&seed=1");
    tab.act(Action::Pace(1000.0));
    tab.run(50.0);
    tab.press("KeyQ");
    let tick = tab.tick();
    assert_eq!(tab.see("/countdown"), 3);
    tab.run(1100.0);
    assert_eq!(tab.tick(), tick);
    tab.run_to(Screen::Playing);
    tab.run(50.0);
    assert!(tab.tick() <= tick + 1);
    tab.run_to(Screen::Over);
    tab.proceed();
    assert_eq!((tab.session.scene().humans(), tab.see("/countdown")), (vec![0], json!(3)));
}

#[test]
fn playing_on_from_a_game_of_pilots_gives_the_player_a_snake_after_a_countdown() {
    for address in ["mode=watch", "mode=duel&pilots=careful,careful"] {
        let mut show = Tab::open(address);
        show.run(1000.0);
        let mut tab = Tab::open(&format!("#replay={}", show.replay()));
        tab.act(ReplayAction::Seek(3));
        tab.act(ReplayAction::PlayFromHere);
        tab.proceed();
        assert_eq!((tab.session.scene().humans(), tab.see("/countdown")), (vec![0], json!(3)));
    }
}

#[test]
fn a_snake_never_sets_off_against_the_first_key() {
    let addresses = ["mode=solo", "mode=classic", "mode=race", "mode=duel", "reverse=true"];
    for address in addresses {
        for direction in [Up, Right, Down, Left] {
            let mut tab = Browser::taught().open(address);
            tab.key(0, direction);
            tab.run_until(|tab| tab.tick() == 2);
            assert_eq!(
                (tab.headings()[0], tab.screen()),
                (direction, Screen::Playing),
                "{address}"
            );
        }
    }
}

#[test]
fn a_snake_with_no_room_to_turn_round_waits_for_another_key() {
    let rows = ["######..", "...>....", "######..", "........", "........", "........"];
    let corridor: Blueprint = rows.join("\n").parse().unwrap();
    let mut tab = Tab::open(&format!("map={}", corridor.code()));
    assert_eq!(tab.errors(), [""; 0]);
    tab.key(0, Left);
    assert_eq!(tab.game("isWaiting"), true);
    tab.key(0, Right);
    assert_eq!(tab.screen(), Screen::Playing);
}

#[test]
fn a_board_that_turns_with_the_phone_holds_the_game() {
    let mut tab = Browser::phone().playing("mode=classic");
    assert_eq!([tab.see("/board/columns"), tab.see("/board/rows")], [32, 48]);
    tab.change_window(|it| (it.width, it.height) = (it.height, it.width));
    assert_eq!((tab.screen(), tab.see("/board/columns")), (Screen::Paused, json!(48)));
}
