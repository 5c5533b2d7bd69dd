//! Turns a local game into a save, and a save into a local game.

use crate::app::activities::{challenge, daily};
use crate::app::local::{Scorecard, Targets};
use crate::app::profile::Save;
use crate::app::{Context, Env, LocalGame, Scene, Screen, Setup, Viewer};
use crate::contest::{MAX_ROUNDS, Tally};
use crate::error::Error;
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
        wins: if game.is_in_match() { tally.wins.into() } else { Vec::new() },
        rounds: tally.rounds,
        score: card.score,
        best: card.targets.first_best,
        assisted: card.is_aided,
        running: game.screen() == Screen::Playing && game.humans().is_empty(),
        splits: card.splits.0.clone(),
        challenge: game.challenge().map(|it| it.replay.clone()),
        length: board.snakes()[0].length() as u32,
        address: address.into(),
        left: false,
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

/// The score of a save's match, within the limits of any match.
pub fn tally_of(save: &Save) -> Tally {
    let wins =
        std::array::from_fn(|seat| save.wins.get(seat).map_or(0, |&won| won.min(MAX_ROUNDS)));
    Tally { wins, rounds: save.rounds.clamp(1, MAX_ROUNDS) }
}

/// A save with its ID.
#[derive(Clone)]
pub struct SavedGame {
    pub id: String,
    pub save: Save,
}

impl SavedGame {
    pub fn read(id: String, env: &Env) -> Option<Self> {
        Some(Self { save: env.store.get_fresh(&id)?, id })
    }

    /// Whether the profile still has this under the ID. Another tab may have played on from it.
    pub fn is_current(&self, env: &Env) -> bool {
        env.store.get_fresh::<Save>(&self.id).is_some_and(|stored| stored.is_same_game(&self.save))
    }
}

/// A save whose replay is being played through.
pub struct Loading {
    pub viewer: Viewer,
    saved: SavedGame,
}

impl Loading {
    /// A save that cannot be read is refused. It stays in the list, and no visit opens with it.
    pub fn start(saved: SavedGame, env: &mut Env) -> Result<Self, Error> {
        let viewer = Recording::from_text(&saved.save.replay).and_then(Viewer::new);
        let leave =
            |_: &Error| env.store.put(&saved.id, &Save { left: true, ..saved.save.clone() });
        let mut viewer = viewer.inspect_err(leave)?;
        viewer.seek(u32::MAX);
        Ok(Self { viewer, saved })
    }

    /// The game, paused, with its save, once the replay has reached its end.
    pub fn finish(&self, env: &Env) -> Option<(LocalGame, SavedGame)> {
        let (game, save) =
            ((!self.viewer.is_seeking()).then(|| self.viewer.game())?, &self.saved.save);
        let setup = setup_of(save, &game, env).unwrap_or_else(|| Setup::of_played(&game));
        let targets = Targets::new(&setup, game.recording(), &env.store);
        let mut targets = Targets { first_best: save.best, ..targets };
        targets.follow(game.board());
        let splits = Splits(save.splits.clone());
        let card = Scorecard { score: save.score, is_aided: save.assisted, splits, targets };
        let mut game = LocalGame::paused(setup, game, tally_of(save), card);
        game.is_just_restored = true;
        // Nobody may be there to resume a game of pilots, as in a page that shows one off.
        if save.running && game.humans().is_empty() {
            game.resume();
        }
        Some((game, self.saved.clone()))
    }
}

/// None if the save names other rules than its game has, as it does once a level is redrawn.
fn setup_of(save: &Save, game: &Game, env: &Env) -> Option<Setup> {
    let played = game.recording().options();
    let setup = match &save.challenge {
        Some(replay) => challenge::setup(Recording::from_text(replay).ok()?, env).ok()?,
        None => stated_setup(save, env.context())?,
    };
    // No query holds a position.
    let placed = || {
        setup.with_options(Options { position: played.position.clone(), ..setup.options.clone() })
    };
    let fits = setup.options.rules_query() == played.rules_query();
    fits.then(|| if played.position.is_some() { placed() } else { setup.clone() })
}
