//! Export and Import are opposites, and what two devices hold adds up.

use crosstail::Pilot;
use crosstail::internal::app::{Action, Page, SettingsAction};
use serde_json::{Map, Value as Json, json};

use crate::browser::{Browser, HOUR, Tab};
use crate::ladder::{FIRST_RUNG, records, win_round};
use crate::my_levels::three_levels;
use crate::player::{ENDLESS, profile};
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
        assert_eq!(elsewhere.export(), file);
    }
    assert_eq!(shown(&mut elsewhere), shown(&mut browser.open("")));
    assert_eq!(elsewhere.browser.open(RACE).host_state()["ghost"]["tick"], 0);
}

#[test]
fn an_import_keeps_the_better_of_each_part_in_either_order() {
    let run = |time| json!({"replay": format!("run of {time}"), "time": time, "date": 1});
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
            "rival1": {"wins": {"": 3}, "losses": {"": 5}},
        },
        "ghosts": {"a:1": run(30)},
    }));
    for (stored, file) in [(&one, &other), (&other, &one)] {
        let mut tab = Browser::with(stored).open("");
        tab.import(file);
        assert_eq!(tab.export(), merged);
    }
}

#[test]
fn a_file_carries_unfinished_games() {
    let mut tab = Tab::playing(ENDLESS);
    tab.eat_by_hand(5);
    tab.pause();
    let elsewhere = Browser::other(1);
    elsewhere.open("").import(&tab.export());
    assert_eq!(elsewhere.open(ENDLESS).state(), tab.state());
}

#[test]
fn the_counts_of_two_devices_add_up_however_often_they_are_imported() {
    let mut tabs = [1, 2].map(|matches| {
        let browser = Browser::other(matches);
        browser.storage().set("settings:lesson", "\"off\"");
        for _ in 0..matches {
            let mut tab = browser.open(FIRST_RUNG);
            (0..2).for_each(|_| win_round(&mut tab));
        }
        browser.open("")
    });
    for _ in 0..2 {
        let files = tabs.each_mut().map(Tab::export);
        tabs.iter_mut().zip(files.iter().rev()).for_each(|(tab, file)| tab.import(file));
        assert_eq!(
            tabs.each_mut().map(|tab| records(tab)[0].take()),
            [json!([3, 0]), json!([3, 0])]
        );
    }
}

#[test]
fn a_level_that_two_devices_have_changed_arrives_once_beside_the_other() {
    let mut here = three_levels().open("");
    let mut there = Browser::other(1).open("");
    there.import(&here.export());
    for (x, tab) in [(0, &mut here), (1, &mut there)] {
        tab.act_on_card(crosstail::internal::app::LevelCommand::Edit, 1);
        tab.dab(x, 5);
    }
    let file = there.export();
    here.import(&file);
    let once = here.browser.stored();
    here.import(&file);
    assert_eq!((keys(&once["levels"]).len(), &here.browser.stored()), (4, &once));
}

#[test]
fn undo_takes_a_whole_import_back_but_not_what_was_earned_since() {
    let mut tab = three_levels().open(ENDLESS);
    let before = tab.export();
    let mut file = crate::releases::with_progress();
    file["scores"] = json!({"rules:collisions=none": 4, "rules:": 70});
    tab.import(&file);
    let notice = tab.see("/notices/0");
    tab.resume();
    tab.eat_by_hand(5);
    tab.undo(&notice);
    let mut after = tab.export();
    assert_eq!(after["scores"].take(), json!({"rules:collisions=none": 5}));
    assert_eq!(
        ["levels", "results", "settings"].map(|it| &after[it]),
        ["levels", "results", "settings"].map(|it| &before[it])
    );
}

#[test]
fn whatever_storage_holds_goes_through_a_file() {
    let scores: Map<_, _> = (0..20_000).map(|day| (format!("daily:{day}"), json!(day))).collect();
    let run = json!({"replay": "x".repeat(5000), "time": 1});
    let ghosts: Map<_, _> = (0..500).map(|seed| (format!("a:{seed}"), run.clone())).collect();
    let all = profile(json!({"scores": scores, "ghosts": ghosts}));
    let mut tab = Tab::open("");
    tab.import(&Browser::with(&all).open("").export());
    assert_eq!(tab.browser.stored(), all);
}

#[test]
fn a_best_can_be_sent_after_a_reload_from_wherever_it_is_listed() {
    let browser = Browser::taught();
    let runs =
        [RACE, "level=1"].map(|address| finished(&browser, address, Pilot::Careful).replay());
    let mut tab = browser.open("level=1");
    let places = [
        (tab.page(Page::Scores)["bests"][0]["send"].take(), &runs[0]),
        (tab.page(Page::Campaign)["levels"][0]["send"].take(), &runs[1]),
        (tab.game("send"), &runs[1]),
    ];
    for (key, run) in places {
        tab.act(Action::SendBest(key.as_str().unwrap().into()));
        assert_eq!(tab.see("/menu/content/share/link/tail"), format!("#race={run}"));
    }
}

#[test]
fn the_menu_suggests_an_export_once_there_is_something_to_lose() {
    let suggests = |tab: &mut Tab| tab.page(Page::Home)["suggestsExport"] == true;
    assert!(!suggests(&mut Tab::open("")));
    let mut tab = finished(&Browser::taught(), "level=1", Pilot::Careful);
    for answer in [SettingsAction::ExportLater, SettingsAction::Export] {
        assert!(suggests(&mut tab));
        tab.act(answer);
        assert!(!suggests(&mut tab));
        tab.browser.wait(31.0 * 24.0 * HOUR);
    }
}

#[test]
fn a_file_in_slices_shows_its_progress_and_is_undone_as_one() {
    let mut tab = Tab::open("");
    let first =
        json!({"crosstail": 2, "settings": {"theme": "dark"}, "scores": {"a": 4, "b": "?"}});
    tab.import_slice(&first, 1, 3);
    assert_eq!(tab.see("/notices"), json!([{"kind": "importing", "done": 1, "total": 3}]));
    assert_eq!(tab.page(Page::Settings)["undoable"], Json::Null);
    tab.import_slice(&json!({"crosstail": 2, "scores": {"c": 5}}), 2, 3);
    tab.import_slice(&json!({"crosstail": 2, "scores": {"a": 3}}), 3, 3);
    let stored = tab.browser.stored();
    assert_eq!(
        [&stored["settings"]["theme"], &stored["scores"]],
        [&json!("dark"), &json!({"a": 4, "c": 5})]
    );
    assert_eq!(tab.see("/notices/0/skipped"), json!(["b"]));

    tab.act(Action::Undo(tab.see("/notices/0/undo").as_u64().unwrap() as usize));
    assert_eq!(
        (tab.see("/settings/theme"), tab.page(Page::Scores)["bests"].take()),
        (json!("auto"), json!([]))
    );
}
