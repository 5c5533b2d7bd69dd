//! The stored profile. Turning bytes into JSON is the browser's part, and is tested there.

use crosstail::internal::play::profile::{self, Fault};
use serde_json::{Value as Json, json};

use crate::json::{from_json, to_json};

const FIXTURE: &str = include_str!("../fixtures/profile-1.json");

pub fn fixture() -> Json {
    serde_json::from_str(FIXTURE).unwrap()
}

fn read(stored: &Json) -> Result<Json, Fault> {
    profile::read(&from_json(stored)).map(|profile| to_json(&profile))
}

fn merge(profile: &Json, change: &Json) -> Json {
    to_json(&profile::merge(&from_json(profile), &from_json(change)))
}

fn edited(pointer: &str, value: Json) -> Json {
    let mut profile = fixture();
    *profile.pointer_mut(pointer).unwrap() = value;
    profile
}

#[test]
fn format_1_reads_unchanged() {
    assert_eq!(read(&fixture()), Ok(fixture()));
    let empty = json!({"crosstail": 1, "settings": {}, "scores": {}, "saves": {}});
    assert_eq!((to_json(&profile::empty()), read(&empty)), (empty.clone(), Ok(empty)));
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
        assert_eq!(read(&serde_json::from_str(&text).unwrap()), Ok(fixture()), "{text}");
    }
}

#[test]
fn what_is_not_a_profile_is_damaged() {
    for stored in
        [json!(null), json!(1), json!("text"), json!([]), json!({}), json!({"crosstail": 1})]
    {
        assert_eq!(read(&stored), Err(Fault::Damaged), "{stored}");
    }
}

#[test]
fn one_wrong_part_makes_a_profile_damaged() {
    for (pointer, value) in [
        ("/crosstail", json!(0)),
        ("/settings", json!([])),
        ("/settings/theme", json!("sepia")),
        ("/settings/sound", json!(true)),
        ("/settings/rounds", json!(10)),
        ("/settings/rival", json!("ace")),
        ("/settings/colors", json!(["red"])),
        ("/settings/keys", json!(["KeyW"])),
        ("/settings/rules", json!("width=2")),
        ("/settings/custom", json!("width=2")),
        ("/settings/custom", json!(7)),
        ("/settings/name", json!({})),
        ("/scores/rules:", json!(-1)),
        ("/scores/rules:", json!(1.5)),
        ("/saves/mode=duel", json!({})),
    ] {
        assert_eq!(read(&edited(pointer, value)), Err(Fault::Damaged), "{pointer}");
    }
}

#[test]
fn a_later_version_is_newer_whatever_it_holds() {
    assert_eq!(read(&json!({"crosstail": 2, "settings": 7})), Err(Fault::Newer));
}

#[test]
fn entries_that_this_release_does_not_know_survive_reading_and_merging() {
    let mut stored = fixture();
    stored["trophies"] = json!(["gold"]);
    stored["settings"]["music"] = json!({"volume": 0.5});
    stored["saves"][""]["camera"] = json!([1, 2]);
    assert_eq!(merge(&read(&stored).unwrap(), &edited("/saves", json!({}))), stored);
}

#[test]
fn the_best_scores_of_two_tabs_both_survive_in_either_order() {
    let first = json!({"scores": {"rules:": 90, "daily:1": 4}});
    let second = json!({"scores": {"rules:": 80, "daily:2": 6, "daily:20454": 1}});
    let merged = merge(&merge(&fixture(), &first), &second);
    assert_eq!(merged, merge(&merge(&fixture(), &second), &first));
    let scores = ["rules:", "daily:1", "daily:2", "daily:20454"].map(|key| &merged["scores"][key]);
    assert_eq!(scores, [90, 4, 6, 23]);
}

#[test]
fn a_null_removes_a_setting_or_a_save_but_never_a_score() {
    let change =
        json!({"settings": {"theme": null}, "saves": {"": null}, "scores": {"rules:": null}});
    let mut expected = fixture();
    expected["settings"].as_object_mut().unwrap().remove("theme");
    expected["saves"].as_object_mut().unwrap().remove("");
    assert_eq!(merge(&fixture(), &change), expected);
}
