//! Fetches what the page on top shows of a group: its boards, or one board's entries.

use super::groups;
use super::requests::{Errand, Failure, Reply, Request, Requests};
use crate::app::Env;
use crate::app::menu::{Paging, ROWS_ON_A_PAGE};
use crate::app::profile::BoardRun;
use crate::options::escape;
use crate::scoring::BoardId;
use crate::value::Value;

/// A group's URL, and one of its boards or else the list of them.
pub type Subject = (String, Option<BoardId>);

#[derive(Default)]
pub struct Reading {
    subject: Option<Subject>,
    /// The offset in the list that was last asked for; none if it must be asked for again.
    asked: Option<usize>,
    /// None until the first reply has come. It stays while the next is under way.
    reply: Option<Result<Value, Failure>>,
    /// The URL and the name of the last group that gave one. A board's reply has none.
    title: Option<(String, String)>,
}

impl Reading {
    pub fn follow(
        &mut self,
        subject: Option<Subject>,
        list_page: usize,
        requests: &mut Requests,
        env: &mut Env,
    ) {
        if subject != self.subject {
            *self = Self { subject, title: self.title.take(), ..Self::default() };
        }
        // A removal may have emptied the last page.
        let total = self.field("total").whole().map_or(usize::MAX, |total| total as usize);
        let offset = Paging::new(total, list_page).offset();
        let Some((url, board)) = &self.subject else { return };
        if self.asked.replace(offset) != Some(offset) {
            let board = board.as_ref().map(|it| format!("/boards/{it}")).unwrap_or_default();
            let path = format!("{board}?offset={offset}&limit={ROWS_ON_A_PAGE}");
            // With a secret, a member is served even if others at their address guess at codes.
            let part = groups::membership(url, env);
            let secret =
                part.players.first().filter(|_| part.owner.is_empty()).unwrap_or(&part.owner);
            requests.send(Errand::Read, Request::get(url, &path, secret), env);
        }
    }

    pub fn refresh(&mut self) {
        self.asked = None;
    }

    pub fn receive(&mut self, reply: Reply) {
        self.reply = self.subject.as_ref().map(|_| reply.cloned());
        if let Some(((url, _), title)) = self.subject.as_ref().zip(self.field("name").text()) {
            self.title = Some((url.clone(), title.into()));
        }
    }

    pub fn title_of(&self, url: &str) -> Option<&str> {
        self.title.as_ref().filter(|it| it.0 == url).map(|it| it.1.as_str())
    }

    pub fn is_loading(&self) -> bool {
        self.subject.is_some() && self.reply.is_none()
    }

    pub fn failure(&self) -> Option<Failure> {
        self.reply.as_ref()?.as_ref().err().copied()
    }

    pub fn field(&self, name: &str) -> &Value {
        self.reply.as_ref().and_then(|it| it.as_ref().ok()).map_or(&Value::Null, |it| it.get(name))
    }

    pub fn list(&self, name: &str) -> &[Value] {
        if let Value::List(items) = self.field(name) { items } else { &[] }
    }

    /// Each with its player's ID, which is safe in a path.
    pub fn entries(&self) -> Vec<(String, BoardRun)> {
        let entry = |it: &Value| {
            let [id, name, replay] = ["id", "name", "replay"].map(|key| it.get(key).text());
            let [time, length] = ["time", "score"].map(|key| it.get(key).whole());
            Some((
                escape(id?),
                BoardRun { name: name?.into(), time, length, replay: replay?.into(), date: 0 },
            ))
        };
        self.list("entries").iter().filter_map(entry).collect()
    }
}
