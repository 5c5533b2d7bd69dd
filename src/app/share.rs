//! What is sent to a friend: a run to beat, or a replay to watch.

use serde::Serialize;
use ts_rs::TS;

use super::activities::challenge::{self, ChallengeView};
use super::profile::{Achievement, BestRun, Store};
use super::{Effect, Env, Fragment, Navigator, Routing, Scene, Setup, Title, Transition};
use crate::engine::Board;
use crate::error::Error;
use crate::levels::Medal;
use crate::link_text::with_separators;
use crate::options::MOST_NAME;
use crate::replay::Recording;
use crate::scoring::{Run, RunResult, has_same_beans};

/// Chat programs and mail cut a link that has more than this after the page's own address.
const LONGEST_TAIL: usize = 1900;

/// A link that is ready for a chat.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Link {
    /// What follows the page's own address, from the `?` or `#`.
    tail: String,
    /// Whether that is short enough to be sent as a link, and not as a file.
    fits: bool,
}

impl Link {
    pub fn new(tail: &str) -> Self {
        let tail = with_separators(tail);
        Self { fits: tail.len() <= LONGEST_TAIL, tail }
    }
}

/// A link, and what to say with it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ShareView {
    link: Link,
    /// A replay's file holds this bare text, which the library opens too. Null for a challenge.
    replay: Option<String>,
    /// Null for a replay.
    challenge: Option<Boast>,
}

/// What a run achieved.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Boast {
    title: Title,
    run: RunResult,
    /// The beans that it had to eat; 0 if there was no goal.
    goal: u32,
    medal: Option<Medal>,
    /// For a daily challenge, the days in a row.
    streak: u32,
    has_same_beans: bool,
    /// The friend's run that it answers.
    answers: Option<ChallengeView>,
}

/// What is being sent. The link is made anew whenever the player's name changes.
pub struct Sent {
    recording: Recording,
    /// None if it is only to be watched.
    boast: Option<Boast>,
}

impl Sent {
    /// A lone player's own game is shared as a challenge, and anything else as a replay.
    pub fn of_shown(navigator: &Navigator, env: &Env) -> Self {
        let game = navigator.game_on_show().filter(|game| game.board().rules().is_solo());
        let boast = game.map(|game| {
            let run = RunResult::of(game.board(), game.recording());
            let answers = game.challenge().map(|challenge| challenge.view(game));
            Boast { answers, ..boast(game.setup(), run, game.board(), game.medal(), env) }
        });
        Self { recording: navigator.scene().recording().clone(), boast }
    }

    /// A run of the player's that is stored.
    pub fn of_stored(recording: Recording, env: &Env) -> Result<Self, Error> {
        let setup = challenge::setup(recording.clone(), env)?;
        let (run, end) = Run::play(&recording)?;
        let medal = setup.activity.level.as_ref().and_then(|level| level.medal(&end));
        Ok(Self { recording, boast: Some(boast(&setup, run.result, &end, medal, env)) })
    }

    pub fn view(&self, env: &Env) -> ShareView {
        let replay = self.boast.is_none().then(|| self.recording.to_text());
        let fragment = replay.clone().map_or_else(
            || challenge_fragment(self.recording.clone(), &self.recording.options().title, env),
            Fragment::Replay,
        );
        ShareView { link: Link::new(&fragment.to_string()), replay, challenge: self.boast.clone() }
    }

    /// Copies the link or opens the share sheet at once, unless the page that shares it must first
    /// ask for a name or offer a file.
    pub fn send(&self, env: &mut Env) {
        let share = self.view(env);
        let needs_name = env.can_share && self.boast.is_some() && env.settings.name.is_empty();
        if share.link.fits && !needs_name {
            env.effects.push(Effect::Share { share });
        }
    }
}

fn best_run(key: &str, store: &Store) -> Option<BestRun> {
    store.get(&store.get::<Achievement>(key)?.ghost)
}

/// The key of a result, if its best run is kept and so can be sent.
pub fn sendable(key: String, store: &Store) -> Option<String> {
    best_run(&key, store).map(|_| key)
}

pub fn send_best(key: &str, env: &Env) -> Routing {
    let Some(run) = best_run(key, &env.store) else { return Ok(None) };
    let sent = Sent::of_stored(Recording::from_text(&run.replay)?, env)?;
    Ok(Some(Transition::Share(Some(sent.into()))))
}

/// A run to beat, with the player's name on it.
pub fn challenge_fragment(mut run: Recording, title: &str, env: &Env) -> Fragment {
    let letters = env.settings.name.trim().chars().filter(|letter| !letter.is_control());
    let name: String = letters.take(MOST_NAME).collect();
    // A name that a replay cannot hold is left out.
    _ = run.relabel((!name.is_empty()).then(|| vec![name]), title);
    Fragment::Race(run.to_text())
}

fn boast(setup: &Setup, run: RunResult, board: &Board, medal: Option<Medal>, env: &Env) -> Boast {
    Boast {
        title: setup.activity.title.clone(),
        run,
        goal: board.rules().goal,
        medal,
        streak: setup.activity.kind.streak(env).unwrap_or_default(),
        has_same_beans: has_same_beans(&setup.options),
        answers: None,
    }
}
