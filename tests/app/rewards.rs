//! Rivals on the board, the headline of a result, and the hats that results earn.

use crosstail::Pilot;
use crosstail::internal::app::{Page, Screen, SettingsAction};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::ladder::{FIRST_RUNG, win_round};
use crate::player::profile;

fn earned(results: Json) -> Json {
    let prizes = Browser::with(&profile(json!({"results": results}))).open("").page(Page::Hats);
    let prizes = prizes["prizes"].as_array().unwrap().iter();
    prizes.filter(|it| it["isEarned"] == true).map(|it| it["hat"].clone()).collect()
}

fn wear(tab: &mut Tab, hat: Json) {
    tab.act(SettingsAction::Choose(serde_json::from_value(json!({"hat": hat})).unwrap()));
}

#[test]
fn a_beaten_rival_is_the_headline_and_its_hat_can_be_worn_from_then_on() {
    let mut tab = Browser::taught().open(FIRST_RUNG);
    wear(&mut tab, json!("chef"));
    assert_eq!(
        [tab.see("/board/seats/0/hat"), tab.see("/board/seats/1/hat")],
        [json!(null), json!("chef")]
    );
    win_round(&mut tab);
    assert_eq!(tab.see("/reward"), json!({"triumph": null, "prize": null}));
    win_round(&mut tab);
    assert_eq!(tab.see("/reward/triumph"), json!({"kind": "rival", "pilot": "rival1"}));
    assert_eq!(
        [tab.see("/reward/prize/hat"), tab.see("/reward/prize/isEarned")],
        [json!("chef"), json!(true)]
    );

    let mut later = tab.browser.playing("mode=solo");
    assert_eq!(later.see("/board/seats/0/hat"), "chef");
    later.run_to(Screen::Over);
    assert_eq!(
        [later.see("/reward/prize/hat"), later.see("/reward/prize/isEarned")],
        [json!("party"), json!(false)]
    );
    wear(&mut later, Json::Null);
    assert_eq!(tab.browser.open("").see("/hat"), Json::Null);
}

#[test]
fn a_world_needs_all_its_levels_and_a_week_may_lie_in_the_past() {
    let levels =
        |last| (9..=last).map(|it| (format!("level:{it}"), json!({"medal": "bronze"}))).collect();
    assert_eq!([earned(levels(15)), earned(levels(16))], [json!([]), json!(["pirate"])]);
    let days = |days: [u8; 7]| {
        let cleared = json!({"medal": "bronze", "punctual": true});
        days.iter().map(|day| (format!("day:2020-03-{day:02}"), cleared.clone())).collect()
    };
    assert_eq!(earned(days([4, 5, 6, 7, 8, 9, 11])), json!([]));
    assert_eq!(earned(days([4, 5, 6, 7, 8, 9, 10])), json!(["flame"]));
}

#[test]
fn gold_and_a_beaten_best_are_headlines_and_a_failed_level_names_its_worlds_hat() {
    let mut tab = Tab::open("level=1");
    tab.finish_like(Pilot::Expert);
    assert_eq!(tab.see("/reward/triumph/kind"), "gold");

    let mut tab = Tab::playing("level=18");
    tab.run_to(Screen::Over);
    assert_eq!(
        [tab.see("/reward/triumph"), tab.see("/reward/prize/hat")],
        [json!(null), json!("saucer")]
    );
    assert_eq!(tab.next_steps(), ["restart", "replay"]);

    let browser = Browser::taught();
    let triumphs = [5, 7, 6].map(|length| {
        let mut tab = browser.open("mode=solo&seed=1");
        tab.play_like(Pilot::Expert, |tab| tab.length() >= length);
        tab.run_to(Screen::Over);
        tab.see("/reward/triumph")
    });
    assert_eq!(triumphs, [json!(null), json!({"kind": "best"}), json!(null)]);
}

#[test]
fn each_rival_has_its_own_colour_unless_the_seats_was_chosen() {
    let colour = |browser: &Browser, rung: usize| {
        let tab = browser.open(&format!("mode=blitz&pilots=human,rival{rung}"));
        tab.see("/colours/seats/1").as_str().unwrap().to_owned()
    };
    let colours: std::collections::HashSet<_> =
        (1..=8).map(|it| colour(&Browser::taught(), it)).collect();
    assert_eq!(colours.len(), 8);
    assert_eq!(colour(&Browser::remembering(json!({"colors": ["", "#123456"]})), 3), "#123456");
}
