//! The results that are the headline of their card, and have a sound of their own.

use serde::Serialize;
use ts_rs::TS;

use crate::app::activities::campaign;
use crate::app::news::CueKind;
use crate::app::profile::Store;
use crate::app::{LocalGame, Scene, Title};
use crate::levels::Medal;
use crate::levels::campaign::COUNT;
use crate::pilot::Pilot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Triumph {
    /// The last level is cleared, with so many of the campaign's stars.
    Finale {
        stars: usize,
        most: usize,
    },
    /// A match on the ladder is won.
    Rival {
        pilot: Pilot,
    },
    Gold,
    /// An earlier best length or time is beaten.
    Best,
}

impl Triumph {
    /// The greatest that a finished game has to show.
    pub fn of(game: &LocalGame, store: &Store) -> Option<Self> {
        let scorecard = game.scorecard();
        let is_longest = scorecard.is_record() && scorecard.targets.first_best > 0;
        match (&game.setup().activity.title, game.medal()) {
            (Title::Level { number: COUNT }, Some(_)) => {
                let (stars, most) = campaign::stars(store);
                Some(Self::Finale { stars, most })
            }
            (&Title::Rival { pilot }, _) if game.is_fair() && game.tally().is_won_by(0) => {
                Some(Self::Rival { pilot })
            }
            (_, Some(Medal::Gold)) => Some(Self::Gold),
            _ => (is_longest || game.is_best_time()).then_some(Self::Best),
        }
    }

    pub fn cue(self) -> CueKind {
        match self {
            Self::Finale { .. } => CueKind::Finale,
            Self::Rival { .. } => CueKind::Beaten,
            Self::Gold => CueKind::Gold,
            Self::Best => CueKind::Best,
        }
    }
}
