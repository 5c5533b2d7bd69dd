//! The bot workshop, with closures in the place of bots.

#[path = "../support/browser.rs"]
mod browser;

mod games_page;
mod links;
mod matches;
mod scores;
mod shelf;
mod tournaments;
mod watching;

use crosstail::Pilot;
use crosstail::internal::scoring::Mode;
use crosstail::internal::workshop::{Bot, Ending, GameChoice, Match, Player, Series, Setup};
use serde_json::Value as Json;

fn bot(name: &str, code: &str) -> Bot {
    Bot { name: name.into(), code: code.into() }
}

fn setup(mode: Mode, pilots: &[Pilot]) -> Setup {
    let players = pilots.iter().map(|&pilot| Player { pilot, name: String::new() }).collect();
    Setup { game: GameChoice::Mode(mode, None), seed: None, players }
}

fn start(query: &str) -> Match {
    Match::new(query.parse().unwrap()).unwrap()
}

/// Plays to the end. `answer` is given each seat that is asked, and the tick.
fn finish(game: &mut Match, mut answer: impl FnMut(usize, u32) -> &'static str) -> Ending {
    for tick in 0.. {
        for seat in game.asked().collect::<Vec<_>>() {
            game.answer(seat, answer(seat, tick));
        }
        if !game.advance() {
            break;
        }
    }
    game.ending().unwrap().clone()
}

/// `answer` is given the game's number, the seat and the tick.
fn play_all(series: &mut Series, answer: impl Fn(usize, usize, u32) -> &'static str) {
    for number in 0..series.games() {
        let mut game = series.start(number).unwrap();
        finish(&mut game, |seat, tick| answer(number, seat, tick));
        series.record(number, &game);
    }
}

/// Goes round a square of four cells for ever.
fn circle(tick: u32) -> &'static str {
    ["left", "up", "right", "down"][tick as usize % 4]
}

fn parsed(json: &str) -> Json {
    serde_json::from_str(json).unwrap()
}
