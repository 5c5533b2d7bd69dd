//! The campaign's medals, and which levels they open.

use crosstail::Pilot;
use crosstail::internal::app::{Page, Screen};
use serde_json::{Map, Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::player::profile;
use crate::races::finished;

fn having_cleared(levels: impl IntoIterator<Item = u8>) -> Browser {
    let result = |number| (format!("level:{number}"), json!({"medal": "bronze"}));
    let results: Map<_, _> = levels.into_iter().map(result).collect();
    Browser::with(&profile(json!({"results": results})))
}

fn levels(tab: &mut Tab) -> Vec<Json> {
    tab.page(Page::Campaign)["levels"].as_array().unwrap().clone()
}

fn open_levels(browser: &Browser) -> Vec<Json> {
    let open = levels(&mut browser.open("")).into_iter().filter(|level| level["isOpen"] == true);
    open.map(|mut level| level["number"].take()).collect()
}

/// Clears the level on show, after so many ms of going round in circles.
fn clear_after(tab: &mut Tab, ms: u64) -> Json {
    tab.circle(|tab| tab.session.scene().board().time() >= ms);
    tab.finish_like(Pilot::Careful);
    tab.game("result/medal")
}

#[test]
fn any_clearing_earns_a_medal_speed_a_better_one_and_the_best_stays() {
    let mut tab = Tab::open("level=1");
    let silver = tab.game("medals/silver").as_u64().unwrap();
    let mut best_time = Json::Null;
    for (delay, medal, best) in
        [(silver, "bronze", "bronze"), (0, "gold", "gold"), (silver, "bronze", "gold")]
    {
        assert_eq!(clear_after(&mut tab, delay), medal);
        if medal == best {
            best_time = json!(tab.state().time);
        }
        let level = levels(&mut tab).remove(0);
        assert_eq!([&level["medal"], &level["time"]], [&json!(best), &best_time]);
        tab.press("KeyR");
        assert_eq!(tab.host_state()["ghost"]["tick"], 0);
    }
}

#[test]
fn a_cleared_level_leads_to_the_next_at_a_key_and_at_the_next_visit() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.choose(json!({"level": 1}));
    tab.play_like(Pilot::Careful, |tab| tab.tick() == 20);
    tab.reload();
    tab.finish_like(Pilot::Careful);
    assert_eq!(
        [&tab.progress()["campaign"]["cleared"], &tab.progress()["campaign"]["nextLevel"]],
        [1, 2]
    );
    assert_eq!(browser.open("").game("title/number"), 2);
    tab.proceed();
    assert_eq!((tab.game("title/number"), tab.game("isWaiting")), (json!(2), json!(true)));
}

#[test]
fn a_level_that_is_lost_starts_again_at_once() {
    let mut tab = Tab::playing("mode=campaign");
    let start = tab.state();
    tab.run_to(Screen::Over);
    assert_eq!((tab.game("result/medal"), &*tab.next_steps()[0]), (Json::Null, "restart"));
    tab.press("KeyR");
    assert_eq!((tab.state(), tab.browser.stored().get("results")), (start, None));
}

#[test]
fn a_hard_level_blocks_nothing() {
    assert_eq!(open_levels(&having_cleared([])), [1, 2, 3]);
    assert_eq!(open_levels(&having_cleared([1, 3, 4])), [1, 2, 3, 4, 5, 6]);
    assert_eq!(open_levels(&having_cleared([20])), [1, 2, 3, 20, 21]);
    assert_eq!(open_levels(&having_cleared(3..40)).len(), 40);
}

#[test]
fn an_address_opens_the_first_level_not_cleared_or_any_that_it_names() {
    let number = |browser: Browser, address| browser.open(address).game("title/number");
    assert_eq!(number(having_cleared([1, 3]), "mode=campaign"), 2);
    assert_eq!(number(having_cleared(1..=40), "mode=campaign"), 40);
    assert_eq!(number(Browser::new(), "level=33"), 33);
    for address in ["level=0", "level=41", "level=abc"] {
        assert_eq!(Tab::open(address).errors(), ["level"]);
    }
}

#[test]
fn a_duel_is_one_round_and_is_judged_by_its_margin() {
    let tab = finished(&Browser::taught(), "level=8", Pilot::Expert);
    let (state, medals) = (tab.state(), tab.game("medals"));
    assert_eq!((state.winner, &medals["measure"]), (Some(0), &json!("conceded")));
    assert_eq!(tab.game("result/measured"), state.snakes[1].eaten);
    assert_eq!(tab.browser.stored()["results"]["level:8"]["medal"], tab.game("result/medal"));
    assert_eq!(tab.next_steps()[0], "next-level");
}

#[test]
fn a_pilot_or_a_changed_rule_earns_nothing() {
    let browser = Browser::new();
    let altered = finished(&browser, "level=1&speed=300", Pilot::Careful);
    assert_eq!(altered.game("result/forfeit"), "altered");
    let mut flown = browser.open("level=1");
    flown.press("KeyQ");
    flown.run_to(Screen::Over);
    for tab in [&altered, &flown] {
        assert_eq!(
            (tab.see("/board/ending/outcome"), tab.game("result/medal")),
            (json!("won"), Json::Null)
        );
        assert_eq!(tab.next_steps()[0], "restart");
    }
    assert_eq!([browser.stored().get("results"), browser.stored().get("ghosts")], [None; 2]);

    flown.press("KeyR");
    assert_ne!(clear_after(&mut flown, 0), Json::Null, "the next try is the player's");
}

#[test]
fn on_a_phone_the_start_card_keeps_off_the_players_snake() {
    let mut browser = Browser::phone();
    (browser.window.width, browser.window.height) = (360.0, 640.0);
    // The snake starts just above the middle in levels 2 and 36, and near the top in level 40.
    for (number, covering) in [(2, "middle"), (36, "middle"), (40, "high")] {
        assert_ne!(browser.open(&format!("level={number}")).see("/board/card"), covering);
    }
    // Held sideways, a card in the middle reaches the snake at the top of level 8.
    (browser.window.width, browser.window.height) = (568.0, 320.0);
    assert_eq!(browser.open("level=8").see("/board/card"), "low");
}
