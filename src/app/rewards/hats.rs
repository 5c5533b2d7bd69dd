//! The hats, and what earns each. They follow from the stored results, and are not stored.

use serde::Serialize;
use ts_rs::TS;

use crate::app::Title;
use crate::app::activities::{campaign, daily, ladder};
use crate::app::profile::Store;
use crate::paint::Hat;
use crate::pilot::Pilot;

const STREAK_DAYS: u32 = 7;

/// What earns a hat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Feat {
    /// Winning a match on a rung of the ladder.
    Rival { rung: usize, pilot: Pilot },
    /// Clearing every level of a world.
    World { world: u8 },
    /// Clearing the daily challenge on so many days in a row, at any time.
    Streak { days: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Prize {
    pub hat: Hat,
    feat: Feat,
    pub is_earned: bool,
}

/// Every hat: the rivals', the worlds', and the streak's.
pub fn prizes(store: &Store) -> Vec<Prize> {
    let rivals = Pilot::RIVALS.into_iter().enumerate().map(|(rung, pilot)| Prize {
        hat: Hat::RIVALS[rung],
        feat: Feat::Rival { rung, pilot },
        is_earned: ladder::is_beaten(rung, store),
    });
    let worlds = (0..).zip(Hat::WORLDS).map(|(world, hat)| Prize {
        hat,
        feat: Feat::World { world },
        is_earned: campaign::is_world_cleared(world, store),
    });
    let streak = Prize {
        hat: Hat::Flame,
        feat: Feat::Streak { days: STREAK_DAYS },
        is_earned: daily::longest_streak(store) >= STREAK_DAYS,
    };
    rivals.chain(worlds).chain([streak]).collect()
}

/// The hat to aim for after a game: one that more of the same would earn, or else the first left.
pub fn next(prizes: &[Prize], title: &Title, world: Option<u8>) -> Option<Prize> {
    let is_near = |prize: &&Prize| match prize.feat {
        Feat::Rival { pilot, .. } => *title == Title::Rival { pilot },
        Feat::World { world: own } => world.is_some_and(|world| own >= world),
        Feat::Streak { .. } => matches!(title, Title::Day { .. }),
    };
    let mut left = prizes.iter().filter(|prize| !prize.is_earned);
    left.clone().find(is_near).or(left.next()).copied()
}
