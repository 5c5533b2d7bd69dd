//! Presets, and what an address lays over them.

use crosstail::{Game, Options};
use serde_json::json;

use crate::browser::{Browser, Tab};
use crate::player::rules_of;

const SOLO: &str = "width=20&height=16&walls=solid&speed=125";
const DUEL: &str = "players=2&width=24&height=18&walls=solid&speed=125";
const TEAMS: &str = "players=4&width=32&height=24&walls=solid&speed=125";

fn rules(query: &str) -> Options {
    rules_of(&Game::new(query.parse().unwrap()).unwrap())
}

/// Checks the game that an address opens, and the options that it is told are wrong.
#[track_caller]
fn assert_reads(query: &str, options: &str, wrong: &[&str]) {
    let tab = Tab::open(query);
    assert_eq!(tab.errors(), wrong);
    assert_eq!(tab.rules(), rules(options), "{query}");
}

#[test]
fn each_mode_is_its_preset() {
    assert_reads("mode=solo", SOLO, &[]);
    assert_reads("mode=classic", "", &[]);
    assert_reads("mode=invincible", "collisions=none", &[]);
    assert_reads("mode= Duel", DUEL, &[]);
    assert_reads("mode=teams", &format!("{TEAMS}&teams=0,0,1,1"), &[]);
    assert_reads("mode=watch", "pilots=expert", &[]);
    assert_reads("mode=blitz", &format!("{DUEL}&growth=5"), &[]);
    assert_reads("mode=race", "width=17&height=15&walls=solid&speed=125&goal=25&deal=fixed", &[]);
    let melee = "food=shared&grows=eater&collisions=all&beans=3&growth=3";
    assert_reads("mode=melee", &format!("{TEAMS}&{melee}&pilots=human,rival2,rival3,rival4"), &[]);
}

#[test]
fn only_solo_turns_its_board_on_an_upright_screen() {
    let size = |query| {
        let rules = Browser::phone().open(query).rules();
        (rules.width, rules.height)
    };
    assert_eq!((size("mode=solo"), size("mode=duel")), ((16, 20), (24, 18)));
}

#[test]
fn options_override_the_preset_which_is_solo_unless_named() {
    assert_reads("walls=wrap", &format!("{SOLO}&walls=wrap"), &[]);
    assert_reads("pilots=human,expert&mode=duel", &format!("{DUEL}&pilots=human,expert"), &[]);
}

#[test]
fn giving_players_drops_the_presets_teams_and_pilots_but_not_the_addresss() {
    assert_reads("mode=teams&players=4", TEAMS, &[]);
    assert_reads("mode=watch&players=2", "players=2", &[]);
    assert_reads(
        "mode=teams&teams=0,1,1&players=3",
        &format!("{TEAMS}&players=3&teams=0,1,1"),
        &[],
    );
}

#[test]
fn a_wrong_value_is_named_and_keeps_its_default() {
    assert_reads("mode=tron&width=30", &format!("{SOLO}&width=30"), &["mode"]);
    assert_reads("mode=duel&width=2&speed=0&players=9", DUEL, &["players", "width", "speed"]);
    assert_reads("mode=duel&collisions=none&pilots=expert", DUEL, &["pilots", "collisions"]);
    assert_reads("mode=teams&teams=1,1,1,1", &format!("{TEAMS}&teams=0,0,1,1"), &["teams"]);
    assert_reads("mode=invincible&players=2", "players=2", &["collisions"]);
    assert_reads("mode=solo&theme=sepia&colors=red", SOLO, &["theme", "colors"]);
    assert_reads("mode=duel&level=3", DUEL, &["level"]);
}

#[test]
fn settings_are_read_and_unknown_parameters_ask_for_nothing() {
    let browser = Browser::remembering(json!({"rules": "mode=classic"}));
    let before = browser.stored();
    let tab = browser.open("theme=DARK&sound=off&colors=0c9,,FF6145&utm_source=x&position=1");
    let settings = ["theme", "sound", "colors"].map(|name| tab.setting(name));
    assert_eq!(json!(settings), json!(["dark", "off", ["#00cc99", "", "#ff6145"]]));
    assert_eq!((tab.errors(), tab.rules()), (vec![], rules("")));
    assert_eq!(browser.stored(), before, "they hold for one visit");
}

/// The save of a game that a person or a pilot has begun at an address.
fn save_at(browser: Browser, query: &str) -> (Tab, serde_json::Value) {
    let mut tab = browser.playing(query);
    tab.run_until(|tab| tab.tick() > 0);
    tab.pause();
    let save = browser.saves().remove(0);
    (tab, save)
}

#[test]
fn a_setups_query_asks_for_the_same_game_on_any_screen() {
    for query in [
        "mode=solo",
        "mode=solo&width=16&height=20&seed=0",
        "mode=teams&players=4",
        "mode=teams&players=2&pilots=novice,human",
        "mode=watch&pilots=human&reverse=true&speed=10",
        "mode=duel&players=1&collisions=none&speed=ramp",
        "mode=melee&map=clover&names=a%2Cb,,c,d",
        "mode=campaign&speed=500",
        "mode=daily",
    ] {
        let (tab, save) = save_at(Browser::phone(), query);
        assert_eq!(Tab::open(save["query"].as_str().unwrap()).rules(), tab.rules(), "{query}");
    }
}

#[test]
fn saves_are_kept_by_the_addresss_game_and_by_nothing_else() {
    let key = |query| save_at(Browser::new(), query).1["address"].take();
    assert_eq!([key("theme=dark"), key("mode=duel")], [json!(null), json!("mode=duel")]);
    assert_eq!(key("width=30&mode=DUEL&utm_source=x"), key("mode=duel&width=30"));
    assert_ne!(key("mode=duel&width=30"), key("mode=duel"));
    assert_eq!(save_at(Browser::phone(), "mode=solo").1["address"], key("mode=solo"));
    assert_eq!(key("mode=solo"), "mode=solo&width=20&height=16");
    assert_eq!([key("mode=daily"), key("mode=campaign")], ["mode=daily", "mode=campaign"]);
}
