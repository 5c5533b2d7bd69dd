//! A group for the game in the Embed dialog.

use super::{Leaderboards, groups};
use crate::app::{Env, Fragment, Setup};
use crate::engine::Deal;
use crate::named::named_enum;
use crate::replay::Recording;
use crate::scoring::Mode;

/// A game that can be embedded with a leaderboard.
#[derive(Clone)]
pub struct EmbeddedGame {
    /// The query and the fragment that open it.
    address: (String, Fragment),
    /// What names its board. The daily has another each day, so it has none.
    replay: Option<String>,
    /// A seed to put into the address, where each seed would have a board of its own.
    seed: Option<u32>,
}

impl EmbeddedGame {
    /// None unless it is for one player. `seed` is that of the game on show.
    pub fn of(query: &str, fragment: &Fragment, seed: u32, env: &Env) -> Option<Self> {
        let address = (query.to_owned(), fragment.clone());
        match fragment {
            Fragment::Race(replay) => {
                Some(Self { address, replay: Some(replay.clone()), seed: None })
            }
            Fragment::None => {
                let setup = Setup::from_query(query, env.context()).ok()?;
                let is_daily = setup.follows_context && setup.mode == Some(Mode::Daily);
                let options = Some(setup.options).filter(|it| it.players == 1)?;
                let own_seed = options.seed;
                let (start, _) = Recording::start(options, own_seed.unwrap_or(seed)).ok()?;
                let is_race = Mode::of_rules(start.options(), None) == Some(Mode::Race);
                let needs_seed =
                    own_seed.is_none() && start.options().deal == Deal::Fixed && !is_race;
                let replay = (!is_daily).then(|| start.to_text());
                Some(Self { address, replay, seed: needs_seed.then_some(seed) })
            }
            _ => None,
        }
    }

    pub fn replay(&self) -> Option<&str> {
        self.replay.as_deref()
    }
}

/// The group that the dialog has made in this visit.
pub struct EmbedGroup {
    game: EmbeddedGame,
    url: String,
    is_chosen: bool,
}

impl EmbedGroup {
    pub fn new(game: EmbeddedGame, url: String) -> Self {
        Self { game, url, is_chosen: true }
    }

    fn is_for(&self, game: &EmbeddedGame, env: &Env) -> bool {
        self.game.address == game.address && groups::membership(&self.url, env).is_listed()
    }
}

named_enum! {
    /// Whether the snippet has a leaderboard.
    pub enum EmbedBoard {
        Off = "off",
        Making = "making",
        On = "on",
    }
}

impl Leaderboards {
    /// Gives the snippet a group of this name, or none for a blank.
    pub fn choose_for_embed(&mut self, name: &str, game: EmbeddedGame, env: &mut Env) {
        match self.embed.as_mut().filter(|made| made.is_for(&game, env)) {
            Some(made) => made.is_chosen = !name.is_empty(),
            None if name.is_empty() => {}
            None => groups::make(name, Some(game), &mut self.requests, env),
        }
    }

    /// What the dialog shows, and what its query gains. None without a server.
    pub fn for_embed(&self, game: &EmbeddedGame, env: &Env) -> Option<(EmbedBoard, String)> {
        env.groups_url.as_ref()?;
        Some(match self.embed.as_ref().filter(|made| made.is_chosen && made.is_for(game, env)) {
            Some(made) => {
                let seed = made.game.seed.map(|seed| format!("seed={seed}&")).unwrap_or_default();
                (EmbedBoard::On, format!("{seed}group={}", groups::code(&made.url)))
            }
            None if self.requests.is_making() => (EmbedBoard::Making, String::new()),
            None => (EmbedBoard::Off, String::new()),
        })
    }
}
