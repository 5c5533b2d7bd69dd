//! A hundred seeds, and the ladder.

use crosstail::Pilot;
use crosstail::internal::scoring::Mode;
use crosstail::internal::workshop::{Measure, Score, Series};

use crate::{play_all, setup};

fn scored(mode: Mode, pilot: Pilot) -> Score {
    let mut series = Series::of_seeds(&setup(mode, &[pilot])).unwrap();
    play_all(&mut series, |_, _, _| "");
    Score::of(&series)
}

#[test]
fn alone_the_worst_game_is_the_shortest_snake() {
    let score = scored(Mode::Solo, Pilot::Greedy);
    let [least, .., most] = score.spread.unwrap();
    assert_eq!((score.measure, score.played, score.values.len()), (Measure::Length, 100, 100));
    assert_eq!(f64::from(score.values[score.worst.unwrap()].1), least);
    assert_eq!(f64::from(score.values[score.best.unwrap()].1), most);
    assert!(least < most);
}

#[test]
fn in_a_race_only_a_win_has_a_time_and_the_worst_game_is_a_loss() {
    let score = scored(Mode::Race, Pilot::Greedy);
    assert_eq!((score.measure, score.values.len()), (Measure::Ticks, score.wins));
    assert!((1..100).contains(&score.wins));
    assert!(score.values.iter().all(|&(game, _)| Some(game) != score.worst));
    let fastest = score.values.iter().map(|it| it.1).min().unwrap();
    assert!(score.values.contains(&(score.best.unwrap(), fastest)));
}

#[test]
fn a_forfeit_is_the_worst_game_and_a_bot_that_cannot_steer_stays_on_the_first_rung() {
    let mut series = Series::of_rung(0, "Ann").unwrap();
    play_all(&mut series, |game, _, tick| if (game, tick) == (4, 2) { "?" } else { "down" });
    let score = Score::of(&series);
    assert_eq!((score.forfeits, score.worst, score.has_won_most), (1, Some(4), false));
    assert!(Series::of_rung(7, "").is_some() && Series::of_rung(8, "").is_none());
}
