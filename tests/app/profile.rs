//! The stored profile. Turning bytes into JSON is the browser's part, and is tested there.

use crosstail::internal::app::profile::{Profile, Setting, StorageFault, Switch, Theme};
use crosstail::internal::app::{Page, SavesAction, SettingsAction};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab, from_json};
use crate::player::{ENDLESS, profile};

const FIXTURE: &str = include_str!("../fixtures/profile-1.json");

pub fn fixture() -> Json {
    serde_json::from_str(FIXTURE).unwrap()
}

fn read(stored: &Json) -> Result<(Profile, Vec<String>), StorageFault> {
    Profile::read(&from_json(stored))
}

fn edited(pointer: &str, value: Json) -> Json {
    let mut profile = fixture();
    *profile.pointer_mut(pointer).unwrap() = value;
    profile
}

fn fault(tab: &mut Tab) -> Json {
    tab.page(Page::Settings)["fault"].take()
}

#[test]
fn format_1_reads_unchanged() {
    for stored in [fixture(), profile(json!({}))] {
        let browser = Browser::with(&stored);
        browser.open("mode=solo").close();
        assert_eq!(browser.saves().len(), stored["saves"].as_object().unwrap().len());

        let mut elsewhere = Tab::open("");
        elsewhere.import(&stored);
        let parts = profile(json!({"settings": stored["settings"], "scores": stored["scores"]}));
        assert_eq!(
            (elsewhere.export(), browser.open("mode=solo").export()),
            (parts.clone(), parts)
        );
    }
    assert_eq!(read(&fixture()).unwrap().1, [""; 0], "nothing is skipped");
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
        assert_eq!(read(&stored), Err(StorageFault::Damaged), "{stored}");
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
        assert_eq!(read(&stored), Ok((read(&without).unwrap().0, vec![key.into()])));

        let browser = Browser::with(&stored);
        browser.open("mode=solo").act(SettingsAction::Choose(Setting::Grid(Switch::Off)));
        assert_eq!(browser.stored()["settings"]["grid"], "off", "{key}");
        assert_eq!(browser.stored()[part][key], value);
    }
}

#[test]
fn a_later_version_is_newer_whatever_it_holds() {
    assert_eq!(read(&json!({"crosstail": 2, "settings": 7})), Err(StorageFault::Newer));
}

#[test]
fn what_cannot_be_read_is_never_written_over_and_the_game_plays() {
    for (text, why) in [("{", "damaged"), ("[]", "damaged"), (r#"{"crosstail":2}"#, "newer")] {
        let browser = Browser::new();
        browser.shared.text.replace(Some(text.into()));
        let mut tab = browser.open(ENDLESS);
        assert_eq!(tab.see("/notices"), json!([{"kind": "storage", "fault": why}]));
        tab.resume();
        tab.eat_by_hand(4);
        tab.press("KeyM");
        assert_eq!((tab.game("score/best"), fault(&mut tab)), (json!(4), json!(why)));
        assert_eq!(browser.shared.text.borrow().as_deref(), Some(text));

        tab.act(SettingsAction::SetAside);
        if why == "damaged" {
            assert_eq!(browser.stored()["scores"], json!({"rules:collisions=none": 4}));
            assert_eq!((browser.saves().len(), fault(&mut tab)), (1, Json::Null));
        } else {
            assert_eq!(browser.shared.text.borrow().as_deref(), Some(text));
        }
    }
}

#[test]
fn entries_that_this_release_does_not_know_survive_reading_and_merging() {
    let mut stored = fixture();
    stored["trophies"] = json!(["gold"]);
    stored["settings"]["music"] = json!({"volume": 0.5});
    stored["saves"][""]["camera"] = json!([1, 2]);
    let browser = Browser::with(&stored);
    let mut tab = browser.open("mode=solo");
    tab.import(&edited("/settings/theme", json!("light")));
    stored["settings"]["theme"] = json!("light");
    assert_eq!(browser.stored(), stored);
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
fn a_setting_or_a_save_can_be_removed_but_never_a_score() {
    let browser = Browser::with(&fixture());
    let mut tab = browser.open("mode=solo");
    tab.act(SavesAction::Discard(String::new()));
    let mut file = edited("/scores/rules:", Json::Null);
    file["settings"].as_object_mut().unwrap().remove("theme");
    tab.import(&file);

    let mut expected = fixture();
    expected["settings"].as_object_mut().unwrap().remove("theme");
    expected["saves"].as_object_mut().unwrap().remove("");
    assert_eq!(browser.stored(), expected);
}

#[test]
fn what_fits_is_stored_and_the_rest_follows_when_there_is_room() {
    let browser = Browser::taught();
    browser.shared.quota.set(Some(browser.stored().to_string().len() + 120));
    let mut tab = browser.playing(ENDLESS);
    tab.eat_by_hand(5);
    tab.pause();
    tab.press("KeyM");
    assert_eq!(browser.stored()["settings"]["sound"], "off");
    assert_eq!(browser.stored()["scores"]["rules:collisions=none"], 5);
    assert_eq!((browser.saves().len(), fault(&mut tab)), (0, json!("full")));

    browser.shared.quota.set(None);
    tab.act(SettingsAction::Choose(Setting::Theme(Theme::Light)));
    assert_eq!((browser.saves().len(), fault(&mut tab)), (1, Json::Null));
}

#[test]
fn a_save_that_no_longer_fits_leaves_the_last_one_in_place() {
    let browser = Browser::taught();
    let mut tab = browser.playing(ENDLESS);
    tab.eat_by_hand(4);
    tab.pause();
    let tick = tab.tick();
    browser.shared.quota.set(Some(browser.stored().to_string().len()));
    tab.resume();
    tab.eat_by_hand(7);
    tab.reload();
    assert!(tab.tick() >= tick, "{}", tab.tick());
}

#[test]
fn without_storage_a_visit_keeps_everything_for_itself() {
    let browser = Browser::new();
    browser.shared.is_blocked.set(true);
    let mut tab = browser.playing(ENDLESS);
    tab.eat_by_hand(5);
    let state = tab.state();
    tab.choose_mode("duel");
    tab.resume_waiting(0);
    assert_eq!((tab.state(), tab.game("score/best")), (state, json!(5)));
    assert_eq!(fault(&mut tab), "blocked");
    assert_eq!(tab.export()["scores"], json!({"rules:collisions=none": 5}));
}
