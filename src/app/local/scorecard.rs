//! What a round has earned so far, and what it has to beat.

use super::Ghost;
use crate::app::Setup;
use crate::app::activities::free_play;
use crate::app::profile::{Achievement, BestRun, Store, StoredLevel, ghost_key};
use crate::engine::Board;
use crate::scoring::Splits;

/// The length with which a snake starts is no record.
const START_LENGTH: u32 = 3;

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
    pub fn new(setup: &Setup, seed: u32, store: &Store) -> Self {
        let result = setup.result_key().and_then(|key| store.get::<Achievement>(key));
        let own_best = || {
            Some(
                store
                    .get::<BestRun>(&setup.result_key().map(|_| ghost_key(&setup.options, seed))?)?
                    .replay,
            )
        };
        let proof =
            || Some(store.get::<StoredLevel>(setup.activity.draft_key.as_ref()?)?.run?.replay);
        // A file can hold any replay under any key, and a draft keeps the run of an earlier version.
        let is_this_game = |ghost: &Ghost| {
            let run = ghost.recording();
            run.options().rules_query() == setup.options.rules_query()
                && setup.options.seed.is_none_or(|it| it == run.seed())
        };
        let own_ghost = || Ghost::read(&own_best().or_else(proof)?).ok().filter(is_this_game);
        let best = Self::best_score(setup, store);
        Self {
            first_best: best,
            best,
            splits: Splits(result.map(|it| it.splits).unwrap_or_default()),
            ghost: setup.activity.challenge.as_ref().map(|it| it.ghost.clone()).or_else(own_ghost),
        }
    }

    pub fn best_score(setup: &Setup, store: &Store) -> u32 {
        setup.activity.score_key.as_deref().map_or(0, |key| free_play::best_score(key, store))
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
    /// Whether the score is higher than any before it.
    pub fn is_record(&self) -> bool {
        let Targets { first_best, best, .. } = self.targets;
        self.score.is_some_and(|score| score > first_best.max(START_LENGTH) && score >= best)
    }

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
