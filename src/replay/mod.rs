//! Replays: the options, the seed and the commands that were played.
//!
//! A pilot's choices are stored as commands, so a better pilot never changes an old replay.

mod envelope;
mod format;
mod playback;
mod recording;
mod track;

pub use envelope::{is_same_replay, seal};
#[cfg(feature = "workshop")]
pub use envelope::{open_as, seal_as};
pub use playback::Playback;
pub use recording::Recording;

use crate::error::{Error, ErrorCode};

/// The most characters that are read as a replay.
const MAX_TEXT: usize = 8_000_000;
/// The most ticks in a replay that is opened.
const MAX_TICKS: u32 = 30_000_000;

fn refusal(code: ErrorCode) -> Error {
    let accepts = match code {
        ErrorCode::ReplayTooNew => "of format 1 or 2",
        ErrorCode::ReplayTooLong => "at most 8 MB and 30 million ticks",
        _ => "the whole text or link, unchanged",
    };
    Error::new(code, "replay", accepts)
}
