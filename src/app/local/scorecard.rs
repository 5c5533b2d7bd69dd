//! What a round has earned so far, and what it has to beat.

use super::Ghost;
use crate::app::Setup;
use crate::app::activities::{free_play, ghost_key};
use crate::app::profile::Profile;
use crate::engine::Board;
use crate::scoring::Splits;

/// What a round is measured against.
#[derive(Clone, Debug, Default)]
pub struct Targets {
    /// The best score when the round began.
    pub first_best: u32,
    /// The best score as it stands, which this round or another tab may have raised.
    pub best: u32,
    /// The splits of the best time when the round began, on any beans.
    pub splits: Splits,
    /// The run that glides beside the player: a friend's, or their own best on these beans.
    pub ghost: Option<Ghost>,
}

impl Targets {
    pub fn new(setup: &Setup, seed: u32, profile: &Profile) -> Self {
        let result = setup.result_key().and_then(|key| profile.achievement(key));
        let own_best =
            setup.result_key().and_then(|_| profile.best_run(&ghost_key(&setup.options, seed)));
        let proof =
            || Some(&profile.level(setup.activity.draft_key.as_deref()?)?.run.as_ref()?.replay);
        let own_ghost = || Ghost::read(own_best.map(|run| &run.replay).or_else(proof)?).ok();
        let ghost = setup.activity.challenge.as_ref().map(|it| it.ghost.clone()).or_else(own_ghost);
        let best = Self::best_score(setup, profile);
        Self {
            first_best: best,
            best,
            splits: Splits(result.map(|it| it.splits.clone()).unwrap_or_default()),
            // An imported file can hold any replay under any key.
            ghost: ghost.filter(|ghost| ghost.board().arena() == setup.options.arena()),
        }
    }

    pub fn best_score(setup: &Setup, profile: &Profile) -> u32 {
        setup.activity.score_key.as_deref().map_or(0, |key| free_play::best_score(key, profile))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Scorecard {
    /// The length that a person reached unaided; none in a game that sets no best score.
    pub score: Option<u32>,
    /// Whether a pilot has had the first snake, another seat has changed hands, or a replay gave
    /// the round its start. It then earns nothing more.
    pub is_aided: bool,
    pub splits: Splits,
    pub targets: Targets,
}

impl Scorecard {
    /// Notes the tick that has just been played.
    pub fn note(&mut self, board: &Board) {
        self.splits.note(board);
        if let Some(ghost) = &mut self.targets.ghost {
            ghost.follow(board.tick());
        }
        if let Some(score) = self.score.as_mut().filter(|_| !self.is_aided) {
            *score = board.snakes()[0].length() as u32;
        }
    }
}
