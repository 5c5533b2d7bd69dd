//! What is sent to a friend: a run to beat, or a replay to watch.

use serde::Serialize;
use ts_rs::TS;

use super::{Effect, Env, Fragment, LocalGame, Navigator, Page, Scene, Title};
use crate::levels::Medal;
use crate::options::MOST_NAME;
use crate::replay::Recording;
use crate::scoring::{RunResult, has_same_beans};

/// Chat programs and mail cut a link whose fragment is longer than this.
pub const LONGEST_FRAGMENT: usize = 1900;

/// A link, and what to say with it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShareView {
    /// What follows the page's address in the link.
    fragment: String,
    /// Whether that is short enough to be sent as a link, and not as a file.
    fits_link: bool,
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
}

impl ShareView {
    /// A lone player's own game is shared as a challenge, and anything else as a replay.
    pub fn new(navigator: &Navigator, env: &Env) -> Self {
        let game = navigator.game_on_show().filter(|game| game.board().rules().is_solo());
        let recording = navigator.scene().recording();
        let fragment = match game {
            Some(_) => challenge_fragment(recording.clone(), &recording.options().title, env),
            None => Fragment::Replay(recording.to_text()),
        };
        let fragment = fragment.to_string();
        let fits_link = fragment.len() <= LONGEST_FRAGMENT;
        Self { fragment, fits_link, challenge: game.map(|game| boast(game, env)) }
    }
}

/// Sends what is on show. Without a share sheet, or if it is too long for a link, a page must open.
pub fn send(navigator: &Navigator, env: &mut Env) -> Option<Page> {
    let share = ShareView::new(navigator, env);
    let page = (!env.can_share || !share.fits_link).then_some(Page::Share);
    if share.fits_link {
        env.effects.push(Effect::Share { share });
    }
    page
}

/// A run to beat, with the player's name on it.
pub fn challenge_fragment(mut run: Recording, title: &str, env: &Env) -> Fragment {
    let letters = env.settings.name.trim().chars().filter(|letter| !letter.is_control());
    let name: String = letters.take(MOST_NAME).collect();
    // A name that a replay cannot hold is left out.
    _ = run.relabel((!name.is_empty()).then(|| vec![name]), title);
    Fragment::Race(run.to_text())
}

fn boast(game: &LocalGame, env: &Env) -> Boast {
    Boast {
        title: game.setup().activity.title.clone(),
        run: RunResult::of(game.board(), game.recording()),
        goal: game.board().rules().goal,
        medal: game.medal(),
        streak: game.setup().activity.kind.streak(env).unwrap_or_default(),
        has_same_beans: has_same_beans(&game.setup().options),
    }
}
