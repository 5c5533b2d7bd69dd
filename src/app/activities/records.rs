//! Stores what clearing a game has earned.

use crate::app::profile::{Achievement, BestRun, ghost_key, key_for_run};
use crate::app::{Env, LocalGame, Scene};
use crate::scoring::{game_time, has_won, is_timed};

/// What only some kinds of game have to say of a clearing.
#[derive(Default)]
pub struct Extras {
    /// Whether it counts for a streak.
    pub is_punctual: bool,
    /// Whether its ghost is the last to make room.
    pub ghost_lasts: bool,
}

/// Stores the medal, the time and the ghost, if the player has won. A worse one replaces none.
pub fn store_clearing(game: &LocalGame, extras: Extras, env: &mut Env) {
    let (board, recording) = (game.board(), game.recording());
    let Some(key) = game.setup().result_key().filter(|_| has_won(board, 0)) else { return };
    let earned =
        Achievement { medal: game.medal(), punctual: extras.is_punctual, ..Achievement::default() };
    if earned != Achievement::default() {
        env.store.merge(key, &earned);
    }
    if is_timed(board) {
        let (replay, time, date) = (recording.to_text(), game_time(board), env.time.date());
        let ghost = key_for_run(&ghost_key(&game.setup().options, recording.seed()), recording);
        env.store.merge(&ghost, &BestRun { replay, time, date, lasts: extras.ghost_lasts });
        let splits = game.scorecard().splits.0.clone();
        let timed = Achievement { splits, ghost, ..Achievement::default() };
        env.store.merge(&key_for_run(key, recording), &timed);
    }
}
