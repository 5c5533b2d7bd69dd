//! Rounds of a duel between rivals and stand-ins for people, for the tests and the benchmark.

use std::ops::Range;

use crosstail::internal::levels::ladder;
use crosstail::{Game, Options, Pilot};

use crate::stand_ins::{Skill, StandIn};

#[derive(Clone, Copy)]
pub enum Player {
    Pilot(Pilot),
    StandIn(Skill),
}

pub fn rival(rung: usize) -> Player {
    Player::Pilot(Pilot::RIVALS[rung])
}

pub struct Tally {
    /// The share of rounds that the first player won, in percent.
    pub wins: usize,
    pub median_seconds: u64,
}

/// The plain board of the `blitz` preset, which is that of the lowest rung.
pub fn blitz() -> Options {
    ladder::options(0)
}

/// Plays a round for each seed, with the seats taken in turn.
pub fn tally(board: &Options, players: [Player; 2], seeds: Range<u32>) -> Tally {
    let (mut wins, mut times) = (0, Vec::new());
    for seed in seeds {
        let seat = seed as usize % 2;
        let state = play_round(board.clone(), [players[seat], players[1 - seat]], seed).state();
        wins += usize::from(state.winner == Some(seat as u8));
        times.push(state.time);
    }
    times.sort_unstable();
    let rounds = times.len();
    Tally { wins: (100 * wins + rounds / 2) / rounds, median_seconds: times[rounds / 2] / 1000 }
}

fn play_round(mut options: Options, players: [Player; 2], seed: u32) -> Game {
    let pilot = |player| match player {
        Player::Pilot(pilot) => pilot,
        Player::StandIn(_) => Pilot::Human,
    };
    (options.pilots, options.seed) = (Some(players.map(pilot).to_vec()), Some(seed));
    let mut game = Game::new(options).unwrap();
    let mut stand_ins = Vec::new();
    for (seat, player) in players.into_iter().enumerate() {
        if let Player::StandIn(skill) = player {
            stand_ins.push(StandIn::new(skill, &game, seat, seed));
        }
    }
    loop {
        stand_ins.iter_mut().for_each(|stand_in| stand_in.steer(&mut game));
        if !game.tick() {
            return game;
        }
    }
}
