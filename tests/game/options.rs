//! What options accept, and how they refuse.

use crosstail::{Cell, Collisions, Error, ErrorCode, Game, Options, Pilot, Position, Speed, Walls};

fn refusal(query: &str) -> Error {
    query.parse::<Options>().expect_err(query)
}

fn start_from(query: &str, snakes: &[&[(u8, u8)]], beans: &[(u8, u8)]) -> Result<Game, Error> {
    let cells = |pairs: &[(u8, u8)]| pairs.iter().map(|&(x, y)| Cell::new(x, y)).collect();
    let mut options: Options = format!("width=6&height=6&{query}").parse().unwrap();
    options.position = Some(Position::new(snakes.iter().map(|s| cells(s)).collect(), cells(beans)));
    Game::new(options)
}

#[test]
fn the_defaults_are_the_classic_game() {
    let spelt = "players=1&width=48&height=32&walls=wrap&collisions=own&reverse=false&speed=ramp";
    assert_eq!(spelt.parse(), Ok(Options::default()));
    assert_eq!("".parse(), Ok(Options::default()));
    let state = crate::new_game("players=3").state();
    let seats: Vec<_> = state.snakes.iter().map(|snake| (snake.team, snake.pilot)).collect();
    assert_eq!(seats, [0, 1, 2].map(|team| (team, Pilot::Human)));
}

#[test]
fn letter_case_and_spaces_in_a_value_do_not_matter() {
    let query = "?players= 2 &teams=5 , 0&width=6&height=128&walls= SOLID&collisions=All \
                 &reverse=True&speed=1000&seed=4294967295&pilots=Human, EXPERT&";
    let mut expected = Options::default();
    (expected.players, expected.teams) = (2, Some(vec![5, 0]));
    (expected.width, expected.height, expected.walls) = (6, 128, Walls::Solid);
    (expected.collisions, expected.reverse) = (Collisions::All, true);
    (expected.speed, expected.seed) = (Speed::Fixed(1000), Some(u32::MAX));
    expected.pilots = Some(vec![Pilot::Human, Pilot::Expert]);
    assert_eq!(query.parse(), Ok(expected));
    assert_eq!("speed= Ramp ".parse(), Ok(Options::default()));
}

#[test]
fn a_wrong_value_is_refused_with_its_option_and_what_that_accepts() {
    let cases: [(&str, &[&str], &str); 11] = [
        ("players", &["0", "5", "257", "two", "1.5", ""], "from 1 to 4"),
        ("width", &["5", "129", "262", "-6", "6px", "1e1"], "from 6 to 128"),
        ("height", &["5", "129"], "from 6 to 128"),
        ("walls", &["hard", "", "wrap,solid"], "wrap or solid"),
        ("collisions", &["some"], "own, all or none"),
        ("reverse", &["1", "yes", ""], "true or false"),
        ("speed", &["9", "1001", "65546", "fast"], "ramp, or a whole number of ms from 10 to 1000"),
        ("seed", &["-1", "4294967296", "0x10"], "from 0 to 4294967295"),
        ("teams", &["red", "256", "0,1", ""], "for each seat"),
        ("pilots", &["ace", "human,human", ""], "human, novice, greedy, careful or expert"),
        ("position", &["1,2", ""], "{snakes, beans}"),
    ];
    for (option, values, accepts) in cases {
        for value in values {
            let error = refusal(&format!("{option}={value}"));
            assert_eq!((error.code(), error.option()), (ErrorCode::BadValue, option), "{value}");
            assert!(error.accepts().contains(accepts), "{error}");
            assert_eq!(error.to_string(), format!("{option} must be {}", error.accepts()));
        }
    }
}

#[test]
fn a_wrong_name_is_refused_with_the_right_ones() {
    for name in ["colour", "Width", " width", "mode"] {
        let error = refusal(&format!("{name}=10"));
        assert_eq!((error.code(), error.option()), (ErrorCode::UnknownOption, name));
        assert!(error.to_string().ends_with("speed, seed, pilots or position"), "{error}");
    }
}

#[test]
fn options_must_fit_each_other_in_any_order() {
    for (query, option) in [
        ("players=2&teams=1,1", "teams"),
        ("players=3&teams=0,1", "teams"),
        ("players=2&pilots=expert", "pilots"),
        ("collisions=none&players=2", "collisions"),
    ] {
        assert_eq!(refusal(query).option(), option);
    }
    assert_eq!("teams=0,1&players=2".parse::<Options>(), "players=2&teams=0,1".parse());
}

#[test]
fn fields_that_are_set_directly_are_checked_too() {
    let refused = |spoil: fn(&mut Options)| {
        let mut options = Options::default();
        spoil(&mut options);
        Game::new(options).unwrap_err().option().to_owned()
    };
    assert_eq!(refused(|options| options.players = 0), "players");
    assert_eq!(refused(|options| options.players = 255), "players");
    assert_eq!(refused(|options| options.width = 0), "width");
    assert_eq!(refused(|options| options.height = 129), "height");
    assert_eq!(refused(|options| options.speed = Speed::Fixed(0)), "speed");
    assert_eq!(refused(|options| options.teams = Some(vec![])), "teams");
    assert_eq!(refused(|options| options.pilots = Some(vec![])), "pilots");
}

#[test]
fn a_wrong_position_is_refused_with_its_fault() {
    let fault = |query, snakes, beans| {
        let error = start_from(query, snakes, beans).unwrap_err();
        assert_eq!(error.option(), "position");
        error.accepts().strip_prefix("{snakes, beans}, with ").unwrap().to_owned()
    };
    const SNAKE: &[(u8, u8)] = &[(1, 0), (0, 0)];
    const BEAN: &[(u8, u8)] = &[(3, 3)];
    let for_each_seat = "one snake and one bean for each seat";
    assert_eq!(fault("", &[], BEAN), for_each_seat);
    assert_eq!(fault("", &[SNAKE], &[]), for_each_seat);
    assert_eq!(fault("players=2", &[SNAKE], BEAN), for_each_seat);
    assert_eq!(fault("", &[&[(6, 0), (5, 0)]], BEAN), "every cell on the board");
    assert_eq!(fault("", &[SNAKE], &[(0, 255)]), "every cell on the board");
    let joined = "two cells or more in each snake, each beside the last";
    assert_eq!(fault("", &[&[]], BEAN), joined);
    assert_eq!(fault("", &[&[(0, 0)]], BEAN), joined);
    assert_eq!(fault("", &[&[(0, 0), (1, 1)]], BEAN), joined);
    assert_eq!(fault("walls=solid", &[&[(0, 0), (5, 0)]], BEAN), joined);
    let on_itself = "no snake lying on itself";
    assert_eq!(fault("", &[&[(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]], BEAN), on_itself);
    assert_eq!(fault("collisions=none", &[&[(0, 0), (1, 0), (0, 0)]], BEAN), on_itself);
    assert_eq!(fault("", &[SNAKE], &[(0, 0)]), "no bean under its own snake");
}

#[test]
fn a_position_may_hold_what_play_can_reach() {
    let coil = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)];
    assert!(start_from("collisions=none", &[&coil], &[(3, 3)]).is_ok());
    assert!(start_from("walls=wrap", &[&[(0, 0), (5, 0)]], &[(3, 3)]).is_ok());
    let crossing: [&[_]; 2] = [&[(1, 0), (0, 0)], &[(1, 1), (1, 0)]];
    assert!(start_from("players=2", &crossing, &[(1, 1), (0, 0)]).is_ok());
}
