//! A group for the game in the Embed dialog.

use super::{Leaderboards, groups};
use crate::app::profile::Membership;
use crate::app::{Env, Fragment, Setup};
use crate::checksum::crc32;
use crate::engine::Deal;
use crate::named::named_enum;
use crate::pilot::Pilot;
use crate::replay::Recording;
use crate::scoring::{BoardId, Mode};

/// A game that can be embedded with a leaderboard.
#[derive(Clone)]
pub struct EmbeddedGame {
    /// A checksum of the address that opens it.
    pub id: String,
    /// What names its board. The daily and the campaign have many boards, and so none.
    replay: Option<String>,
    /// A seed to put into the address, where each seed would have a board of its own.
    pub seed: Option<u32>,
}

impl EmbeddedGame {
    /// None unless it is for one person. `seed` is that of the game on show.
    pub fn of(query: &str, fragment: &Fragment, seed: u32, env: &Env) -> Option<Self> {
        let id_of = |query: &str| format!("{:08x}", crc32(format!("{query}{fragment}").as_bytes()));
        match fragment {
            Fragment::Race(replay) => {
                Some(Self { id: id_of(query), replay: Some(replay.clone()), seed: None })
            }
            Fragment::None => {
                let setup = Setup::from_query(query, env.context()).ok()?;
                let has_many = setup.mode == Some(Mode::Campaign)
                    || setup.follows_context && setup.mode == Some(Mode::Daily);
                let options =
                    Some(setup.options).filter(|it| it.seat_pilots() == [Pilot::Human])?;
                let own_seed = options.seed;
                let (start, _) = Recording::start(options, own_seed.unwrap_or(seed)).ok()?;
                let is_race = Mode::of_rules(start.options(), None) == Some(Mode::Race);
                let needs_seed =
                    own_seed.is_none() && start.options().deal == Deal::Fixed && !is_race;
                let replay = (!has_many).then(|| start.to_text());
                // A preset has one board, though its shape follows the screen's.
                let named =
                    BoardId::of(start.options()).filter(|_| !has_many && own_seed.is_none());
                let id = id_of(named.and_then(|it| it.query()).as_deref().unwrap_or(query));
                Some(Self { id, replay, seed: needs_seed.then_some(seed) })
            }
            _ => None,
        }
    }

    pub fn replay(&self) -> Option<&str> {
        self.replay.as_deref()
    }
}

/// The group that the player has made for a game, in any visit, so that its snippet stays the same.
fn group_for(game: &EmbeddedGame, env: &Env) -> Option<(String, Membership)> {
    let is_here = |url: &str| groups::url(groups::code(url), env).as_deref() == Some(url);
    groups::all(env).into_iter().find(|(url, it)| it.site == game.id && !it.gone && is_here(url))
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
        self.embed = group_for(&game, env).map(|it| it.0).filter(|_| !name.is_empty());
        if self.embed.is_none() && !name.is_empty() {
            groups::make(name, Some(game), &mut self.requests, env);
        }
    }

    /// What the dialog shows, and what its query gains. None without a server.
    pub fn for_embed(&self, game: &EmbeddedGame, env: &Env) -> Option<(EmbedBoard, String)> {
        env.groups_url.as_ref()?;
        Some(match group_for(game, env).filter(|it| Some(&it.0) == self.embed.as_ref()) {
            Some((url, made)) => {
                let seed = made.seed.map(|seed| format!("seed={seed}&")).unwrap_or_default();
                (EmbedBoard::On, format!("{seed}group={}", groups::code(&url)))
            }
            None if self.requests.is_making() => (EmbedBoard::Making, String::new()),
            None => (EmbedBoard::Off, String::new()),
        })
    }
}
