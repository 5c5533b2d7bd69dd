//! Progress is merged between tabs, exported, imported and bounded.

use crosstail::Pilot;
use crosstail::internal::app::{Action, Page};
use serde_json::{Map, Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::ladder::{FIRST_RUNG, win_round};
use crate::player::profile;
use crate::races::{RACE, finished};

/// All that the menu shows of progress.
fn shown(tab: &mut Tab) -> [Json; 5] {
    [Page::Home, Page::Campaign, Page::Ladder, Page::Calendar, Page::Scores].map(|it| tab.page(it))
}

fn keys(part: &Json) -> Vec<&str> {
    part.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn tabs_that_never_hear_of_each_other_lose_nothing_and_a_file_carries_it_all() {
    let browser = Browser::taught();
    let mut tabs = [RACE, "level=1", "mode=daily"].map(|address| browser.open(address));
    let mut duel = browser.open(FIRST_RUNG);
    tabs.iter_mut().for_each(|tab| tab.finish_like(Pilot::Careful));
    (0..2).for_each(|_| win_round(&mut duel));
    let stored = browser.stored();
    let race = "rules:width=17&height=15&walls=solid&goal=25&deal=fixed&speed=125";
    assert_eq!(keys(&stored["results"]), ["day:2026-12-01", "level:1", "rival1", race]);
    assert_eq!(keys(&stored["ghosts"]).len(), 3);

    let (file, mut elsewhere) = (browser.open("").export(), Tab::open(""));
    for _ in 0..2 {
        elsewhere.import(&file);
        assert_eq!(elsewhere.browser.stored(), stored);
    }
    assert_eq!(shown(&mut elsewhere), shown(&mut browser.open("")));
    assert_eq!(elsewhere.browser.open(RACE).host_state()["ghost"]["tick"], 0);
}

#[test]
fn an_import_keeps_the_better_of_each_part_in_either_order() {
    let run =
        |time| json!({"replay": format!("run of {time}"), "time": time, "date": 1, "lasts": false});
    let one = profile(json!({
        "results": {
            "day:2026-12-01": {"medal": "bronze", "splits": [4, 90], "punctual": true},
            "rival1": {"wins": 3, "losses": 1},
        },
        "ghosts": {"a:1": run(90)},
    }));
    let other = profile(json!({
        "results": {
            "day:2026-12-01": {"medal": "gold", "splits": [7, 30]},
            "rival1": {"losses": 5},
        },
        "ghosts": {"a:1": run(30)},
    }));
    let merged = profile(json!({
        "results": {
            "day:2026-12-01": {"medal": "gold", "splits": [7, 30], "punctual": true},
            "rival1": {"wins": 3, "losses": 5},
        },
        "ghosts": {"a:1": run(30)},
    }));
    for (stored, file) in [(&one, &other), (&other, &one)] {
        let mut tab = Browser::with(stored).open("");
        tab.import(file);
        assert_eq!(tab.browser.stored(), merged);
    }
}

#[test]
fn a_best_that_another_tab_wrote_over_is_put_back_unless_all_was_cleared() {
    let browser = Browser::taught();
    let earlier = browser.shared.text.borrow().clone();
    let mut tab = finished(&browser, RACE, Pilot::Careful);
    let stored = browser.stored();
    browser.shared.text.replace(earlier);
    tab.act(Action::Refresh);
    assert_eq!(browser.stored()["results"], stored["results"]);

    browser.shared.text.take();
    tab.act(Action::Refresh);
    assert_eq!(
        (browser.stored(), tab.progress()["freePlay"]["raceBest"].take()),
        (Json::Null, Json::Null)
    );
}

#[test]
fn the_oldest_ghosts_make_room_but_never_those_of_the_campaign() {
    for (size, kept) in [(10, 400), (10_000, 20)] {
        let run =
            |date| json!({"replay": "x".repeat(size), "time": 1, "date": date, "lasts": date == 0});
        let ghosts: Map<_, _> = (0..450).map(|date| (format!("a:{date}"), run(date))).collect();
        let mut tab = Tab::open("");
        tab.import(&profile(json!({"ghosts": ghosts})));
        let ghosts = tab.browser.stored()["ghosts"].take();
        assert_eq!(keys(&ghosts).len(), kept);
        assert!(["a:0", "a:449"].iter().all(|key| ghosts.get(key).is_some()));

        finished(&tab.browser, RACE, Pilot::Careful);
        assert_eq!(keys(&tab.browser.stored()["ghosts"]).len(), kept);
        assert_eq!(tab.browser.open(RACE).host_state()["ghost"]["tick"], 0);
    }
}

#[test]
fn a_large_import_is_written_once_and_a_later_change_touches_only_its_own_entry() {
    let scores: Map<_, _> = (0..50_000).map(|day| (format!("daily:{day}"), json!(day))).collect();
    let mut tab = Tab::open("");
    let (browser, shared) = (tab.browser.clone(), tab.browser.shared.clone());
    tab.import(&profile(json!({"scores": scores})));
    assert_eq!((shared.reads.take(), shared.writes.take()), (0, vec![50_000]));
    tab.press("KeyM");
    assert_eq!((shared.reads.take(), shared.writes.take()), (0, vec![1]));
    assert_eq!(browser.stored()["scores"], json!(scores));
}
