//! What the page shows of a local game.

use serde::Serialize;
use ts_rs::TS;

use super::{LocalGame, NextStep, next_steps};
use crate::app::access::Steering;
use crate::app::activities::challenge::ChallengeView;
use crate::app::activities::{ladder, solo};
use crate::app::profile::{Achievement, Score, StorageFault, StoredLevel, key_for_run};
use crate::app::{Caption, Env, Navigator, Scene, Title, share};
use crate::levels::{Medal, Medals};
use crate::named::named_enum;
use crate::pilot::Pilot;
use crate::scoring::{game_time, is_timed};

/// A split stays on show for this many ms of the game.
const SPLIT_SHOWN: u32 = 2500;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    title: Title,
    hint: Option<Caption>,
    medals: Option<Medals>,
    /// For a game that keeps a best length.
    score: Option<ScoreView>,
    /// For a game against the clock.
    clock: Option<ClockView>,
    /// The friend's run that it is played against.
    challenge: Option<ChallengeView>,
    /// While no person has a seat.
    show: Option<ShowView>,
    result: Option<ResultView>,
    /// While it waits, the key with which the player's best run is sent.
    send: Option<String>,
    /// The way of steering that the hints describe.
    steering: Steering,
    is_waiting: bool,
    /// Whether a pilot has played for the person, so that it earns nothing more.
    is_assisted: bool,
    /// Whether every person has crashed, and pilots play the round out.
    is_playing_out: bool,
    /// Whether it is a test of the editor's draft.
    is_draft: bool,
    /// Whether it is Solo as the player has tuned it, and has not begun or is over.
    can_tune: bool,
    /// The rung of the rival who is one press away, before and after a lone game of free play.
    duel: Option<usize>,
    /// Whether it is a daily challenge, and starting again would bring a new day's.
    is_outdated: bool,
    can_restart: bool,
    can_call_autopilot: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ScoreView {
    /// The length that counts.
    counted: u32,
    best: u32,
    is_record: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ClockView {
    /// In ms, as are the others.
    time: u32,
    /// The best before this run.
    best: Option<u32>,
    /// How far behind the ghost or the best each split was. Ahead is negative.
    gaps: Vec<f64>,
    /// Whether the last of them is fresh.
    is_at_split: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ShowView {
    pace: f64,
    steps: u32,
    /// How much of the ground the first snake covers.
    percent: usize,
    /// Whether the next game starts by itself, after a pause.
    repeats: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ResultView {
    medal: Option<Medal>,
    /// What the medals measure, in this game.
    measured: Option<u32>,
    is_best_time: bool,
    forfeit: Option<Forfeit>,
    is_eased: bool,
    /// For a daily challenge, the days in a row.
    streak: Option<u32>,
    /// Whether the match has a further round.
    has_next_round: bool,
    /// Why what the game has earned lasts only for this visit.
    fault: Option<StorageFault>,
    next_rival: Option<Pilot>,
    next_steps: Vec<NextStep>,
}

named_enum! {
    /// Why a person's game earns nothing.
    enum Forfeit {
        Pilot = "pilot",
        /// It was played on from a replay.
        Replay = "replay",
        /// It is a level or a day with a rule changed.
        Altered = "altered",
    }
}

impl GameView {
    pub fn new(navigator: &Navigator, env: &Env) -> Self {
        let game = navigator.game();
        let (board, setup, targets) = (game.board(), game.setup(), &game.scorecard().targets);
        let activity = Some(&setup.activity).filter(|_| !setup.is_altered);
        let is_at_rest = (game.is_waiting() || board.outcome().is_some()) && !env.address.is_locked;
        Self {
            title: setup.activity.title.clone(),
            hint: activity.and_then(|it| it.hint.clone()),
            medals: activity.and_then(|it| it.level.as_ref()?.medals),
            score: game.scorecard().score.map(|counted| ScoreView {
                counted,
                best: targets.best,
                is_record: game.scorecard().is_record(),
            }),
            clock: is_timed(board).then(|| clock(game)),
            challenge: game.challenge().map(|challenge| challenge.view(game)),
            show: game.humans().is_empty().then(|| ShowView {
                pace: game.pace(),
                steps: board.tick(),
                percent: 100 * board.snakes()[0].length() / board.ground_count().max(1),
                repeats: game.is_watched(),
            }),
            result: board.outcome().map(|_| result(navigator, env)),
            send: setup
                .result_key()
                .filter(|_| game.is_waiting() && !env.address.is_locked)
                .and_then(|key| share::sendable(key_for_run(key, game.recording()), &env.store)),
            steering: Steering::in_use(navigator, env),
            is_waiting: game.is_waiting(),
            is_assisted: game.is_assisted(),
            is_playing_out: game.is_playing_out(),
            is_draft: game.is_test_run(),
            can_tune: solo::is_own(setup) && is_at_rest,
            duel: (is_at_rest && board.rules().is_solo() && !game.can_restart())
                .then(|| ladder::next_rung(&env.store)),
            is_outdated: matches!(setup.activity.title, Title::Day { .. })
                && setup.activity.kind.renewed(setup, env.context()).is_some(),
            can_restart: game.can_restart(),
            can_call_autopilot: game.can_change_hands() && !env.address.is_locked,
        }
    }
}

fn result(navigator: &Navigator, env: &Env) -> ResultView {
    let game = navigator.game();
    let (board, activity) = (game.board(), &game.setup().activity);
    let next = activity.kind.next_game(game).and_then(|choice| choice.setup(env).ok());
    ResultView {
        medal: game.medal(),
        measured: activity.level.as_ref().and_then(|level| Some(level.medals?.measure.of(board))),
        is_best_time: game.is_best_time(),
        forfeit: forfeit(game),
        is_eased: game.recording().is_eased(),
        streak: activity.kind.streak(env),
        fault: fault(game, env),
        has_next_round: game.has_next_round(),
        next_rival: next.and_then(|setup| setup.options.seat_pilots().get(1).copied()),
        next_steps: next_steps::list(navigator, env),
    }
}

fn forfeit(game: &LocalGame) -> Option<Forfeit> {
    let reason = match game.scorecard().is_aided {
        true if game.is_played_on() => Forfeit::Replay,
        true => Forfeit::Pilot,
        false => Forfeit::Altered,
    };
    (!game.is_fair() && game.has_had_person() && !game.is_watched()).then_some(reason)
}

fn fault(game: &LocalGame, env: &Env) -> Option<StorageFault> {
    let activity = &game.setup().activity;
    let key = |key: &Option<String>| Some(key_for_run(key.as_ref()?, game.recording()));
    let of_score = || env.store.fault_of::<Score>(&key(&activity.score_key)?);
    let of_result = || env.store.fault_of::<Achievement>(&key(&activity.result_key)?);
    of_score()
        .or_else(of_result)
        .or_else(|| env.store.fault_of::<StoredLevel>(activity.draft_key.as_ref()?))
}

fn clock(game: &LocalGame) -> ClockView {
    let (targets, own) = (&game.scorecard().targets, &game.scorecard().splits.0);
    let rival = targets.ghost.as_ref().map_or(&targets.splits, |ghost| &ghost.run.splits);
    let gaps: Vec<_> =
        own.iter().zip(&rival.0).map(|(&own, &it)| f64::from(own) - f64::from(it)).collect();
    let time = game_time(game.board());
    let is_fresh = own.last().is_some_and(|&split| time.saturating_sub(split) < SPLIT_SHOWN);
    ClockView {
        time,
        best: targets.splits.0.last().copied(),
        is_at_split: is_fresh && gaps.len() == own.len(),
        gaps,
    }
}
