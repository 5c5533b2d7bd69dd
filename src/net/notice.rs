//! What a room sends. Each WebSocket message holds one notice or several, end to end.

use serde::{Deserialize, Serialize};

use super::{Lobby, Move, Refusal, wire};
use crate::engine::Commands;
use crate::pilot::Pilot;

/// A message to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// The last notice on a connection. It comes first in this list in every version.
    Refused(Refusal),
    /// The answer to a hello.
    Welcome {
        /// The member's id.
        member: u32,
        /// The room's code.
        code: String,
        /// The secret with which the member can come back.
        token: String,
    },
    /// The answer to a ping.
    Pong {
        /// The client's time, as the ping gave it.
        #[serde(deserialize_with = "wire::time")]
        sent: u64,
        /// The room's time.
        #[serde(deserialize_with = "wire::time")]
        now: u64,
    },
    /// The room's options, as a query. A map makes them long, so they are no part of the lobby.
    Rules(String),
    /// The lobby has changed.
    Lobby(Box<Lobby>),
    /// The room has dealt with one more of this connection's changes to the lobby.
    Answered,
    /// A round from its beginning up to now. The moves of its open ticks follow.
    Snapshot {
        /// The round's number in the room.
        round: u32,
        /// The time of tick 0.
        #[serde(deserialize_with = "wire::time")]
        start: u64,
        /// The options, the seed and the sealed ticks.
        replay: String,
    },
    /// A move for an open tick.
    Relay(Move),
    /// The room has dealt with this member's commands up to a sequence number.
    Taken(#[serde(deserialize_with = "wire::count")] u32),
    /// A seat changes hands before the next tick.
    Handover(#[serde(deserialize_with = "wire::seat")] usize, Pilot),
    /// The next tick is sealed.
    Tick {
        /// The commands that took effect.
        #[serde(with = "wire::commands")]
        commands: Commands,
        /// The [`state_hash`](super::state_hash) after it.
        hash: u32,
    },
    /// A finished round of the match that the lobby last told of.
    Replay {
        /// Which of its rounds, from 0.
        index: usize,
        /// The whole round.
        replay: String,
    },
    /// Asks whether the page is still there. A connection can die without either end being told.
    Probe,
}

impl Notice {
    /// Appends the notice's bytes.
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        wire::append(self, bytes);
    }

    /// Reads the first notice of any bytes at all, and returns it with the rest.
    pub fn decode(bytes: &[u8]) -> Option<(Self, &[u8])> {
        postcard::take_from_bytes(bytes).ok()
    }
}
