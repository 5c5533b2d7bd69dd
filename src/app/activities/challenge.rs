//! A game against a friend's run. A level or a day earns what it would from the menu.

use std::cmp::Ordering;
use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::{Activity, Kind};
use crate::app::editor::my_levels;
use crate::app::leaderboards::friends;
use crate::app::local::{Ghost, next_steps};
use crate::app::{Env, LocalGame, NextStep, Scene, Setup, Transition};
use crate::error::Error;
use crate::named::named_enum;
use crate::options::Options;
use crate::replay::Recording;
use crate::scoring::{Judgement, RunResult, judge};

pub struct Challenge {
    /// The friend's run, as its link holds it.
    pub replay: String,
    /// The same, before its first tick.
    pub ghost: Ghost,
    /// The game that it would be without the friend.
    game: Activity,
}

/// The game of a friend's run, with its seed, for a person to play.
pub fn setup(recording: Recording, env: &Env) -> Result<Setup, Error> {
    let Judgement { game, run, .. } = judge(&recording, env.context().latest_day)?;
    let played = Options { pilots: None, names: None, ..recording.options().clone() };
    let game = super::of_id(game, None, &played);
    let options = game.level.as_ref().map_or(played, |level| level.options.clone());
    let (replay, ghost) = (recording.to_text(), Ghost::new(recording, run)?);
    let challenge = Rc::new(Challenge { replay, ghost, game: game.clone() });
    Ok(Setup::new(
        None,
        options,
        Activity { kind: challenge.clone(), challenge: Some(challenge), ..game },
    ))
}

/// Takes in a friend's run, from a link, a paste or a file, and puts them on its leaderboard.
pub fn receive(replay: &str, current: &LocalGame, env: &mut Env) -> Result<Transition, Error> {
    let recording = Recording::from_text(replay)?;
    // After a reload the run may be from a group's board, or have been removed since it came.
    if !env.has_kept_link() {
        // A run that no leaderboard takes can still be raced.
        _ = friends::add(&recording, env);
    }
    let transition = open(recording, current, env)?;
    // The game goes on, but its level may have been deleted, or have found no room.
    if matches!(transition, Transition::ShowGame) {
        current.setup().activity.kind.begin(env);
    }
    Ok(transition)
}

/// Keeps the level of a run that is not raced now, as racing it would.
pub fn keep_level(recording: &Recording, env: &mut Env) {
    if recording.options().map.is_some()
        && let Ok(setup) = setup(recording.clone(), env)
    {
        setup.activity.kind.begin(env);
    }
}

/// Plays against a run. After a reload, its game may have come back from a save already.
pub fn open(recording: Recording, current: &LocalGame, env: &Env) -> Result<Transition, Error> {
    let setup = setup(recording, env)?;
    let is_over = current.board().outcome().is_some();
    let [linked, current] =
        [&setup, current.setup()].map(|it| Some(&it.activity.challenge.as_ref()?.replay));
    Ok(if linked == current && !is_over { Transition::ShowGame } else { Transition::Play(setup) })
}

impl Kind for Challenge {
    fn streak(&self, env: &Env) -> Option<u32> {
        self.game.kind.streak(env)
    }

    /// A level that the game does not have itself goes into My levels.
    fn begin(&self, env: &mut Env) {
        if self.game.level.is_none() {
            let (recording, result) = (self.ghost.recording(), &self.ghost.run.result);
            my_levels::receive(recording.options(), Some(my_levels::proof(recording, result)), env);
        }
    }

    fn record(&self, game: &LocalGame, env: &mut Env) {
        self.game.kind.record(game, env);
        if self.game.level.is_none() && game.setup().options.map.is_some() {
            my_levels::store_own_run(
                game.recording(),
                &RunResult::of(game.board(), game.recording()),
                env,
            );
        }
    }

    fn next_steps(&self, game: &LocalGame) -> Vec<NextStep> {
        let can_edit = self.game.level.is_none() && game.setup().options.map.is_some();
        next_steps::usual(game).into_iter().chain(can_edit.then_some(NextStep::Edit)).collect()
    }
}

named_enum! {
    /// How the player's run compares with the friend's.
    enum Verdict {
        Ahead = "ahead",
        Level = "level",
        Behind = "behind",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeView {
    /// Text from a stranger, or a blank.
    name: String,
    run: RunResult,
    has_same_beans: bool,
    /// Once the game is over, unless a pilot has helped.
    verdict: Option<Verdict>,
}

impl Challenge {
    pub fn view(&self, game: &LocalGame) -> ChallengeView {
        let run = self.ghost.run.result.clone();
        let verdict = || match RunResult::of(game.board(), game.recording()).compare(&run) {
            Ordering::Greater => Verdict::Ahead,
            Ordering::Equal => Verdict::Level,
            Ordering::Less => Verdict::Behind,
        };
        ChallengeView {
            name: self.ghost.recording().options().seat_names().remove(0),
            has_same_beans: self.ghost.has_same_beans,
            verdict: (game.board().outcome().is_some() && !game.scorecard().is_aided).then(verdict),
            run,
        }
    }
}
