//! How a lone snake's run went: its result, and its times on the way.

use std::cmp::Ordering;

use serde::Serialize;

use crate::engine::{Board, Outcome};
use crate::error::{Error, Expected};
use crate::replay::{Playback, Recording};

/// A run is timed at every so many beans.
const SPLIT_BEANS: u32 = 5;
/// Judging plays the whole run, which must not hold up a page or a server.
const MOST_TICKS: u32 = 1_000_000;

/// A run that has been played through.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub result: RunResult,
    /// Its times on the way.
    pub splits: Splits,
}

impl Run {
    /// Plays a replay for one player, and returns its last board too.
    pub fn play(recording: &Recording) -> Result<(Self, Board), Error> {
        if recording.options().players > 1 {
            return Err(Error::unexpected("race", Expected::LoneRun, &[]));
        }
        if recording.ticks() > MOST_TICKS {
            return Err(Error::unexpected("race", Expected::ShorterRun, &[&MOST_TICKS]));
        }
        let (mut playback, mut splits) = (Playback::start(recording)?, Splits::default());
        while playback.step(recording).is_some() {
            splits.note(playback.world().board());
        }
        let end = playback.world().board();
        Ok((Self { result: RunResult::of(end, recording), splits }, end.clone()))
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "play", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RunResult {
    /// The ms in which it reached its goal, if it did.
    pub time: Option<u32>,
    /// Its last length.
    pub length: usize,
    /// The beans that it ate.
    pub eaten: u32,
    /// Whether a pilot steered for any tick.
    pub is_assisted: bool,
    /// Whether it was slowed, stepped or played on from a replay.
    pub is_eased: bool,
}

impl RunResult {
    /// The result of a lone snake's game as it stands.
    pub fn of(board: &Board, recording: &Recording) -> Self {
        let has_finished = is_timed(board) && board.outcome() == Some(Outcome::Won);
        Self {
            time: has_finished.then(|| game_time(board)),
            length: board.snakes()[0].length(),
            eaten: board.snakes()[0].eaten(),
            is_assisted: recording.assisted_at(board.tick())[0],
            is_eased: recording.is_eased(),
        }
    }

    /// Whether it was played without any help, so that a leaderboard may take it.
    pub fn is_fair(&self) -> bool {
        !self.is_assisted && !self.is_eased
    }

    /// The better run is the greater: reaching the goal comes first, then speed, then beans.
    pub fn compare(&self, other: &Self) -> Ordering {
        let rank = |run: &Self| match run.time {
            Some(time) => (true, u32::MAX - time),
            None => (false, run.eaten),
        };
        rank(self).cmp(&rank(other))
    }
}

/// The game time in ms at every fifth bean of a lone snake, and last at its goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Splits(pub Vec<u32>);

impl Splits {
    /// Notes the time if the tick that has just been played ended a stretch.
    pub fn note(&mut self, board: &Board) {
        let due = (self.0.len() as u32 + 1) * SPLIT_BEANS;
        let has_won = board.outcome() == Some(Outcome::Won);
        if is_timed(board) && (has_won || board.snakes()[0].eaten() >= due) {
            self.0.push(game_time(board));
        }
    }
}

/// Whether a game is against the clock: one snake, with a goal.
pub fn is_timed(board: &Board) -> bool {
    board.rules().is_solo() && board.rules().goal > 0
}

/// The ms that have been played.
pub fn game_time(board: &Board) -> u32 {
    board.time().try_into().unwrap_or(u32::MAX)
}
