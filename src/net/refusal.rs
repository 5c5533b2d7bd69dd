//! Why a page is not in a room, as a code that it can put in the player's language.

use crate::named::named_enum;

named_enum! {
    /// Why a page is not in a room.
    // A message holds a refusal as its place in this list, so a new one goes last.
    pub enum Refusal {
        /// The page and the server speak different versions.
        Version = "version",
        /// No server answered.
        Unreachable = "unreachable",
        /// The connection broke, and did not come back.
        Lost = "lost",
        /// No room has this code.
        Gone = "gone",
        /// The room has as many members as it takes.
        Full = "full",
        /// The host sent this member away.
        Removed = "removed",
        /// Another connection came with this member's token.
        Replaced = "replaced",
        /// Nothing happened for too long.
        Idle = "idle",
        /// The server is shutting down.
        Closing = "closing",
        /// The server has as many rooms or connections as it takes.
        Busy = "busy",
        /// This address has as many rooms or connections as one may.
        Quota = "quota",
        /// This address has tried too many wrong codes.
        Guesses = "guesses",
        /// The page's origin is not on the server's list.
        Origin = "origin",
        /// Too many messages came.
        Flood = "flood",
        /// A message was too long, or made no sense.
        Malformed = "malformed",
        /// The room took more than its share of the server's time or memory.
        Heavy = "heavy",
    }
}

impl Refusal {
    /// Whether the same request may well be granted later.
    pub fn is_passing(self) -> bool {
        match self {
            Self::Unreachable | Self::Lost | Self::Full | Self::Replaced => true,
            Self::Busy | Self::Quota | Self::Guesses | Self::Flood | Self::Malformed => true,
            Self::Version | Self::Origin | Self::Removed => false,
            // The room is no more.
            Self::Gone | Self::Idle | Self::Closing | Self::Heavy => false,
        }
    }
}
