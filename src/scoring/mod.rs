//! Judges a run: which game it is, and what it earned.
//!
//! It believes only the replay and needs no page, so the library and the server can call it too.

mod board;
mod game_id;
mod mode;
mod preset;
mod run;

pub use board::{BoardId, BoardResult, Unranked, rank, secret_hash, sha256_hex};
pub use game_id::{GameId, plays_alike};
pub use mode::Mode;
pub use preset::preset;
#[cfg(all(target_arch = "wasm32", feature = "library"))]
pub use preset::read_preset;
pub use run::{Run, RunResult, Splits, game_time, is_timed};

use crate::engine::{Board, Deal, Mark, Outcome};
use crate::error::Error;
use crate::levels::{Day, Medal};
use crate::options::Options;
use crate::replay::Recording;

/// What a replay for one player proves.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// Which game was played.
    pub game: GameId,
    /// How it went.
    pub run: Run,
    /// What a person earned by clearing a level or a day without a pilot's help.
    pub medal: Option<Medal>,
}

/// Plays a replay through, and judges it. Days after `today` are not known yet.
pub fn judge(recording: &Recording, today: Day) -> Result<Judgement, Error> {
    let (run, end) = Run::play(recording)?;
    let game = GameId::of_run(recording, today);
    let level = game.level().filter(|_| !run.result.is_assisted);
    Ok(Judgement { medal: level.and_then(|level| level.medal(&end)), game, run })
}

/// Whether a seat has won the game, alone or with its team.
pub fn has_won(board: &Board, seat: usize) -> bool {
    let is_won = board.outcome() == Some(Outcome::Won);
    is_won && board.winner().is_none_or(|team| team == board.rules().teams[seat])
}

/// Whether the beans stand on the map, so that none is dealt.
pub fn places_beans(options: &Options) -> bool {
    options.map.iter().flat_map(|map| map.marks()).any(|(_, mark)| mark == Mark::Bean)
}

/// Whether the game is won by eating some number of beans.
pub fn has_goal(options: &Options) -> bool {
    options.goal > 0 || places_beans(options)
}

/// Whether every run of one seed meets the same beans, whatever its route.
pub fn has_same_beans(options: &Options) -> bool {
    options.deal == Deal::Fixed || places_beans(options)
}
