//! A game in progress, in the form that survives a reload.

use serde::Serialize;

use crate::contest::MAX_ROUNDS;
use crate::engine::MAX_SEATS;
use crate::replay::is_same_replay;
use crate::value::Value;

/// A round under way, or a match between its rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Save {
    /// The round so far.
    pub replay: String,
    /// The mode and options of further rounds.
    pub query: Option<String>,
    /// Whether further rounds follow the screen or the date.
    pub follows: bool,
    /// For a daily challenge of the plain kind, the days since 1970.
    pub day: Option<u32>,
    pub wins: [u32; MAX_SEATS],
    /// The wins that take the match.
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
    /// The address at which it waits.
    pub address: String,
    /// Whether the player left it for another game, so that a new visit does not open with it.
    pub shelved: bool,
    /// When it was saved, in seconds since 1970.
    pub date: u32,
}

impl Save {
    /// Only the replay is needed. A save that names no address stands under that as its key.
    pub(super) fn read(key: &str, value: &Value) -> Option<Self> {
        let text = |name| value.get(name).text().map(String::from);
        let whole = |name| value.get(name).whole();
        let flag = |name| value.get(name).flag();
        let numbers = |name| -> Vec<u32> {
            let items = value.get(name).items().unwrap_or_default();
            items.iter().map(|item| item.whole().unwrap_or_default()).collect()
        };
        let wins = numbers("wins");
        Some(Self {
            replay: text("replay")?,
            query: text("query"),
            follows: flag("follows").unwrap_or(false),
            day: whole("day"),
            wins: std::array::from_fn(|seat| wins.get(seat).map_or(0, |&won| won.min(MAX_ROUNDS))),
            rounds: whole("rounds").filter(|rounds| (1..=MAX_ROUNDS).contains(rounds)).unwrap_or(1),
            score: whole("score"),
            best: whole("best").or(whole("score")).unwrap_or_default(),
            assisted: flag("assisted").unwrap_or(true),
            running: flag("running").unwrap_or(false),
            splits: numbers("splits"),
            challenge: text("challenge"),
            length: whole("length").or(whole("score")).unwrap_or_default(),
            address: text("address").unwrap_or_else(|| key.into()),
            shelved: flag("shelved").unwrap_or(false),
            date: whole("date").unwrap_or_default(),
        })
    }

    /// Whether two saves are of one game at one tick, with the same at stake.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let stakes = |save: &Self| (save.wins, save.rounds, save.assisted);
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
