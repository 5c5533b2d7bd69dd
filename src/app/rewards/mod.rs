//! What playing well brings: a headline and a sound at once, and hats to keep.

mod hats;
mod triumph;

pub use hats::{Prize, prizes};

use serde::Serialize;
use ts_rs::TS;

use self::triumph::Triumph;
use super::news::CueKind;
use super::{Cue, Env, EventKind, LocalGame, Navigator, News, Scene};
use crate::engine::MAX_SEATS;
use crate::paint::Hat;

pub struct Rewards {
    prizes: Vec<Prize>,
    /// What the local game brought when it ended.
    triumph: Option<Triumph>,
    won: Option<Prize>,
}

/// What the result card of a local game celebrates, and what it holds out.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RewardView {
    triumph: Option<Triumph>,
    /// The hat that the game has earned, or else the next to earn.
    prize: Option<Prize>,
}

impl Rewards {
    pub fn new(env: &Env) -> Self {
        Self { prizes: prizes(&env.store), triumph: None, won: None }
    }

    /// Takes in results from an import or another tab.
    pub fn follow_profile(&mut self, env: &Env) {
        self.prizes = prizes(&env.store);
    }

    /// Notes what the local game has brought if it has just ended, and gives that its cue.
    pub fn follow_game(&mut self, news: &mut News, navigator: &Navigator, env: &Env) {
        let has_ended = news.events.iter().any(|event| event.kind == EventKind::Over);
        if navigator.game().board().outcome().is_none() {
            (self.triumph, self.won) = (None, None);
        } else if let Some(game) = navigator.game_on_show().filter(|_| has_ended) {
            let before = std::mem::replace(&mut self.prizes, prizes(&env.store));
            self.won = self.prizes.iter().find(|it| it.is_earned && !before.contains(it)).copied();
            self.triumph = Triumph::of(game, &env.store);
            if let Some(triumph) = self.triumph {
                news.cues.retain(|cue| cue.kind != CueKind::Win);
                news.cues.push(Cue::new(triumph.cue(), 0, [0.0; 2]));
            }
        }
    }

    /// The hat that the player has chosen, if they have earned it.
    pub fn worn(&self, env: &Env) -> Option<Hat> {
        env.settings.hat.filter(|&hat| self.prizes.iter().any(|it| it.hat == hat && it.is_earned))
    }

    /// What each snake of a scene wears.
    pub fn hats(&self, scene: &dyn Scene, env: &Env) -> [Option<Hat>; MAX_SEATS] {
        let own = self.worn(env);
        std::array::from_fn(|seat| {
            scene.rival(seat).map(|rung| Hat::RIVALS[rung]).or_else(|| scene.hat(seat, own))
        })
    }

    /// None until the local game on show has ended.
    pub fn view(&self, navigator: &Navigator, env: &Env) -> Option<RewardView> {
        let game = navigator.game_on_show().filter(|game| game.board().outcome().is_some())?;
        let prize = self.won.or_else(|| self.next(game)).filter(|_| !env.address.is_locked);
        Some(RewardView { triumph: self.triumph, prize })
    }

    /// It is not held out between rounds, to pilots, or to a level's author.
    fn next(&self, game: &LocalGame) -> Option<Prize> {
        let is_between_rounds = game.setup().is_match() && game.has_next_round();
        let is_wanted = game.humans().len() == 1 && !is_between_rounds && !game.is_test_run();
        let activity = &game.setup().activity;
        hats::next(&self.prizes, &activity.title, activity.world).filter(|_| is_wanted)
    }
}
