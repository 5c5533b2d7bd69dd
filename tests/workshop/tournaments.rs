//! The roster, the round robin, its table and its CSV.

use std::collections::BTreeSet;

use crosstail::internal::scoring::Mode;
use crosstail::internal::workshop::{
    BotError, MOST_ENTRANTS, Roster, Series, Setup, Tournament, Verdict,
};

use crate::{bot, circle, finish, play_all, setup};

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
fn a_pairs_seed_follows_from_the_code_which_a_bot_cannot_see() {
    let seed = |codes: [&str; 2], chosen| {
        let setup = Setup { seed: Some(chosen), ..setup(Mode::Blitz, &[]) };
        let bots = [bot("a", codes[0]), bot("b", codes[1])];
        Tournament::new(&setup, &bots).unwrap().1.start(0).unwrap().recording().seed()
    };
    let [same, others @ ..] =
        [seed(["x", "y"], 1), seed(["z", "y"], 1), seed(["x", "z"], 1), seed(["x", "y"], 2)];
    assert_eq!(seed(["x", "y"], 1), same);
    assert!(!others.contains(&same));
}

#[test]
fn saved_games_give_the_same_table_and_replays_and_leave_the_rest_to_play() {
    let names = ["straight", "x", "circles"];
    let (tournament, first) = held(&names);
    let bots = names.map(|name| bot(name, ""));
    let (_, mut later) = Tournament::new(&setup(Mode::Blitz, &[]), &bots).unwrap();
    for game in [0, 2, 3, 5] {
        later.restore(game, &first.saved(game).unwrap());
    }
    later.restore(1, "damaged");
    later.restore(6, &first.saved(0).unwrap());
    assert_eq!((later.unplayed(), later.saved(4)), (vec![1, 4], None));

    for game in later.unplayed() {
        later.restore(game, &first.saved(game).unwrap());
    }
    assert_eq!(tournament.table(&later), tournament.table(&first));
    for game in 0..later.games() {
        let mut again = later.start(game).unwrap();
        finish(&mut again, |_, _| "left");
        later.record(game, &again);
        assert_eq!(later.saved(game), first.saved(game));
    }
}

#[test]
fn a_stored_game_opens_in_every_release() {
    let saved = r#"{"replay":"ctMwAAAhgSAQAAfbjo3LYODgIAAAANAAABDQS____wAAUBBQkTAQIIc3RyYWlnaHQHY2lyY2xlc-3MFmoz","ending":{"stop":"rules","tick":14,"seats":[{"verdict":"lost","length":3,"eaten":0,"cause":"wall","forfeit":null},{"verdict":"won","length":3,"eaten":0,"cause":null,"forfeit":null}]}}"#;
    let bots = ["circles", "straight", "x"].map(|name| bot(name, ""));
    let (tournament, mut series) = Tournament::new(&setup(Mode::Blitz, &[]), &bots).unwrap();
    series.restore(4, saved);
    let rows = tournament.table(&series).rows;
    let seen: Vec<_> = rows.iter().map(|it| (&*it.name, it.points, it.losses)).collect();
    assert_eq!(seen, [("circles", 2, 0), ("straight", 0, 1), ("x", 0, 0)]);
    let mut again = series.start(4).unwrap();
    finish(&mut again, |_, _| "left");
    assert_eq!(again.recording().options().names.as_ref().unwrap(), &["straight", "circles"]);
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
    let mut roster = Roster::of(roster.bots()[1..].into());
    assert_eq!(roster.enter(bot("Late", "")), Ok(()));
}
