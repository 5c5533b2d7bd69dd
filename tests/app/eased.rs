//! A run that was stepped or played on from a replay is marked, and has bests of its own.

use crosstail::internal::app::{Action, EditorCommand, NextStep, Page, ReplayAction, Screen};
use crosstail::{Game, Pilot};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab, from_json};
use crate::editor::{STRAIGHT, drawing};
use crate::player::ENDLESS;
use crate::races::finished;

fn stepped(browser: &Browser, address: &str) -> Tab {
    let mut tab = browser.playing(address);
    tab.pause();
    tab.ask("step", Json::Null).unwrap();
    tab
}

#[test]
fn a_stepped_level_earns_its_medal_but_no_best_time() {
    let browser = Browser::taught();
    let fair = finished(&browser, "level=1", Pilot::Careful).state().time;
    let mut tab = stepped(&browser, "level=1");
    tab.reload();
    tab.subscribe(&["over"]);
    tab.finish_like(Pilot::Expert);
    let over = tab.events().pop().unwrap()["data"].take();
    assert_eq!([&over["eased"], &over["day"]], [&json!(true), &Json::Null]);
    assert_eq!([tab.game("result/isEased"), tab.game("result/forfeit")], [json!(true), Json::Null]);
    assert!(Game::from_replay(&tab.replay(), None).unwrap().state().eased);

    let results = browser.stored()["results"].take();
    let time = |key: &str| results[key]["splits"].as_array().unwrap().last().unwrap().clone();
    assert_eq!([time("level:1"), time("eased:level:1")], [fair, tab.state().time]);
    assert_eq!(results["level:1"]["medal"], "gold");

    tab.act(Action::Next(NextStep::Challenge));
    let link = tab.see("/menu/content/share/link/tail");
    assert_eq!(Tab::open(link.as_str().unwrap()).game("challenge/run/isEased"), true);
}

#[test]
fn a_stepped_daily_keeps_the_streak_and_names_its_day() {
    let mut tab = stepped(&Browser::taught(), "mode=daily");
    tab.finish_like(Pilot::Expert);
    assert_eq!(
        [tab.game("result/streak"), tab.host_state()["day"].take()],
        [json!(1), json!("2026-12-01")]
    );
}

#[test]
fn lengths_from_the_first_step_on_are_kept_apart() {
    let mut tab = Tab::playing(ENDLESS);
    tab.eat_by_hand(4);
    tab.pause();
    let state = tab.ask("step", Json::Null).unwrap();
    assert_eq!([&state["eased"], &state["score"]], [&json!(true), &Json::Null]);
    tab.resume();
    tab.eat_by_hand(6);
    let scores = json!({"rules:collisions=none": 4, "eased:rules:collisions=none": 6});
    assert_eq!(tab.browser.stored()["scores"], scores);
    let best = tab.page(Page::Scores)["bests"][1].take();
    assert_eq!([&best["isEased"], &best["title"]["mode"]], [&json!(true), &json!("invincible")]);
}

#[test]
fn a_game_played_on_from_a_replay_says_so_and_is_no_challenge() {
    let mut source = Tab::playing("mode=solo&seed=1");
    source.run(200.0);
    let mut tab = Tab::open(&format!("#replay={}", source.replay()));
    tab.act(ReplayAction::Seek(2));
    tab.act(ReplayAction::PlayFromHere);
    tab.reload();
    assert!(tab.state().eased);
    tab.resume();
    tab.run_to(Screen::Over);
    assert_eq!(tab.game("result/forfeit"), "replay");
    assert!(!tab.next_steps().contains(&"challenge".into()));
}

#[test]
fn taking_over_from_a_pilot_in_the_editor_blames_the_pilot() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.command(EditorCommand::TryPilot);
    tab.run_until(|tab| tab.tick() > 0);
    tab.act(Action::Autopilot);
    tab.run_to(Screen::Over);
    assert_eq!(tab.game("result/forfeit"), "pilot");
}

#[test]
fn the_best_that_is_offered_for_sending_is_of_the_kind_about_to_be_played() {
    let browser = Browser::taught();
    stepped(&browser, "level=1").finish_like(Pilot::Expert);
    finished(&browser, "level=1", Pilot::Careful);
    let mut tab = browser.open("level=1");
    assert_eq!(tab.game("send"), "level:1");
    let slower = from_json(&json!({"settings": {"choose": {"pace": "slower"}}}));
    tab.act(slower.read::<Action>().unwrap());
    assert_eq!(tab.game("send"), "eased:level:1");
    tab.act(Action::SendBest("eased:level:1".into()));
    assert_eq!(tab.see("/menu/content/share/challenge/run/isEased"), true);
}
