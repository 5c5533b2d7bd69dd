//! A game in progress, in the form that survives a reload.

use super::record::stored_struct;
use super::{Field, Record};
use crate::checksum::crc32;
use crate::replay::is_same_replay;
use crate::value::Value;

stored_struct! {
    /// A round under way, or a match between its rounds. It keeps its ID while it is played on.
    pub struct Save {
        /// The round so far.
        pub replay: String,
        /// The mode and options of further rounds.
        pub query: Option<String>,
        /// Whether further rounds follow the screen or the date.
        pub follows: bool,
        /// For a daily challenge of the plain kind, the days since 1970.
        pub day: Option<u32>,
        /// The rounds won by each seat, and the wins that take the match.
        pub wins: Vec<u32>,
        pub rounds: u32,
        /// The length reached without a pilot; none if the game sets no best score.
        pub score: Option<u32>,
        /// The best score when the game began.
        pub best: u32,
        /// Whether the game earns nothing more.
        pub assisted: bool,
        /// Whether it was playing with no person in it, and so comes back playing.
        pub running: bool,
        /// The ms at every fifth bean.
        pub splits: Vec<u32>,
        /// The replay of the friend's run that it is played against.
        pub challenge: Option<String>,
        /// The first snake's length, by which the menu tells games apart.
        pub length: u32,
        /// The query of the game that the page's address asks for.
        pub address: String,
        /// Whether the player left it for another game, so that a new visit does not open with it.
        pub left: bool,
        /// When it was saved, in seconds since 1970.
        pub date: u32,
    }
}

impl Save {
    /// How the ID of each save at an address begins, so that they are found without being read.
    pub fn prefix(address: &str) -> String {
        format!("{:08x}:", crc32(address.as_bytes()))
    }

    /// Whether two saves are of one game at one tick, with the same at stake.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let won = |save: &Self| {
            std::array::from_fn::<_, 4, _>(|seat| save.wins.get(seat).copied().unwrap_or(0))
        };
        let stakes = |save: &Self| (won(save), save.rounds.max(1), save.assisted);
        (&self.address, stakes(self)) == (&other.address, stakes(other))
            && is_same_replay(&self.replay, &other.replay)
            && self.is_against(other.challenge.as_deref())
    }

    /// Whether it is played against this run of a friend's, or with none against nobody's.
    pub fn is_against(&self, challenge: Option<&str>) -> bool {
        match (&self.challenge, challenge) {
            (Some(own), Some(other)) => is_same_replay(own, other),
            (own, other) => own.is_none() && other.is_none(),
        }
    }
}

impl Record for Save {
    const KIND: &str = "saves";

    fn read(_: &str, value: &Value) -> Option<Self> {
        Self::from_value(value).filter(|save| !save.replay.is_empty())
    }

    fn write(&self) -> Value {
        self.to_value()
    }

    fn merge(self, stored: Self) -> Option<Self> {
        self.is_same_game(&stored).then_some(stored)
    }
}
