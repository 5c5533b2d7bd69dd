//! The roster, the round robin, its table and its CSV.

use std::collections::BTreeSet;

use crosstail::internal::scoring::Mode;
use crosstail::internal::workshop::{BotError, MOST_ENTRANTS, Roster, Series, Tournament, Verdict};

use crate::{bot, circle, play_all, setup};

/// A bot's name says how it plays.
fn held(names: &[&str]) -> (Tournament, Series) {
    let bots: Vec<_> = names.iter().map(|name| bot(name, "")).collect();
    let (tournament, mut series) = Tournament::new(&setup(Mode::Blitz, &[]), &bots).unwrap();
    play_all(&mut series, |game, seat, tick| match names[tournament.seating(game)[seat]] {
        "circles" => circle(tick),
        "straight" => "down",
        _ => "broken",
    });
    (tournament, series)
}

#[test]
fn each_pair_meets_twice_on_one_seed_whatever_the_order_of_entry() {
    let games = |names: &[&str]| -> BTreeSet<_> {
        let (_, series) = held(names);
        let game = |number| {
            let options = series.start(number).unwrap().recording().options().clone();
            (options.names.unwrap(), options.seed)
        };
        (0..series.games()).map(game).collect()
    };
    let all = games(&["a", "b", "c", "d"]);
    assert_eq!((all.len(), &all), (12, &games(&["c", "a", "d", "b"])));
    for (names, seed) in &all {
        assert!(all.contains(&(vec![names[1].clone(), names[0].clone()], *seed)));
    }
}

#[test]
fn a_broken_bot_forfeits_its_own_games_and_nothing_else() {
    let (tournament, series) = held(&["y", "straight", "x", "circles"]);
    let csv = tournament.table(&series).to_csv(&["#".into(), "Bot".into()]);
    let rows = [
        "\u{feff}\"'#\",\"Bot\"",
        "1,\"circles\",12,6,0,0,0",
        "2,\"straight\",8,4,0,2,0",
        "3,\"x\",2,0,2,4,6",
        "3,\"y\",2,0,2,4,6",
        "",
    ];
    assert_eq!(csv, rows.join("\r\n"));
    let games = tournament.games_of(1, &series);
    let seen: Vec<_> = games.iter().map(|it| (it.opponent, it.seat, it.verdict)).collect();
    assert_eq!(seen[..3], [(3, 0, Verdict::Lost), (3, 1, Verdict::Lost), (2, 0, Verdict::Won)]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    for (name, cell) in [
        ("=1+1", "\"'=1+1\""),
        ("+a", "\"'+a\""),
        ("-a", "\"'-a\""),
        ("@a", "\"'@a\""),
        ("007", "\"'007\""),
        ("a;=1+1", "\"a;'=1+1\""),
        ("Zoë, \"Z\"", "\"Zoë, \"\"Z\"\"\""),
        ("小明", "\"小明\""),
    ] {
        let (tournament, series) = held(&[name, "circles"]);
        let csv = tournament.table(&series).to_csv(&[]);
        assert!(csv.ends_with(&format!("2,{cell},0,0,0,2,2\r\n")), "{csv}");
    }
}

#[test]
fn a_roster_numbers_namesakes_takes_a_twin_once_and_stops_at_its_limit() {
    let mut roster = Roster::default();
    for code in ["a", "b", "a", "b", "c"] {
        roster.enter(bot("Ann", code)).unwrap();
    }
    assert_eq!(roster.bots(), [bot("Ann", "a"), bot("Ann (2)", "b"), bot("Ann (3)", "c")]);
    for number in 3..MOST_ENTRANTS {
        roster.enter(bot(&number.to_string(), "")).unwrap();
    }
    assert_eq!(roster.enter(bot("Late", "")), Err(BotError::TooMany));
    roster.remove("Ann");
    assert_eq!(roster.enter(bot("Late", "")), Ok(()));
}
