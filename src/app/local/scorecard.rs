//! What a round has earned so far, and what it has to beat.

use super::Ghost;
use crate::app::Setup;
use crate::app::activities::free_play;
use crate::app::profile::{Achievement, BestRun, Store, StoredLevel, ghost_key, key_for_run};
use crate::engine::Board;
use crate::replay::Recording;
use crate::scoring::Splits;

/// The length with which a snake starts is no record.
pub const START_LENGTH: u32 = 3;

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
    pub fn new(setup: &Setup, run: &Recording, store: &Store) -> Self {
        let result =
            setup.result_key().and_then(|key| store.get::<Achievement>(&key_for_run(key, run)));
        let ghost_id = setup.result_key().map(|_| ghost_key(&setup.options, run.seed()));
        let own_best = || Some(store.get::<BestRun>(&key_for_run(&ghost_id?, run))?.replay);
        let proof =
            || Some(store.get::<StoredLevel>(setup.activity.draft_key.as_ref()?)?.run?.replay);
        // A file can hold any replay under any key, and a draft keeps the run of an earlier version.
        let is_this_game = |ghost: &Ghost| {
            let run = ghost.recording();
            run.options().rules_query() == setup.options.rules_query()
                && setup.options.seed.is_none_or(|it| it == run.seed())
        };
        let own_ghost = || Ghost::read(&own_best().or_else(proof)?).ok().filter(is_this_game);
        let best = Self::best_score(setup, run, store);
        Self {
            first_best: best,
            best,
            splits: Splits(result.map(|it| it.splits).unwrap_or_default()),
            ghost: setup.activity.challenge.as_ref().map(|it| it.ghost.clone()).or_else(own_ghost),
        }
    }

    pub fn best_score(setup: &Setup, run: &Recording, store: &Store) -> u32 {
        setup
            .activity
            .score_key
            .as_deref()
            .map_or(0, |key| free_play::best_score(&key_for_run(key, run), store))
    }

    /// Brings the ghost to the board's tick.
    pub fn follow(&mut self, board: &Board) {
        self.ghost.iter_mut().for_each(|ghost| ghost.follow(board.tick()));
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
        self.targets.follow(board);
        if let Some(score) = self.score.as_mut().filter(|_| !self.is_aided) {
            *score = board.snakes()[0].length() as u32;
        }
    }
}
