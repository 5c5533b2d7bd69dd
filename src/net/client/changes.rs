//! The player's changes to the lobby, from being made until the room has answered them.

use super::link::Link;
use crate::net::Request;
use crate::net::rules::read_rules;
use crate::options::Options;
use crate::paint::Hat;

/// How many go out between two polls. A key held on a slider makes more than a server takes.
const MOST_AT_ONCE: usize = 3;

/// The latest wish of each kind.
#[derive(Debug, Default)]
pub struct Wishes {
    pub options: Option<Options>,
    pub rounds: Option<u32>,
    pub is_ready: Option<bool>,
    pub name: Option<String>,
    pub hat: Option<Option<Hat>>,
    seat: Option<Option<usize>>,
}

#[derive(Debug, Default)]
pub struct Changes {
    pub wishes: Wishes,
    /// How many have been sent on the present connection, and not answered.
    unanswered: usize,
    sent_since_poll: usize,
    /// Whether some of the wishes have yet to be sent on the present connection.
    has_unsent: bool,
}

impl Changes {
    /// Notes a change, and sends it unless it has to wait.
    pub fn add(&mut self, change: &Request, link: &mut Link) {
        let wishes = &mut self.wishes;
        match *change {
            Request::Ready(is_ready) => wishes.is_ready = Some(is_ready),
            Request::Name(name) => wishes.name = Some(name.into()),
            Request::Wear(hat) => wishes.hat = Some(hat),
            // The room makes the player unready for these.
            Request::Sit(seat) => (wishes.seat, wishes.is_ready) = (Some(seat), None),
            Request::Rules(query) => (wishes.options, wishes.is_ready) = (read_rules(query), None),
            Request::Rounds(rounds) => (wishes.rounds, wishes.is_ready) = (Some(rounds), None),
            _ => return,
        }
        self.has_unsent |= !link.is_heard || self.sent_since_poll >= MOST_AT_ONCE;
        if !self.has_unsent {
            link.write(change);
            self.count_sent(1);
        }
    }

    /// Lets some more go out, beginning with those that wait.
    pub fn poll(&mut self, link: &mut Link) {
        self.sent_since_poll = 0;
        self.flush(link);
    }

    /// Sends them all on a new connection.
    pub fn resend(&mut self, link: &mut Link) {
        (self.unanswered, self.has_unsent) = (0, true);
        self.flush(link);
    }

    /// Sends them all, if any has had to wait.
    pub fn flush(&mut self, link: &mut Link) {
        if !self.has_unsent || !link.is_heard {
            return;
        }
        let Wishes { options, rounds, is_ready, name, hat, seat } = &self.wishes;
        let rules = options.as_ref().map(Options::to_query);
        let changes = [
            rules.as_deref().map(Request::Rules),
            rounds.map(Request::Rounds),
            seat.map(Request::Sit),
            name.as_deref().map(Request::Name),
            hat.map(Request::Wear),
            is_ready.map(Request::Ready),
        ];
        changes.iter().flatten().for_each(|change| link.write(change));
        self.count_sent(changes.iter().flatten().count());
        self.has_unsent = false;
    }

    /// Once the room has answered them all, its lobby is the truth again.
    pub fn count_answer(&mut self) {
        self.unanswered = self.unanswered.saturating_sub(1);
        if self.unanswered == 0 && !self.has_unsent {
            self.wishes = Wishes::default();
        }
    }

    fn count_sent(&mut self, count: usize) {
        self.unanswered += count;
        self.sent_since_poll += count;
    }
}
