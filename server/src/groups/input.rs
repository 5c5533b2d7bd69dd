//! Reads and checks what requests bring. It needs no socket and no database, so it can be fuzzed.

use std::ops::RangeInclusive;

use crosstail::internal::options::query_entries;
use crosstail::internal::replay::Recording;
use crosstail::internal::scoring::{BoardId, BoardResult, Unranked, rank};
use serde::Deserialize;

use super::refusal::Refusal;

/// The most bytes in a body. A game of Classic that fills the board takes under half of it.
pub const MAX_BODY: usize = 256 << 10;
const MOST_PLAYER_NAME: usize = 20;
const MOST_GROUP_NAME: usize = 40;
const SECRET_LENGTH: RangeInclusive<usize> = 16..=64;
const USUAL_LIMIT: u32 = 20;
const MOST_LIMIT: u32 = 100;

/// A group that is to be made.
pub struct NewGroup {
    pub name: String,
    /// The only board that it takes, if it is for one game.
    pub only_board: Option<BoardId>,
}

impl NewGroup {
    /// The replay only names a game, so it need not have been played.
    pub fn read(body: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Body {
            name: String,
            replay: Option<String>,
        }
        let body: Body = serde_json::from_slice(body).map_err(|_| Refusal::BadRequest)?;
        let board_of = |replay: String| {
            BoardId::of(recording(&replay)?.options()).ok_or(Refusal::Unranked(Unranked::NotSolo))
        };
        Ok(Self {
            name: name(&body.name, MOST_GROUP_NAME)?,
            only_board: body.replay.map(board_of).transpose()?,
        })
    }
}

/// A run as it was posted.
#[derive(Deserialize)]
pub struct PostedRun {
    /// The player's secret.
    pub player: String,
    name: String,
    replay: String,
}

/// A run that has been played through, and that a board takes.
pub struct CheckedRun {
    pub name: String,
    pub board: BoardId,
    pub result: BoardResult,
    pub replay: String,
}

impl PostedRun {
    pub fn read(body: &[u8]) -> Result<Self, Refusal> {
        serde_json::from_slice(body).map_err(|_| Refusal::BadRequest)
    }

    /// `now` is in ms since 1970.
    pub fn check(&self, now: f64) -> Result<CheckedRun, Refusal> {
        // A player leaves with the secret in a header, so it must fit into one.
        let fits_header = self.player.bytes().all(|byte| byte.is_ascii_graphic());
        if !fits_header || !SECRET_LENGTH.contains(&self.player.len()) {
            return Err(Refusal::BadPlayer);
        }
        let (name, recording) = (name(&self.name, MOST_PLAYER_NAME)?, recording(&self.replay)?);
        let (board, result) = rank(&recording, now).map_err(Refusal::Unranked)?;
        // Written anew, it is without whatever text stood round it.
        Ok(CheckedRun { name, board, result, replay: recording.to_text() })
    }
}

/// The part of a list that is asked for.
#[derive(Clone, Copy)]
pub struct Page {
    pub offset: u32,
    pub limit: u32,
}

impl Page {
    pub fn read(query: &str) -> Result<Self, Refusal> {
        let mut page = Self { offset: 0, limit: USUAL_LIMIT };
        for (name, value) in query_entries(query) {
            let up_to = |most| value.whole().filter(|&it| it <= most).ok_or(Refusal::BadPage);
            match name.as_str() {
                "offset" => page.offset = up_to(u32::MAX)?,
                "limit" => page.limit = up_to(MOST_LIMIT)?,
                _ => {}
            }
        }
        Ok(page)
    }
}

/// The secret in an `Authorization` header.
pub fn bearer(header: &str) -> Option<&str> {
    let (scheme, secret) = header.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| secret.trim())
}

fn name(text: &str, most: usize) -> Result<String, Refusal> {
    let name = text.trim();
    let fits = (1..=most).contains(&name.chars().count()) && !name.contains(char::is_control);
    fits.then(|| name.into()).ok_or(Refusal::BadName)
}

fn recording(replay: &str) -> Result<Recording, Refusal> {
    Recording::from_text(replay).map_err(|error| Refusal::Replay(error.code()))
}
