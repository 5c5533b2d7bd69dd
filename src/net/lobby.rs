//! A room as its members see it, apart from its rules and its board.

use serde::{Deserialize, Serialize};

use super::wire;
use crate::contest::Tally;
use crate::engine::MAX_SEATS;
use crate::paint::Hat;

/// The most members that a room can be allowed.
pub const MAX_MEMBERS: usize = 64;

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// From 1 up, and never used twice in a room.
    pub id: u32,
    /// Possibly empty.
    pub name: String,
    /// None for a spectator.
    #[serde(deserialize_with = "wire::seat_or_none")]
    pub seat: Option<usize>,
    /// Whether they want to play.
    pub is_ready: bool,
    /// False while the room waits for them to come back.
    pub is_connected: bool,
    /// What their snake wears.
    pub hat: Option<Hat>,
}

/// Someone who has played a seat. They may since have moved, or left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Their id as a member.
    pub id: u32,
    /// Their name while they played.
    pub name: String,
}

/// Who is in a room, and how their match stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// The rounds that win a match.
    pub rounds: u32,
    /// The rounds that each seat has won in the latest match, since it last changed hands.
    pub wins: [u32; MAX_SEATS],
    /// Who had each seat in the latest round. Its result, and `wins`, are theirs.
    pub players: [Option<Player>; MAX_SEATS],
    /// How many matches have begun.
    pub matches: u32,
    /// How many rounds of the latest match have a replay.
    pub replays: usize,
    /// Whether a match is under way.
    pub is_in_match: bool,
    /// Whether ready players have waited so long that any of them may start.
    pub is_overdue: bool,
    /// The host's id.
    pub host: u32,
    /// In the order of joining.
    pub members: Vec<Member>,
}

impl Lobby {
    /// The score of the latest match.
    pub fn tally(&self) -> Tally {
        Tally { wins: self.wins, rounds: self.rounds }
    }

    /// Whether a team has won the latest match.
    pub fn is_decided(&self) -> bool {
        self.tally().is_decided()
    }

    /// The seat whose result in the latest round and match is a member's.
    pub fn seat_played_by(&self, id: u32) -> Option<usize> {
        self.players.iter().position(|player| player.as_ref().is_some_and(|it| it.id == id))
    }

    /// Whether a member may start a match without waiting for the others.
    pub fn may_start(&self, member: &Member) -> bool {
        !self.is_in_match && (member.id == self.host || member.is_ready && self.is_overdue)
    }

    /// Whether a member may end the match. That takes nothing from anyone while only pilots play.
    pub fn may_stop(&self, member: &Member) -> bool {
        let is_played = self.members.iter().any(|it| it.seat.is_some() && it.is_ready);
        self.is_in_match && !self.is_decided() && member.id == self.host && !is_played
    }
}
