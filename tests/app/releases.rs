//! What a release has stored opens in every later one.

use crosstail::internal::app::{Action, EditorAction, LevelCommand, SavesAction};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};

fn with_progress() -> Json {
    serde_json::from_str(include_str!("../fixtures/profile-1-progress.json")).unwrap()
}

#[test]
fn the_frozen_progress_is_read_whole_and_written_as_it_was() {
    let mut tab = Tab::open("mode=solo");
    tab.import(&with_progress());
    assert_eq!(tab.see("/notices/0/skipped"), json!([]));
    let mut file = with_progress();
    file["saves"] = json!({});
    assert_eq!(tab.browser.stored(), file);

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
    assert_eq!(tab.browser.open("").rules(), tab.rules());
}

#[test]
fn the_frozen_saves_open_with_their_ghosts_and_are_written_as_they_were() {
    let browser = Browser::with(&with_progress());
    let mut tab = browser.open("");
    tab.reload();
    assert_eq!(browser.stored(), with_progress());
    assert_eq!((tab.tick(), tab.length(), tab.game("clock/gaps")), (73, 10, json!([0.0])));
    assert_eq!(tab.host_state()["ghost"]["cells"], json!(tab.state().snakes[0].cells));

    tab.act(SavesAction::Resume("game:0e772952".into()));
    assert_eq!((tab.game("title/pilot"), tab.wins()), (json!("rival2"), json!([0, 1])));
    tab.act(SavesAction::Resume("game:648cae7e".into()));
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
