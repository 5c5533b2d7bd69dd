//! A test of the editor's draft. It is neither saved nor scored, but clearing it proves the level.

use std::rc::Rc;

use super::{Activity, Kind};
use crate::app::{Caption, LocalGame, NextStep, Scene, Setup};
use crate::levels::Level;
use crate::pilot::Pilot;
use crate::scoring::is_timed;

struct TestRun;

/// With a `pilot`, that takes every seat that a person would have.
pub fn setup(mut level: Level, id: String, pilot: Option<Pilot>) -> Setup {
    if let Some(pilot) = pilot {
        let seats = level.options.seat_pilots().into_iter();
        level.options.pilots =
            Some(seats.map(|it| if it == Pilot::Human { pilot } else { it }).collect());
    }
    let (options, hint) = (level.options.clone(), Caption::hint_of(&level));
    let activity = Activity::new(Rc::new(TestRun), super::of_options(None, &options).title);
    Setup::new(
        None,
        options,
        Activity { level: Some(level.into()), hint, draft_key: Some(id), ..activity },
    )
}

impl Kind for TestRun {
    /// Once the author has cleared the level, sharing it comes first.
    fn next_steps(&self, game: &LocalGame) -> Vec<NextStep> {
        let share =
            (game.medal().is_some() && is_timed(game.board())).then_some(NextStep::ShareLevel);
        share.into_iter().chain([NextStep::Restart, NextStep::Edit]).collect()
    }
}
