//! Changing the settings, restoring their defaults, importing them, and undoing either.

use crosstail::internal::app::profile::{Setting, Theme};
use crosstail::internal::app::{
    Action, Input, KeyPress, MenuAction, Page, RuleEdit, Screen, SettingsAction,
};
use crosstail::{Direction, Pilot};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::player::profile;
use crate::profile::fixture;
use crate::races::finished;

fn stored(tab: &Tab) -> Json {
    tab.browser.stored()["settings"].take()
}

fn edit_rule(tab: &mut Tab, name: &str, value: &str) {
    tab.act(Action::EditRule(RuleEdit { name: name.into(), value: value.into() }));
}

#[test]
fn undo_takes_back_restored_defaults_even_after_a_double_click() {
    for restore in [
        Action::Settings(SettingsAction::RestoreDefaults),
        Action::Settings(SettingsAction::RestoreSeats),
    ] {
        let mut tab = Browser::with(&fixture()).open("mode=solo");
        tab.act(restore.clone());
        tab.act(restore.clone());
        assert_eq!(tab.see("/notices"), json!([{"kind": "restored", "undo": 0}]));
        assert_eq!([&tab.setting("keys")[0], &tab.setting("colors")], [&json!("KeyW"), &json!([])]);
        assert_eq!(
            tab.setting("theme") == "dark",
            restore == Action::Settings(SettingsAction::RestoreSeats)
        );
        tab.undo_notice();
        assert_eq!(stored(&tab), fixture()["settings"]);
    }
}

#[test]
fn undo_never_reaches_back_past_the_notice_that_offers_it() {
    let mut tab = Tab::open("");
    tab.import(&profile(json!({"settings": {"theme": "light"}})));
    tab.act(MenuAction::Open(Page::Seats));
    tab.act(SettingsAction::RestoreSeats);
    assert_eq!(tab.see("/notices"), json!([{"kind": "restored", "undo": null}]));
}

#[test]
fn an_imported_files_settings_hold_defaults_included_until_that_is_undone() {
    let file = Tab::open("").export();
    let mut tab = Browser::remembering(json!({"sound": "off"})).open("theme=light");
    tab.import(&file);
    assert_eq!([tab.setting("sound"), tab.setting("theme")], ["on", "auto"]);
    tab.undo_notice();
    assert_eq!(stored(&tab), json!({"sound": "off"}));
}

#[test]
fn an_import_keeps_what_the_player_has_made_unless_the_file_replaces_it() {
    let mut made =
        json!({"name": "Ann", "colors": ["#00cc99"], "lang": "zh", "custom": "width=30"});
    let mut tab = Browser::with(&profile(json!({"settings": made}))).open("");
    tab.import(&Tab::open("").export());
    assert_eq!(stored(&tab), made);
    tab.import(&profile(json!({"settings": {"name": "Bo"}})));
    made["name"] = json!("Bo");
    assert_eq!(stored(&tab), made);
}

#[test]
fn settings_offers_to_undo_each_import_and_restoring_for_the_whole_visit() {
    let mut tab = Browser::remembering(json!({"name": "Ann"})).open("");
    let before = tab.browser.stored();
    for name in ["Bo", "Cy"] {
        tab.import(&profile(json!({"settings": {"name": name}, "scores": {"rules:": 9}})));
    }
    tab.act(MenuAction::Open(Page::Settings));
    tab.act(SettingsAction::RestoreDefaults);
    assert_eq!(tab.see("/menu/content/undoable"), Json::Null, "the notice offers it");
    tab.act(MenuAction::Close);
    for (step, sweep) in [(2, "restored"), (1, "imported"), (0, "imported")] {
        assert_eq!(tab.page(Page::Settings)["undoable"], json!([sweep, step]));
        tab.act(Action::Undo(step));
    }
    assert_eq!(tab.browser.stored(), before);
    assert_eq!(tab.page(Page::Settings)["undoable"], Json::Null);
}

#[test]
fn undoing_an_import_leaves_a_result_that_its_better_one_hid() {
    let own = finished(&Browser::new(), "level=1", Pilot::Expert).browser.stored();
    let mut tab = Browser::new().open("level=1");
    let faster = json!({"medal": "gold", "splits": [1, 2]});
    tab.import(&profile(json!({"results": {"level:1": faster, "level:2": faster}})));
    tab.press("Enter");
    tab.finish_like(Pilot::Expert);
    assert_eq!(tab.browser.stored()["results"]["level:1"], faster);
    tab.act(Action::Undo(0));
    assert_eq!(tab.browser.stored()["results"], own["results"]);
}

#[test]
fn undoing_an_import_leaves_the_run_of_a_score_that_its_better_one_hid() {
    let score = |tab: &mut Tab, length| {
        tab.press("Enter");
        tab.play_like(Pilot::Expert, |tab| tab.length() >= length);
        tab.run_to(Screen::Over);
        tab.browser.stored()
    };
    let better = score(&mut Tab::open("mode=solo"), 12);
    let mut tab = Tab::open("mode=solo");
    tab.import(&better);
    assert_eq!(score(&mut tab, 5)["runs"], better["runs"]);
    tab.act(Action::Undo(0));
    assert_eq!(tab.browser.stored()["runs"]["solo/"]["length"], tab.length());
}

#[test]
fn an_import_names_the_entries_that_it_skipped_and_takes_the_rest() {
    let mut tab = Tab::open("");
    let settings = json!({"grid": "on", "rival": "bot", "rules": "mode=solo&level=abc"});
    let scores = json!({"rules:": 9, "x": "many"});
    let results = json!({"level:1": {"medal": "gold."}, "rival1": {"wins": -1}});
    tab.import(&profile(json!({"settings": settings, "scores": scores, "results": results})));
    let notice = json!({"kind": "imported", "skipped": ["level:1", "rival1", "x", "rival", "rules"], "more": 0, "undo": 0});
    assert_eq!(tab.see("/notices"), json!([notice]));
    let taken = profile(json!({"settings": {"grid": "on"}, "scores": {"rules:": 9}}));
    assert_eq!(tab.browser.stored(), taken);
}

#[test]
fn an_import_can_be_undone_even_if_its_game_needs_no_person_to_start() {
    let mut tab = Tab::open("");
    tab.act(MenuAction::Open(Page::Settings));
    tab.import(&profile(json!({"settings": {"rules": "mode=duel&pilots=novice,novice"}})));
    assert_eq!(tab.see("/notices/0/kind"), "imported");
}

#[test]
fn a_file_that_is_refused_changes_nothing() {
    let mut tab = Browser::with(&fixture()).open("mode=solo");
    let before = tab.browser.stored();
    for (file, fault) in [(json!([1]), "damaged"), (json!({"crosstail": 3}), "newer")] {
        tab.import(&file);
        assert_eq!(tab.see("/notices"), json!([{"kind": "importRefused", "fault": fault}]));
        assert_eq!(tab.browser.stored(), before);
    }
}

#[test]
fn restoring_defaults_puts_the_custom_game_away_and_its_progress_waits() {
    for (address, width) in [("", 20), ("mode=classic", 48)] {
        let mut tab = Tab::open(address);
        edit_rule(&mut tab, "width", "30");
        tab.choose(json!("custom"));
        tab.resume();
        tab.run(300.0);
        tab.act(MenuAction::Open(Page::Settings));
        tab.act(SettingsAction::RestoreDefaults);
        assert_eq!((tab.rules().width, tab.screen()), (width, Screen::Menu));
        assert_eq!(tab.waiting()[0]["title"]["kind"], "custom");
        tab.choose(json!("custom"));
        assert_eq!(tab.rules().width, 20);
    }
}

#[test]
fn a_preset_that_has_been_begun_stays_on_show_through_an_import_and_restored_defaults() {
    let mut tab = Tab::open("");
    tab.choose_mode("classic");
    tab.resume();
    tab.run(300.0);
    let state = tab.state();
    tab.act(SettingsAction::RestoreDefaults);
    tab.import(&fixture());
    assert_eq!(tab.state(), state);
}

#[test]
fn the_rounds_of_the_custom_game_are_its_own() {
    let mut tab = Browser::taught().open("");
    edit_rule(&mut tab, "players", "2");
    edit_rule(&mut tab, "rounds", "7");
    for (choice, rounds) in [(json!({"opponent": "novice"}), 3), (json!("custom"), 7)] {
        tab.choose(choice);
        tab.reload();
        assert_eq!(tab.see("/board/rounds"), rounds);
    }
}

#[test]
fn a_match_that_has_not_begun_follows_the_rounds_and_one_that_has_keeps_its_own() {
    let mut tab = Browser::remembering(json!({"rounds": 5})).open("mode=duel");
    tab.act(SettingsAction::RestoreDefaults);
    assert_eq!(tab.see("/board/rounds"), 3);
    tab.key(0, Direction::Left);
    tab.run_to(Screen::Over);
    tab.act(SettingsAction::Choose(Setting::Rounds(1)));
    assert_eq!((tab.play_round(&[0]), tab.see("/board/rounds")), (json!([0, 2]), json!(3)));
}

#[test]
fn a_change_reaches_other_tabs_and_takes_the_place_of_the_addresss() {
    let browser = Browser::new();
    let mut tabs = [browser.open("theme=dark"), browser.open("")];
    tabs[0].act(SettingsAction::Choose(Setting::Theme(Theme::Light)));
    tabs[1].press("KeyM");
    for tab in &mut tabs {
        tab.act(Action::Refresh);
        assert_eq!([tab.setting("theme"), tab.setting("sound")], ["light", "off"]);
    }
}

#[test]
fn the_autopilot_is_the_one_that_was_chosen() {
    let mut tab = Tab::open("");
    tab.act(SettingsAction::Choose(Setting::Autopilot(Pilot::Novice)));
    tab.choose_mode("watch");
    assert_eq!(tab.see("/board/seats/0/pilot"), "novice");
}

#[test]
fn every_key_offered_for_steering_is_taken_or_refused_in_words() {
    let mut tab = Tab::open("mode=solo");
    tab.act(MenuAction::Open(Page::Seats));
    let offer = |tab: &mut Tab, code: &str, is_chord| {
        tab.act(SettingsAction::AwaitKey(1));
        tab.act(Input::Key(KeyPress { code: code.into(), is_repeat: false, is_chord }));
        (tab.setting("keys/1"), tab.see("/menu/content/seats/wasRefused"))
    };
    for code in ["Space", "Enter", "KeyM", "Digit1", "ShiftLeft", "ArrowUp", "Semicolon"] {
        assert_eq!(offer(&mut tab, code, false), (json!(code), json!(false)));
    }
    for (code, is_chord) in [("Tab", false), ("ControlLeft", true), ("KeyC", true), ("", false)] {
        assert_eq!(offer(&mut tab, code, is_chord), (json!("Semicolon"), json!(true)), "{code}");
    }
    assert_eq!(offer(&mut tab, "Escape", false), (json!("Semicolon"), json!(false)));
    tab.act(MenuAction::Close);
    tab.press("Semicolon");
    tab.frame(10.0);
    assert_eq!(tab.headings(), [Direction::Left]);
}
