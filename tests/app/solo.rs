//! Solo is tuned where it waits, and the duel is one press from it.

use crosstail::internal::app::{Action, NextStep, Screen, SettingsAction};
use serde_json::json;

use crate::browser::{Browser, Tab};

#[test]
fn a_tuned_solo_is_shown_at_once_and_is_what_later_visits_and_the_menu_open() {
    let mut tab = Tab::open("");
    let choices = [
        json!({"solo_speed": "fast"}),
        json!({"solo_size": "small"}),
        json!({"solo_walls": "wrap"}),
    ];
    for choice in choices {
        assert_eq!(tab.game("canTune"), true);
        tab.act(SettingsAction::TuneSolo(serde_json::from_value(choice).unwrap()));
    }
    let tuned = Tab::open("mode=solo&speed=85&width=14&height=10&walls=wrap");
    assert_eq!((tab.rules(), tuned.game("canTune")), (tuned.rules(), json!(false)));
    assert_eq!(tab.browser.open("").rules(), tuned.rules());
    tab.choose_mode("classic");
    tab.choose_mode("solo");
    assert_eq!(tab.rules(), tuned.rules());
    assert_eq!(tab.browser.open("menu=off").rules(), Tab::open("").rules());
}

#[test]
fn the_duel_is_offered_while_a_lone_game_rests() {
    let mut tab = Browser::taught().playing("");
    assert_eq!(tab.game("duel"), json!(null));
    tab.run_to(Screen::Over);
    assert_eq!(tab.game("duel"), 0);
    assert_eq!(Tab::open("menu=off").game("duel"), json!(null));

    let mut tab = Tab::open("");
    tab.act(Action::Next(NextStep::Ladder));
    assert_eq!(tab.game("title/pilot"), "rival1");
}
