//! What leaderboards keep: runs, memberships of groups, and runs that a group has yet to get.

use super::record::stored_struct;
use super::{Field, Record};
use crate::scoring::BoardResult;
use crate::value::Value;

stored_struct! {
    /// Someone's best on a board. Its ID is the board, a `/`, and who they are.
    pub struct BoardRun {
        /// Text from a stranger, or a blank.
        pub name: String,
        /// In ms, on a board of times.
        pub time: Option<u32>,
        /// On a board of lengths.
        pub length: Option<u32>,
        pub replay: String,
        /// When it was played or received, in seconds since 1970.
        pub date: u32,
    }
}

impl BoardRun {
    pub fn new(name: &str, result: BoardResult, replay: String, date: u32) -> Self {
        Self { name: name.into(), time: result.time(), length: result.length(), replay, date }
    }

    /// A number that is higher for a better run.
    pub fn merit(&self) -> u32 {
        self.time.map(|time| !time).or(self.length).unwrap_or_default()
    }
}

impl Record for BoardRun {
    const KIND: &str = "runs";

    fn read(_: &str, value: &Value) -> Option<Self> {
        Self::from_value(value).filter(|run| !run.replay.is_empty() && run.merit() > 0)
    }

    fn write(&self) -> Value {
        self.to_value()
    }

    fn merge(self, stored: Self) -> Option<Self> {
        Some(if self.merit() > stored.merit() { self } else { stored })
    }
}

/// A run that waits to be posted. Its ID is the group's, a space, and the board.
pub struct UnsentRun(pub BoardRun);

impl Record for UnsentRun {
    const KIND: &str = "unsent";

    fn read(id: &str, value: &Value) -> Option<Self> {
        BoardRun::read(id, value).map(Self)
    }

    fn write(&self) -> Value {
        self.0.write()
    }

    fn merge(self, stored: Self) -> Option<Self> {
        self.0.merge(stored.0).map(Self)
    }
}

stored_struct! {
    /// The player's part in a group. Its ID is the group's URL, to which alone its secrets go.
    pub struct Membership {
        /// The group's name.
        pub title: String,
        /// The player's name there; a blank unless they have joined.
        pub name: String,
        /// The player's secrets: one, unless they joined on several devices. The first one posts.
        /// Without a name, these are still to be taken off the server.
        pub players: Vec<String>,
        /// The secret with which they have left. They join with it again, so that a removal holds.
        pub former: String,
        /// When they last left, in seconds since 1970.
        pub left: Option<u32>,
        /// The owner's secret, or a blank.
        pub owner: String,
        /// If the Embed dialog made it, the ID of the embedded game, and any seed that it was given.
        pub site: String,
        pub seed: Option<u32>,
        /// Whether they joined on someone's site, so that only runs played there are posted.
        pub embedded: bool,
        /// Whether the owner has removed them.
        pub removed: bool,
        /// Whether the server knew no such group when it was last asked.
        pub gone: bool,
    }
}

impl Membership {
    /// Whether runs are posted.
    pub fn is_active(&self) -> bool {
        !self.name.is_empty() && !self.removed && !self.gone
    }

    /// A secret whose runs the server has yet to take off, as the player has left.
    pub fn secret_to_leave(&self) -> Option<&String> {
        // The secret that the owner has removed is kept, so that leaving is no way back in.
        self.players.get(usize::from(self.removed)).filter(|_| self.name.is_empty())
    }

    /// Whether it is listed among the player's groups.
    pub fn is_listed(&self) -> bool {
        !self.name.is_empty() || !self.owner.is_empty()
    }
}

impl Record for Membership {
    const KIND: &str = "groups";

    fn read(url: &str, value: &Value) -> Option<Self> {
        let is_whole = |it: &Self| it.name.is_empty() || !it.players.is_empty();
        Self::from_value(value).filter(|it| url.starts_with("http") && is_whole(it))
    }

    fn write(&self) -> Value {
        self.to_value()
    }

    fn merge(mut self, stored: Self) -> Option<Self> {
        // A file from before the player left must not make them a member again.
        let is_known =
            |secret: &String| *secret == stored.former || stored.players.contains(secret);
        let has_left = stored.name.is_empty() && self.players.iter().any(is_known);
        if has_left {
            self.players.clear();
        }
        let (mut kept, other) =
            if stored.name.is_empty() && !has_left { (self, stored) } else { (stored, self) };
        for secret in other.players {
            if !kept.players.contains(&secret) {
                kept.players.push(secret);
            }
        }
        if kept.former.is_empty() {
            kept.former = other.former;
        }
        if kept.owner.is_empty() {
            (kept.owner, kept.site, kept.seed) = (other.owner, other.site, other.seed);
        }
        Some(kept)
    }
}
