//! A replay alone tells which game it is, and what it earned.

#[path = "support/played.rs"]
mod played;

use crosstail::internal::levels::{Day, Medal, campaign, daily, ladder};
use crosstail::internal::replay::Recording;
use crosstail::internal::scoring::{
    BoardId, BoardResult, GameId, Judgement, Mode, Unranked, judge, rank,
};
use crosstail::{Cell, Error, Game, Options, Pilot, Position, preset};
use played::played;

fn today() -> Day {
    "2026-12-01".parse().unwrap()
}

fn judged(game: &Game, today: Day) -> Result<Judgement, Error> {
    judge(&Recording::from_text(&game.replay())?, today)
}

#[test]
fn a_level_is_known_by_its_rules_and_earns_its_medal() {
    let game = played(campaign::level(1).unwrap().options);
    let Judgement { game: id, run, medal } = judged(&game, today()).unwrap();
    assert_eq!((id.to_string().as_str(), medal), ("level:1", Some(Medal::Gold)));
    assert_eq!(run.result.time.map(u64::from), Some(game.state().time));
    assert_eq!(run.splits.0.last().copied(), run.result.time);
}

#[test]
fn a_changed_rule_or_a_pilot_earns_no_medal() {
    let mut slower = campaign::level(1).unwrap().options;
    slower.speed = "300".parse().unwrap();
    let judgement = judged(&played(slower.clone()), today()).unwrap();
    assert_eq!((judgement.game, judgement.medal), (GameId::Rules(slower.rules_query()), None));

    let mut flown = Game::new(campaign::level(1).unwrap().options).unwrap();
    flown.set_pilot(0, Pilot::Careful).unwrap();
    while flown.tick() {}
    let judgement = judged(&flown, today()).unwrap();
    assert_eq!((judgement.game, judgement.medal), (GameId::Level(1), None));
}

#[test]
fn a_day_is_known_only_once_it_has_come() {
    let game = played(daily::challenge(today()).options);
    assert_eq!(judged(&game, today()).unwrap().game, GameId::Day(today()));
    let eve = Day::new(today().number() - 1);
    assert!(matches!(judged(&game, eve).unwrap().game, GameId::Rules(_)));
}

#[test]
fn a_match_is_known_by_its_options_and_is_no_run() {
    assert_eq!(GameId::of_options(&ladder::options(5)), GameId::Rung(5));
    let duel = Game::new(Mode::Duel.options(false)).unwrap();
    assert_eq!(judged(&duel, today()).unwrap_err().option(), "race");
}

fn board(options: &Options) -> String {
    let replay = Game::new(options.clone()).unwrap().replay();
    BoardId::of(Recording::from_text(&replay).unwrap().options()).unwrap().to_string()
}

fn board_of(query: &str) -> String {
    board(&query.parse().unwrap())
}

#[test]
fn every_preset_for_one_has_the_board_of_its_name_whatever_its_title() {
    let levels = (1..=40).filter(|it| it % 8 != 0).map(|it| format!("level={it}"));
    let days = (1..=14).map(|it| format!("day=2026-12-{it:02}"));
    let modes = ["race", "solo", "classic"].map(|it| format!("mode={it}"));
    for query in levels.chain(days).chain(modes) {
        let mut options = preset(&query).unwrap();
        options.title = "Another".into();
        let name = query.replace("mode=", "").replace('=', ":");
        assert_eq!(
            (board(&options), BoardId::read(&name).unwrap().to_string()),
            (name.clone(), name)
        );
    }
    assert_eq!(board(&Mode::Solo.options(true)), "solo");
    assert_eq!(BoardId::of(&preset("level=8").unwrap()), None);
}

#[test]
fn whatever_makes_a_game_easier_gives_it_another_board() {
    // Stored boards depend on the hash.
    assert_eq!(board_of("width=10&seed=1"), "game:e7664a43db886198e8da877ea2d955e4519a04f0");
    assert_eq!(board_of("width=10&seed=1"), board_of("width=10&seed=2&names=Ann"));
    assert_ne!(board_of("deal=fixed&seed=1"), board_of("deal=fixed&seed=2"));
    let mut long = Options::default();
    long.position =
        Some(Position::new(vec![vec![Cell::new(1, 0), Cell::new(0, 0)]], vec![Cell::new(3, 0)]));
    assert!(board(&long).starts_with("game:"));
    for query in ["day=2026-12-01", "level=1"] {
        let mut options = preset(query).unwrap();
        options.seed = options.seed.map(|seed| seed + 1);
        assert!(board(&options).starts_with("game:"));
    }
}

#[test]
fn a_days_board_opens_when_the_day_begins_in_the_first_zone() {
    let game = played(daily::challenge(today()).options);
    let recording = Recording::from_text(&game.replay()).unwrap();
    let begins = (f64::from(today().number()) * 24.0 - 14.0) * 3_600_000.0;
    let result = BoardResult::Time(game.state().time as u32);
    assert_eq!(rank(&recording, begins), Ok((BoardId::Day(today()), result)));
    assert_eq!(rank(&recording, begins - 1.0), Err(Unranked::Early));
}

#[test]
fn a_preset_names_what_is_wrong_with_its_request() {
    assert_eq!(preset("mode=campaign"), preset("level=1"));
    for (query, option) in [
        ("", "mode"),
        ("mode=daily", "day"),
        ("day=2026-02-30", "day"),
        ("mode=race&level=3", "level"),
        ("level=41", "level"),
        ("mode=solo&seed=1", "seed"),
    ] {
        assert_eq!(preset(query).unwrap_err().option(), option);
    }
}
