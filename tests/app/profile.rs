//! The stored profile. Turning bytes into JSON is the browser's part, and is tested there.

use crosstail::internal::app::profile::{Setting, Switch};
use crosstail::internal::app::{Page, SettingsAction};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab, from_json};
use crate::player::{ENDLESS, profile};

const FIXTURE: &str = include_str!("../fixtures/profile-1.json");

pub fn fixture() -> Json {
    serde_json::from_str(FIXTURE).unwrap()
}

/// What importing a file stores, and its notice.
fn read(file: &Json) -> (Json, Json) {
    let mut tab = Tab::open("mode=solo");
    tab.import(file);
    (tab.browser.stored(), tab.see("/notices/0"))
}

fn edited(pointer: &str, value: Json) -> Json {
    let mut profile = fixture();
    *profile.pointer_mut(pointer).unwrap() = value;
    profile
}

pub fn fault(tab: &mut Tab) -> Json {
    tab.page(Page::Settings)["fault"].take()
}

#[test]
fn a_file_that_an_editor_or_a_person_has_respelt_reads_the_same() {
    for text in [
        FIXTURE.replace('\n', "\r\n").replace("  ", "\t"),
        FIXTURE.replace('&', "\\u0026").replace("小蛇", "\\u5c0f\\u86c7"),
        FIXTURE.replace("\"crosstail\": 1", "\"crosstail\": 1.0").replace(": 71", ": \"71\""),
        FIXTURE.replace("\"dark\"", "\" Dark \"").replace("#00cc99", "0C9"),
    ] {
        assert_ne!(text, FIXTURE);
        assert_eq!(read(&serde_json::from_str(&text).unwrap()), read(&fixture()), "{text}");
    }
}

#[test]
fn what_is_not_a_profile_is_damaged() {
    for stored in [
        json!(null),
        json!(1),
        json!("text"),
        json!([]),
        json!({}),
        json!({"crosstail": 1}),
        edited("/crosstail", json!(0)),
        edited("/settings", json!([])),
    ] {
        assert_eq!(
            read(&stored),
            (Json::Null, json!({"kind": "importRefused", "fault": "damaged"})),
            "{stored}"
        );
    }
}

#[test]
fn one_wrong_entry_is_skipped_and_kept_and_harms_no_other() {
    for (part, key, value) in [
        ("settings", "theme", json!("sepia")),
        ("settings", "sound", json!(true)),
        ("settings", "rounds", json!(10)),
        ("settings", "rival", json!("bot")),
        ("settings", "colors", json!(["red"])),
        ("settings", "keys", json!(["KeyW"])),
        ("settings", "rules", json!("mode=solo&level=abc")),
        ("settings", "custom", json!("width=2")),
        ("settings", "custom", json!(7)),
        ("settings", "name", json!({})),
        ("scores", "rules:", json!(-1)),
        ("scores", "rules:", json!(1.5)),
        ("saves", "mode=duel", json!({})),
    ] {
        let stored = edited(&format!("/{part}/{key}"), value.clone());
        let mut without = fixture();
        without[part].as_object_mut().unwrap().remove(key);
        let (taken, notice) = read(&stored);
        assert_eq!((taken, &notice["skipped"]), (read(&without).0, &json!([key])));

        let browser = Browser::with(&stored);
        browser.open("mode=solo").act(SettingsAction::Choose(Setting::Grid(Switch::Off)));
        assert_eq!(browser.stored()["settings"]["grid"], "off", "{key}");
        assert_eq!(from_json(&browser.stored()[part][key]), from_json(&value));
    }
}

#[test]
fn a_later_version_is_newer_whatever_it_holds() {
    assert_eq!(read(&json!({"crosstail": 3, "settings": 7})).1["fault"], "newer");
}

#[test]
fn what_cannot_be_read_is_never_written_over_and_the_game_plays() {
    for (text, why) in [("{", "damaged"), ("[]", "damaged"), (r#"{"crosstail":3}"#, "newer")] {
        let browser = Browser::new();
        browser.storage().set("", text);
        let mut tab = browser.open(ENDLESS);
        assert_eq!(tab.see("/notices"), json!([{"kind": "storage", "fault": why}]));
        tab.resume();
        tab.eat_by_hand(4);
        tab.press("KeyM");
        assert_eq!((tab.game("score/best"), fault(&mut tab)), (json!(4), json!(why)));
        assert_eq!(browser.storage().text("").as_deref(), Some(text));
        assert_eq!(browser.saves().len(), usize::from(why == "damaged"));

        tab.act(SettingsAction::SetAside);
        assert_eq!(browser.storage().text("").as_deref() == Some(text), why == "newer");
        assert_eq!(fault(&mut tab).is_null(), why == "damaged");
    }
}

#[test]
fn a_newer_profile_is_exported_as_it_is_and_the_visits_changes_beside_it() {
    let browser = Browser::new();
    let stored = [("", r#"{"crosstail":3,"a":1}"#), ("pets:cat", "[2]"), ("device:", "{}")];
    stored.iter().for_each(|(key, text)| browser.storage().set(key, text));
    let newer = json!({"crosstail": 3, "a": 1, "pets": {"cat": [2]}});
    let mut tab = browser.open("");
    assert_eq!(tab.export(), newer);
    tab.press("KeyM");
    assert_eq!(tab.export(), profile(json!({"settings": {"sound": "off"}})));
    assert_eq!(tab.take_file(), newer);
}

#[test]
fn an_import_is_stored_beside_a_damaged_profile_and_says_so_where_it_cannot_be() {
    let file = profile(json!({"scores": {"rules:": 9}}));
    for (text, is_stored) in [("{", true), (r#"{"crosstail":3}"#, false)] {
        let browser = Browser::new();
        browser.storage().set("", text);
        let mut tab = browser.open("");
        tab.import(&file);
        assert_eq!(browser.storage().text("scores:rules:").is_some(), is_stored);
        assert_eq!(tab.notice_kinds(), json!(["imported", "storage"]));
    }
}

#[test]
fn a_record_that_is_damaged_or_unknown_stays_and_harms_no_other() {
    let browser = Browser::with(&fixture());
    let odd = [("trophies", r#"["gold"]"#), ("settings:music", "0.5"), ("levels:cut", r#"{"fi"#)];
    odd.iter().for_each(|(key, text)| browser.storage().set(key, text));
    let mut tab = browser.open("mode=solo");
    tab.import(&edited("/settings/theme", json!("light")));
    assert_eq!((tab.setting("theme"), tab.cards("/key")), (json!("light"), json!([])));
    odd.iter().for_each(|(key, text)| assert_eq!(browser.storage().text(key).unwrap(), *text));
    assert_eq!(tab.export()["trophies"], json!(["gold"]));
}

#[test]
fn the_best_scores_of_two_tabs_both_survive_in_either_order() {
    let first = profile(json!({"scores": {"rules:": 90, "daily:1": 4}}));
    let second = profile(json!({"scores": {"rules:": 80, "daily:2": 6, "daily:20454": 1}}));
    let [merged, other_way] = [[&first, &second], [&second, &first]].map(|files| {
        let browser = Browser::with(&fixture());
        let mut tabs = [browser.open("mode=solo"), browser.open("mode=solo")];
        tabs.iter_mut().zip(files).for_each(|(tab, file)| tab.import(file));
        browser.stored()
    });
    assert_eq!(merged, other_way);
    let scores = ["rules:", "daily:1", "daily:2", "daily:20454"].map(|key| &merged["scores"][key]);
    assert_eq!(scores, [90, 4, 6, 23]);
}

#[test]
fn a_large_profile_costs_a_visit_and_an_autosave_nothing_more() {
    let traffic = |count: u32| {
        let each = |name: &str, record: Json| -> serde_json::Map<_, _> {
            (0..count).map(|number| (format!("{name}{number}"), record.clone())).collect()
        };
        let browser = Browser::with(&profile(json!({
            "scores": each("daily:", json!(9)),
            "levels": each("", json!({"file": "map: ring"})),
            "saves": each("elsewhere:", json!({"replay": "x"})),
        })));
        browser.playing(ENDLESS).run(5000.0);
        (browser.storage().reads.take(), browser.storage().writes.take())
    };
    assert_eq!(traffic(1000), traffic(0));
}

#[test]
fn without_storage_a_visit_keeps_everything_for_itself() {
    let browser = Browser::new();
    browser.storage().is_blocked.set(true);
    let mut tab = browser.playing(ENDLESS);
    tab.eat_by_hand(5);
    let state = tab.state();
    tab.choose_mode("duel");
    tab.resume_waiting(0);
    assert_eq!((tab.state(), tab.game("score/best")), (state, json!(5)));
    assert_eq!(fault(&mut tab), "blocked");
    assert_eq!(tab.export()["scores"], json!({"rules:collisions=none": 5}));
}
