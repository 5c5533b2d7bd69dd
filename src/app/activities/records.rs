//! Stores what clearing a game has earned.

use crate::app::profile::{Achievement, BestRun, Entry, Part};
use crate::app::{Env, LocalGame, Scene};
use crate::checksum::crc32;
use crate::options::Options;
use crate::scoring::{game_time, has_won, is_timed};

/// The characters of the longest run that is kept as a ghost.
const LONGEST_GHOST: usize = 20_000;

/// What only some kinds of game have to say of a clearing.
#[derive(Default)]
pub struct Extras {
    /// Whether it counts for a streak.
    pub is_punctual: bool,
    /// Whether its ghost is kept in preference to others.
    pub ghost_lasts: bool,
}

/// Stores the medal, the time and the ghost, if the player has won. A worse one replaces none.
pub fn store_clearing(game: &LocalGame, extras: Extras, env: &mut Env) {
    let (board, recording) = (game.board(), game.recording());
    let Some(key) = game.setup().result_key().filter(|_| has_won(board, 0)) else { return };
    let achievement = Achievement {
        medal: game.medal(),
        splits: game.scorecard().splits.0.clone(),
        punctual: extras.is_punctual,
        ..Achievement::default()
    };
    env.store.set(Part::Results, key, Some(Entry::Achievement(achievement)));

    let replay = recording.to_text();
    if is_timed(board) && replay.len() <= LONGEST_GHOST {
        let (time, date, lasts) = (game_time(board), env.time.date(), extras.ghost_lasts);
        let run = Entry::BestRun(BestRun { replay, time, date, lasts });
        env.store.set(Part::Ghosts, &ghost_key(&game.setup().options, recording.seed()), Some(run));
        env.store.prune_ghosts();
    }
}

/// The profile's key for the best run of these rules and this seed.
pub fn ghost_key(options: &Options, seed: u32) -> String {
    format!("{:08x}:{seed}", crc32(options.rules_query().as_bytes()))
}
