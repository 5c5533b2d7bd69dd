//! What a client sends. Each WebSocket message holds one request.

use serde::{Deserialize, Serialize};

use super::{Refusal, wire};
use crate::engine::Command;
use crate::paint::Hat;

/// Changes whenever a message, the hash or the rule for planning moves does. In every version a
/// hello begins with 0 and this number, and a refusal with 0 and its code, so a mismatch is told.
pub const VERSION: u64 = 3;

/// The first request of a connection that wants to enter a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello<'a> {
    /// The client's [`VERSION`].
    pub version: u64,
    /// The secret of a member who is coming back; otherwise empty.
    pub token: &'a str,
    /// The secrets of other tabs in the same browser. They bring back only a member who has gone.
    pub spare_tokens: Vec<&'a str>,
    /// Whether this page has been in the room before, and has not been loaded anew since.
    pub is_reconnecting: bool,
    /// What to call a new member.
    pub name: &'a str,
    /// For a new room, its rules as a query.
    pub rules: &'a str,
    /// For a new room, the rounds that win a match.
    pub rounds: u32,
}

impl Default for Hello<'_> {
    fn default() -> Self {
        Self {
            version: VERSION,
            token: "",
            spare_tokens: vec![],
            is_reconnecting: false,
            name: "",
            rules: "",
            rounds: 1,
        }
    }
}

/// A message to a room. None names its sender's seat: the connection decides that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request<'a> {
    /// Asks to be let in. It comes first in this list in every version.
    Hello(#[serde(borrow)] Hello<'a>),
    /// Asks for the room's time, and gives the client's own.
    Ping(#[serde(deserialize_with = "wire::time")] u64),
    /// Steers the sender's snake.
    Steer {
        /// The round's number.
        round: u32,
        /// Higher than that of the member's every earlier command.
        #[serde(deserialize_with = "wire::count")]
        sequence: u32,
        /// The tick on which the player sees it.
        #[serde(deserialize_with = "wire::count")]
        tick: u32,
        /// What it is.
        #[serde(with = "wire::command")]
        command: Command,
    },
    /// The sender has shown a tick, so no more commands will come for it.
    Done {
        /// The round's number.
        round: u32,
        /// The tick shown.
        #[serde(deserialize_with = "wire::count")]
        tick: u32,
    },
    /// Whether the player cannot see the board.
    Away(bool),
    /// Asks for a snapshot, because a hash did not match.
    Resync,
    /// Asks for a finished round of the latest match, from 0.
    Replay(usize),
    /// Whether the player wants to play.
    Ready(bool),
    /// Renames the sender.
    Name(&'a str),
    /// Moves to a seat, or with none to the spectators.
    Sit(#[serde(deserialize_with = "wire::seat_or_none")] Option<usize>),
    /// The host replaces the rules, given as a query.
    Rules(&'a str),
    /// The host sets the rounds that win a match.
    Rounds(u32),
    /// Starts a match without waiting for the others.
    Start,
    /// The host sends a member away.
    Remove(u32),
    /// Gives up the seat for good. It is the last request on its connection.
    Leave,
    /// The host ends a match that no person plays.
    Stop,
    /// The answer to a [probe](super::Notice::Probe).
    Present,
    /// Gives up the seat of the member with this token, in case their `Leave` was lost. It has a
    /// connection to itself, and is refused as `gone` whether or not there is such a room.
    Farewell(&'a str),
    /// Says what the sender's snake wears.
    Wear(Option<Hat>),
}

impl<'a> Request<'a> {
    /// The request's bytes.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        wire::append(self, &mut bytes);
        bytes
    }

    /// Reads any bytes at all.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Refusal> {
        // The rest of another version's hello may mean anything.
        if matches!(postcard::from_bytes::<(u8, u64)>(bytes), Ok((0, it)) if it != VERSION) {
            return Err(Refusal::Version);
        }
        match postcard::take_from_bytes(bytes) {
            Ok((request, [])) => Ok(request),
            _ => Err(Refusal::Malformed),
        }
    }

    /// Whether it sets something in the lobby. The room says when it has dealt with such a change,
    /// and making one twice does no harm, so a client can repeat it on its next connection.
    pub fn is_change(&self) -> bool {
        use Request::{Name, Ready, Rounds, Rules, Sit, Wear};
        matches!(self, Ready(_) | Name(_) | Sit(_) | Rules(_) | Rounds(_) | Wear(_))
    }
}
