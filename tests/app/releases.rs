//! What a release has stored opens in every later one.

use crosstail::internal::app::{Action, EditorAction, LevelCommand};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::ladder::records;

pub fn with_progress() -> Json {
    serde_json::from_str(include_str!("../fixtures/profile-1-progress.json")).unwrap()
}

fn version_2() -> Json {
    serde_json::from_str(include_str!("../fixtures/profile-2.json")).unwrap()
}

#[test]
fn profile_2_is_read_whole_and_written_as_it_was() {
    let (mut stored, mut importer) =
        (Browser::with(&version_2()).open("mode=solo"), Tab::open("mode=solo"));
    importer.import(&version_2());
    assert_eq!([stored.export(), importer.export()], [version_2(), version_2()]);
    assert_eq!(importer.see("/notices/0/skipped"), json!([]));
    assert_eq!(records(&mut stored), json!([[2, 1], [0, 0]]));
    assert_eq!(stored.cards("/toBeat"), json!([900, null, 375]));
    assert_eq!(stored.browser.open("").waiting().len(), 4);
}

#[test]
fn the_frozen_bots_runs_and_groups_are_read_whole_and_the_unsent_run_is_posted() {
    let file: Json =
        serde_json::from_str(include_str!("../fixtures/profile-2-friends.json")).unwrap();
    let mut importer = Tab::open("mode=solo");
    importer.import(&file);
    assert_eq!((importer.see("/notices/0/skipped"), importer.export()), (json!([]), file.clone()));

    let mut browser = Browser::with(&file);
    browser.visit.groups_url = Some("http://127.0.0.1:8765/groups".into());
    let mut tab = browser.open("mode=solo");
    let request = json!(tab.take("fetch")).to_string();
    let only = |kind: &str| file[kind].as_object().unwrap().values().next().unwrap();
    for part in [&only("unsent")["replay"], &only("groups")["players"][0]] {
        assert!(request.contains(part.as_str().unwrap()), "{part} in {request}");
    }
    assert_eq!(tab.export(), file);
}

#[test]
fn the_frozen_progress_is_read_whole() {
    let mut tab = Tab::open("mode=solo");
    tab.import(&with_progress());
    assert_eq!(tab.see("/notices/0/skipped"), json!([]));
    assert_eq!(tab.export(), Browser::with(&with_progress()).open("mode=solo").export());

    let progress = tab.progress();
    let shown = [
        "/campaign/cleared",
        "/ladder/beaten",
        "/daily/streak",
        "/daily/medal",
        "/freePlay/raceBest",
    ]
    .map(|it| progress.pointer(it));
    assert_eq!(json!(shown), json!([1, 1, 1, "gold", 30_750]));
    tab.choose(json!("custom"));
    assert_eq!((tab.rules().growth, tab.rules().map.unwrap().name()), (3, Some("ring")));
}

#[test]
fn the_frozen_saves_open_with_their_ghosts() {
    let browser = Browser::with(&with_progress());
    let mut tab = browser.open("");
    tab.reload();
    assert_eq!((tab.tick(), tab.length(), tab.game("clock/gaps")), (73, 10, json!([0.0])));
    assert_eq!(tab.host_state()["ghost"]["cells"], json!(tab.state().snakes[0].cells));

    let resume = |tab: &mut Tab, kind: &str| {
        let place = tab.waiting().iter().position(|game| game["title"]["kind"] == kind);
        tab.resume_waiting(place.unwrap());
    };
    resume(&mut tab, "rival");
    assert_eq!((tab.game("title/pilot"), tab.wins()), (json!("rival2"), json!([0, 1])));
    resume(&mut tab, "given");
    assert_eq!((tab.tick(), tab.game("challenge/run/time")), (4, json!(900)));
}

#[test]
fn the_frozen_levels_are_played_against_their_runs() {
    for (key, title) in [("draft:36c06ed1", "小花园"), ("received:9c10c5ec", "A gift")] {
        let mut tab = Browser::with(&with_progress()).open("mode=solo");
        tab.act(Action::Editor(EditorAction::Level(LevelCommand::Play, key.into())));
        assert_eq!(
            (tab.rules().title, tab.host_state()["ghost"]["tick"].take()),
            (title.into(), json!(0))
        );
        let keys = |stored: Json| {
            stored["levels"].as_object().unwrap().keys().cloned().collect::<Vec<_>>()
        };
        assert_eq!(keys(tab.browser.stored()), keys(with_progress()));
    }
}

#[test]
fn the_frozen_results_find_their_ghosts_and_can_be_sent() {
    let mut tab = Browser::with(&with_progress()).open("mode=solo");
    let results = tab.browser.stored()["results"].take();
    for key in results.as_object().unwrap().keys().filter(|key| !key.starts_with("rival")) {
        tab.act(Action::SendBest(key.clone()));
        let time = results[key]["splits"].as_array().unwrap().last();
        assert_eq!(Some(&tab.see("/menu/content/share/challenge/run/time")), time, "{key}");
    }
}
