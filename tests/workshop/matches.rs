//! One game: answers, forfeits, limits, and what a bot is shown.

use crosstail::internal::scoring::Mode;
use crosstail::internal::workshop::{
    Ending, Fault, GameChoice, MOST_TICKS, Match, Setup, Stop, Verdict,
};
use crosstail::{Game, Pilot};

use crate::{circle, finish, parsed, setup, start};

const DUEL: &str = "players=2&pilots=bot,bot&width=12&height=12&seed=1";

fn verdicts(ending: &Ending) -> Vec<Verdict> {
    ending.seats.iter().map(|seat| seat.verdict).collect()
}

#[test]
fn a_turn_that_the_rules_refuse_is_ignored_and_the_replay_says_that_a_pilot_played() {
    let mut game = start("pilots=bot&walls=solid&width=9&height=9&seed=1");
    let ending = finish(&mut game, |_, tick| ["up", "reverse"][tick as usize % 2]);
    assert_eq!((ending.stop, ending.seats[0].forfeit.as_ref()), (Stop::Rules, None));
    let snake = &Game::from_replay(&game.recording().to_text(), None).unwrap().state().snakes[0];
    assert_eq!((snake.pilot, snake.assisted), (Pilot::Bot, true));
    assert_eq!(snake.heading.to_string(), "down");
}

#[test]
fn any_other_answer_forfeits_and_two_forfeits_in_one_tick_are_a_draw() {
    for wrong in ["Left", " left", "", "north"] {
        let answer = |seat, tick| if (seat, tick) == (1, 3) { wrong } else { circle(tick) };
        let ending = finish(&mut start(DUEL), answer);
        assert_eq!((ending.stop, ending.tick), (Stop::Forfeit, 3));
        assert_eq!(verdicts(&ending), [Verdict::Won, Verdict::Lost]);
        let forfeit = ending.seats[1].forfeit.as_ref().unwrap();
        assert_eq!((forfeit.fault, &forfeit.detail), (Fault::WrongAnswer, &format!("{wrong:?}")));
    }
    assert_eq!(verdicts(&finish(&mut start(DUEL), |_, _| "?")), [Verdict::Draw; 2]);
}

#[test]
fn a_lone_game_stops_after_four_ticks_for_each_cell_without_a_meal() {
    let mut game = start("pilots=bot&width=6&height=7&position=1.1-1.0,5.5");
    let ending = finish(&mut game, |_, _| "down");
    assert_eq!((ending.stop, ending.tick), (Stop::Hunger, 4 * 6 * 7));
    assert_eq!(verdicts(&ending), [Verdict::Lost]);
}

#[test]
fn any_game_stops_at_the_limit() {
    let ending =
        finish(&mut start("pilots=greedy&collisions=none&width=128&height=128&seed=1"), |_, _| "");
    assert_eq!((ending.stop, ending.tick), (Stop::TickLimit, MOST_TICKS));
}

#[test]
fn nothing_that_goes_to_a_bot_holds_the_seed() {
    let game = start("players=2&pilots=bot,bot&seed=987654321");
    for text in [game.rules(), game.moment(0), game.random_seed(0).to_string()] {
        assert!(!text.contains("987654321"), "{text}");
    }
    assert_ne!(game.random_seed(0), game.random_seed(1));
}

#[test]
fn the_terrain_is_sent_at_first_and_whenever_rubble_has_fallen() {
    let mut game = start("pilots=greedy&rubble=true&width=10&height=10&seed=1");
    let mut last = None;
    while game.ending().is_none() {
        let rubble = parsed(&game.moment(0))["state"]["rubble"].as_array().unwrap().len();
        let closed = game.new_terrain(0).map(|it| it.chunks(5).filter(|row| row[4] == 0).count());
        assert_eq!(closed, (last.replace(rubble) != Some(rubble)).then_some(rubble));
        game.advance();
    }
    assert!(last > Some(1));
}

#[test]
fn a_game_that_is_played_again_goes_as_it_did_whatever_its_bots_say() {
    for (query, last) in [(DUEL, "?"), ("players=2&pilots=bot,rival2&walls=solid&seed=4", "left")] {
        let mut first = start(query);
        let ending = finish(&mut first, |_, tick| if tick < 22 { circle(tick) } else { last });
        let mut again = Match::again(&first.played().unwrap()).unwrap();
        assert_eq!(finish(&mut again, |seat, _| ["up", "nonsense"][seat]), ending);
        assert_eq!(again.recording().to_text(), first.recording().to_text());
    }
}

#[test]
fn every_game_on_offer_starts_with_the_bot_in_seat_0_and_no_person() {
    let catalogue = |game: &GameChoice| serde_json::to_value(game.catalogue()).unwrap();
    let mut games: Vec<_> = (1..=40).map(GameChoice::Level).collect();
    for mode in catalogue(&games[0])["modes"].as_array().unwrap() {
        let mode: Mode = mode.as_str().unwrap().parse().unwrap();
        let maps = catalogue(&GameChoice::Mode(mode, None))["maps"].clone();
        let maps = maps.as_array().unwrap().iter().map(|map| map.as_str().map(String::from));
        games.extend(maps.chain([None]).map(|map| GameChoice::Mode(mode, map)));
    }
    assert!(games.len() > 90);
    for game in games {
        let options = Setup { game, ..setup(Mode::Solo, &[Pilot::Bot]) }.options().unwrap();
        assert!(!options.pilots.as_ref().unwrap().contains(&Pilot::Human));
        assert_eq!(Match::new(options).unwrap().asked().collect::<Vec<_>>(), [0]);
    }
}
