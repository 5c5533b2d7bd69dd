//! Turns a local game into a save, and a save into a local game.

use crate::app::activities::{challenge, daily};
use crate::app::local::{Scorecard, Targets};
use crate::app::profile::{Entry, Part, Save};
use crate::app::{Context, Env, LocalGame, Scene, Screen, Setup, Viewer};
use crate::contest::Tally;
use crate::error::{Error, ErrorCode};
use crate::game::Game;
use crate::options::{Options, query_entries};
use crate::replay::Recording;
use crate::scoring::Splits;

/// What to store at an address; none if there is nothing to come back to.
pub fn save_of(game: &LocalGame, address: &str) -> Option<Save> {
    let (board, setup, card, tally) = (game.board(), game.setup(), game.scorecard(), game.tally());
    let is_in_round = board.tick() > 0 && board.outcome().is_none();
    (is_in_round || game.is_in_match()).then(|| Save {
        replay: game.recording().to_text(),
        query: Some(setup.to_query()),
        follows: setup.follows_context,
        day: setup.activity.score_key.as_deref().and_then(daily::plain_day).map(|day| day.number()),
        wins: tally.wins,
        rounds: tally.rounds,
        score: card.score,
        best: card.targets.first_best,
        assisted: card.is_aided,
        running: game.screen() == Screen::Playing && game.humans().is_empty(),
        splits: card.splits.0.clone(),
        challenge: game.challenge().map(|it| it.replay.clone()),
        length: board.snakes()[0].length() as u32,
        address: address.into(),
        shelved: false,
        date: 0,
    })
}

/// What a save's further rounds play, if it says so in a way that can be read.
pub fn stated_setup(save: &Save, context: Context) -> Option<Setup> {
    let mut setup = Setup::strict(&query_entries(save.query.as_ref()?), None, context).ok()?;
    setup.activity = save.day.map_or(setup.activity, daily::plain);
    setup.follows_context = save.follows;
    Some(setup)
}

/// A save whose replay is being played through.
pub struct Loading {
    pub viewer: Viewer,
    key: String,
    save: Save,
}

impl Loading {
    /// None if there is no such save. One that cannot be read is refused, and kept out of the way.
    pub fn start(key: String, env: &mut Env) -> Result<Option<Self>, Error> {
        let Some(save) = env.store.profile().save(&key).cloned() else { return Ok(None) };
        let viewer = Recording::from_text(&save.replay).and_then(Viewer::new);
        let mut viewer = viewer.inspect_err(|error| set_aside(&key, &save, error, env))?;
        viewer.seek(u32::MAX);
        Ok(Some(Self { viewer, key, save }))
    }

    /// The game, paused, with its key and its save, once the replay has reached its end.
    pub fn finish(&self, env: &Env) -> Option<(LocalGame, String, Save)> {
        let (game, save) = ((!self.viewer.is_seeking()).then(|| self.viewer.game())?, &self.save);
        let setup = setup_of(save, &game, env).unwrap_or_else(|| Setup::of_played(&game));
        let targets = Targets::new(&setup, game.recording().seed(), env.store.profile());
        let mut targets = Targets { first_best: save.best, ..targets };
        targets.ghost.iter_mut().for_each(|ghost| ghost.follow(game.board().tick()));
        let splits = Splits(save.splits.clone());
        let card = Scorecard { score: save.score, is_aided: save.assisted, splits, targets };
        let mut game =
            LocalGame::paused(setup, game, Tally { wins: save.wins, rounds: save.rounds }, card);
        game.is_just_restored = true;
        // Nobody may be there to resume a game of pilots, as in a page that shows one off.
        if save.running && game.humans().is_empty() {
            game.resume();
        }
        Some((game, self.key.clone(), save.clone()))
    }
}

/// None if the save names other rules than its game has, as it does once a level is redrawn.
fn setup_of(save: &Save, game: &Game, env: &Env) -> Option<Setup> {
    let played = game.recording().options();
    let setup = match &save.challenge {
        Some(replay) => challenge::setup(replay, env).ok()?,
        None => stated_setup(save, env.context())?,
    };
    // No query holds a position.
    let placed = || {
        setup.with_options(Options { position: played.position.clone(), ..setup.options.clone() })
    };
    let fits = setup.options.rules_query() == played.rules_query();
    fits.then(|| if played.position.is_some() { placed() } else { setup.clone() })
}

/// A later release's game waits for that release. Any other is kept where no address finds it.
fn set_aside(key: &str, save: &Save, error: &Error, env: &mut Env) {
    let (mut place, mut save) = (key.to_owned(), Save { shelved: true, ..save.clone() });
    if error.code() != ErrorCode::ReplayTooNew {
        place = format!("unreadable:{}", env.time.unix as u64);
        (save.address, save.date) = (place.clone(), env.time.date());
        env.store.set(Part::Saves, key, None);
    }
    env.store.set(Part::Saves, &place, Some(Entry::Save(Box::new(save))));
}
