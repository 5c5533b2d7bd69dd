//! A replay alone tells which game it is, and what it earned.

use crosstail::internal::levels::{Day, Medal, campaign, daily, ladder};
use crosstail::internal::replay::Recording;
use crosstail::internal::scoring::{GameId, Judgement, Mode, judge};
use crosstail::{Error, Game, Options, Pilot};

fn today() -> Day {
    "2026-12-01".parse().unwrap()
}

/// A game in which a person presses the keys that a pilot would.
fn played(options: Options) -> Game {
    let mut game = Game::new(options).unwrap();
    let mut pilot = game.clone();
    pilot.set_pilot(0, Pilot::Careful).unwrap();
    while game.state().outcome.is_none() {
        pilot.tick();
        game.turn(0, pilot.state().snakes[0].heading).unwrap();
        game.tick();
    }
    game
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
