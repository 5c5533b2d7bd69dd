//! The campaign is whole, fair, and can be won with gold.

use crosstail::internal::levels::{Level, Measure, Medal, campaign};
use crosstail::{Game, Pilot};

use crate::fairness;
use crate::stand_ins::{CASUAL, REGULAR, STRONG};
use crate::trials::{Trial, attempt, tries};

fn levels() -> impl Iterator<Item = (u8, Level)> {
    (1..=campaign::COUNT).map(|number| (number, campaign::level(number).unwrap()))
}

#[test]
fn there_are_five_worlds_of_eight_levels() {
    assert_eq!([1, 8, 9, 32, 33, 40].map(campaign::world), [0, 0, 1, 3, 4, 4]);
    assert_eq!([0, 41, 255].map(campaign::level), [None, None, None]);
}

#[test]
fn each_file_is_a_level_exactly_as_the_editor_would_save_it() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/levels/campaign");
    let mut files = 0;
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let Ok(number) = name[..2].parse() else { continue };
        let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let level: Level = text.parse().unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(level.to_string(), text, "{name}");
        assert_eq!(campaign::level(number), Some(level), "{name}");
        files += 1;
    }
    assert_eq!(files, campaign::COUNT);
}

#[test]
fn each_level_has_a_title_of_its_own_and_a_seed() {
    let mut texts = Vec::new();
    for (number, level) in levels() {
        assert!(level.options.seed.is_some(), "level {number}");
        let title = level.options.title;
        assert!(!title.is_empty() && !texts.contains(&title), "level {number}: {title:?}");
        texts.push(title);
    }
}

#[test]
fn each_map_is_fair() {
    levels().for_each(|(number, level)| fairness::check(&level, &format!("level {number}")));
}

#[test]
fn each_world_ends_in_a_duel_with_a_stronger_rival() {
    let mut last_rival = None;
    for (number, level) in levels() {
        let is_last = number % campaign::WORLD_SIZE == 0;
        assert_eq!(level.options.players, if is_last { 2 } else { 1 }, "level {number}");
        assert_eq!(level.medals.unwrap().measure == Measure::Conceded, is_last, "level {number}");
        if let Some(pilots) = level.options.pilots {
            let rival = Pilot::RIVALS.iter().position(|&rival| pilots == [Pilot::Human, rival]);
            assert!(rival > last_rival, "level {number}");
            last_rival = rival;
        }
    }
}

/// After changing a level, `cargo bench --bench levels -- runs` stores new runs.
#[test]
fn a_stored_run_earns_gold_in_each_lone_level() {
    let runs: Vec<_> = include_str!("runs.txt").lines().collect();
    for (number, level) in levels().filter(|(_, level)| level.options.players == 1) {
        let run = Game::from_replay(runs[usize::from(number) - 1], None).unwrap();
        let options = Game::new(level.options.clone()).unwrap().options();
        assert_eq!(run.options(), options, "the run of level {number} is of another game");
        let (trial, medals) = (Trial::of(&level, &run), level.medals.unwrap());
        assert!(trial.is_gold(), "level {number}: {trial:?}");
        assert!(medals.gold <= trial.ms * 13 / 10, "gold is cheap in level {number}");
        assert!(15_000 <= medals.gold && medals.silver <= 90_000, "level {number}");
    }
}

#[test]
fn a_stand_in_earns_gold_in_each_duel() {
    for (number, level) in levels().filter(|(_, level)| level.options.players == 2) {
        let skills = [STRONG, REGULAR, CASUAL];
        let mut trials = (0..100).flat_map(|luck| skills.map(|it| attempt(&level, it, luck)));
        assert!(trials.any(Trial::is_gold), "level {number}");
    }
}

#[test]
fn a_casual_stand_in_clears_the_first_world_in_half_its_tries() {
    for (number, level) in levels().take(campaign::WORLD_SIZE.into()) {
        let wins = tries(&level, CASUAL, 60).filter(|trial| trial.medal.is_some()).count();
        assert!(wins >= 30, "level {number}: {wins} of 60");
    }
}

/// It has not practised, so silver does not depend on knowing where the beans will fall.
#[test]
fn a_strong_stand_in_earns_silver_in_every_level_within_ten_tries() {
    for (number, level) in levels() {
        let best = tries(&level, STRONG, 10).find(|trial| trial.medal >= Some(Medal::Silver));
        assert!(best.is_some(), "level {number}");
    }
}
