//! Presets, and what an address lays over them.

use crosstail::Options;
use crosstail::internal::options::{Mode, query_entries};
use crosstail::internal::play::{Address, Setup};
use crosstail::internal::value::{ToValue, Value};
use serde_json::json;

use crate::json::to_json;

fn address(query: &str, upright: bool) -> Address {
    Address::read(&Value::Map(query_entries(query)), Mode::Solo, upright)
}

/// Checks the game that an address asks for, and the options that it is told are wrong.
#[track_caller]
fn assert_reads(query: &str, options: &str, wrong: &[&str]) {
    let address = address(query, false);
    assert_eq!(address.errors.iter().map(|error| error.option()).collect::<Vec<_>>(), wrong);
    assert_eq!(Ok(address.setup.unwrap().options), options.parse::<Options>(), "{query}");
}

const SOLO: &str = "width=20&height=16&walls=solid&speed=125";
const DUEL: &str = "players=2&width=24&height=18&walls=solid&speed=125";
const TEAMS: &str = "players=4&width=32&height=24&walls=solid&speed=125";

#[test]
fn each_mode_is_its_preset() {
    assert_reads("mode=solo", SOLO, &[]);
    assert_reads("mode=classic", "", &[]);
    assert_reads("mode=invincible", "collisions=none", &[]);
    assert_reads("mode= Duel", DUEL, &[]);
    assert_reads("mode=teams", &format!("{TEAMS}&teams=0,0,1,1"), &[]);
    assert_reads("mode=watch", "pilots=expert", &[]);
}

#[test]
fn only_solo_turns_its_board_on_an_upright_screen() {
    let size = |query| address(query, true).setup.map(|it| (it.options.width, it.options.height));
    assert_eq!((size("mode=solo"), size("mode=duel")), (Some((16, 20)), Some((24, 18))));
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
}

#[test]
fn settings_are_read_and_unknown_parameters_ask_for_nothing() {
    let address = address("theme=DARK&sound=off&colors=0c9,,FF6145&utm_source=x&position=1", false);
    let settings = json!({"theme": "dark", "sound": "off", "colors": ["#00cc99", "", "#ff6145"]});
    assert_eq!(
        (to_json(&address.settings), address.errors, address.setup),
        (settings, vec![], None)
    );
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
    ] {
        let setup = address(query, true).setup.unwrap();
        let again = Setup::strict(&setup.to_query().to_value(), Mode::Classic, false).unwrap();
        let view = |setup| crate::page::Page::with(setup, 1).view()["options"].take();
        assert_eq!(view(again), view(setup), "{query}");
    }
}

#[test]
fn saves_are_kept_by_the_addresss_game_and_by_nothing_else() {
    let key = |query| address(query, false).save_key();
    assert_eq!((key("theme=dark"), key("mode=duel")), (String::new(), "mode=duel".into()));
    assert_eq!(key("width=30&mode=DUEL&utm_source=x"), key("mode=duel&width=30"));
    assert_ne!(key("mode=duel&width=30"), key("mode=duel"));
    assert_eq!(address("mode=solo", true).save_key(), key("mode=solo"));
}
