//! Requests to a group's server, which the page carries, and what their replies mean.

use serde::Serialize;
use ts_rs::TS;

use super::posting::Step;
use super::{EmbeddedGame, Removal};
use crate::app::{Effect, Env};
use crate::named::named_enum;
use crate::value::Value;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Request {
    /// Its reply comes back under this.
    id: u32,
    method: &'static str,
    /// The URL of the group, or that under which groups are made.
    url: String,
    /// What follows that.
    path: String,
    /// For the `Authorization` header, or a blank.
    secret: String,
    #[ts(type = "object | null")]
    body: Value,
}

impl Request {
    pub fn get(url: &str, path: &str, secret: &str) -> Self {
        let (url, path, secret) = (url.into(), path.into(), secret.into());
        Self { id: 0, method: "GET", url, path, secret, body: Value::Null }
    }

    pub fn delete(url: &str, path: &str, secret: &str) -> Self {
        Self { method: "DELETE", ..Self::get(url, path, secret) }
    }

    pub fn post(url: &str, path: &str, fields: &[(&str, &str)]) -> Self {
        let fields = fields.iter().map(|&(name, text)| (name.into(), Value::Text(text.into())));
        Self { method: "POST", body: Value::Map(fields.collect()), ..Self::get(url, path, "") }
    }
}

/// Why a request was sent.
pub enum Errand {
    Read,
    Posting(Step),
    PostByHand,
    Make { title: String, embed: Option<EmbeddedGame> },
    Remove(Removal),
}

/// The requests that have no reply yet.
#[derive(Default)]
pub struct Requests {
    last_id: u32,
    /// Each with its ID and its URL.
    waiting: Vec<(u32, Errand, String)>,
}

impl Requests {
    pub fn send(&mut self, errand: Errand, request: Request, env: &mut Env) {
        if matches!(errand, Errand::Read) {
            // An earlier reply must not replace a later one.
            self.waiting.retain(|(_, errand, _)| !matches!(errand, Errand::Read));
        }
        self.last_id += 1;
        self.waiting.push((self.last_id, errand, request.url.clone()));
        env.effects.push(Effect::Fetch { request: Request { id: self.last_id, ..request } });
    }

    pub fn take(&mut self, id: u32) -> Option<(Errand, String)> {
        let (_, errand, url) = self.waiting.remove(self.waiting.iter().position(|it| it.0 == id)?);
        Some((errand, url))
    }

    pub fn is_making(&self) -> bool {
        self.waiting.iter().any(|(_, errand, _)| matches!(errand, Errand::Make { .. }))
    }

    pub fn is_posting_to(&self, group: &str) -> bool {
        self.waiting
            .iter()
            .any(|(_, errand, url)| matches!(errand, Errand::Posting(_)) && url == group)
    }
}

/// A reply's body, or why there is none.
pub type Reply<'a> = Result<&'a Value, Failure>;

named_enum! {
    pub enum Failure {
        /// No reply came, or one from something that is not the server.
        Unreachable = "unreachable",
        /// The server cannot do it now, but may later.
        Busy = "busy",
        /// The group takes no more players or boards.
        Full = "full",
        Gone = "gone",
        Removed = "removed",
        /// The group is for another game.
        OtherGame = "other-game",
        /// It would be refused again.
        Refused = "refused",
    }
}

impl Failure {
    pub fn of(status: u32, body: &Value) -> Option<Self> {
        Some(match (status, body.get("error").text()) {
            (204, _) => return None,
            (200 | 201, _) if !body.entries().is_empty() => return None,
            (_, None | Some("groups-off")) => Self::Unreachable,
            // The server's clock or its release may yet catch up with the page's.
            (429 | 503, _) | (_, Some("early" | "replay-too-new")) => Self::Busy,
            (_, Some("too-many-members" | "too-many-boards")) => Self::Full,
            (_, Some("no-group")) => Self::Gone,
            (_, Some("removed")) => Self::Removed,
            (_, Some("other-board")) => Self::OtherGame,
            _ => Self::Refused,
        })
    }
}
