//! What time does to a room: lobby, round, break, next round, and in the end its closing.

use super::{Room, Round};
use crate::engine::MAX_SEATS;
use crate::net::{Lobby, Notice, Refusal};

/// The ms for which the end of a round stays on show.
const BREAK: u64 = 3000;
/// After ready players have waited for this many ms, any of them may start.
const OVERDUE: u64 = 30_000;
/// The lobby's timeouts are long, so they are only looked at this often.
const REVIEW_EVERY: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Lobby { ready_since: Option<u64> },
    Playing,
    Break { until: u64 },
    Closed,
}

impl Room {
    /// Does whatever is due. Call it after each batch of events, and at [`Room::wake_at`].
    pub fn advance(&mut self, now: u64) {
        if self.phase == Phase::Playing {
            self.play(now);
        }
        if now >= self.review_at {
            self.review_at = now + REVIEW_EVERY;
            self.review(now);
        }
    }

    /// When there is next something to do, if nothing is heard before.
    pub fn wake_at(&self) -> u64 {
        match (self.phase, &self.round) {
            (Phase::Playing, Some(round)) => {
                self.review_at.min(round.sealable_at(self.roster.presence()))
            }
            _ => self.review_at,
        }
    }

    /// Lets a running round end, and then closes.
    pub fn wind_down(&mut self) {
        (self.is_winding_down, self.review_at) = (true, 0);
    }

    /// Sends everyone away.
    pub fn close(&mut self, refusal: Refusal) {
        self.phase = Phase::Closed;
        for guest in self.roster.guests.drain(..) {
            guest.connection.into_iter().for_each(|to| self.post.refuse(to, refusal));
        }
    }

    /// Whether the room is finished with, once its last deliveries are sent.
    pub fn is_closed(&self) -> bool {
        self.phase == Phase::Closed
    }

    pub(super) fn begin_match(&mut self, now: u64) {
        if !self.is_winding_down {
            (self.matches, self.wins) = (self.matches + 1, [0; MAX_SEATS]);
            self.begin_round(now);
        }
    }

    /// Brings seats and host up to date, and tells everyone if the lobby has changed.
    pub(super) fn announce(&mut self, now: u64) {
        self.roster.tidy(now);
        self.roster.fill_seats(&self.options.seat_pilots());
        let lobby = self.lobby(now);
        if lobby != self.announced {
            let mut bytes = Vec::new();
            Notice::Lobby(lobby.clone()).encode(&mut bytes);
            self.post.send_to_all(self.roster.connections(), &bytes);
            self.announced = lobby;
        }
    }

    fn lobby(&self, now: u64) -> Lobby {
        let ready_since = match self.phase {
            Phase::Lobby { ready_since } => ready_since,
            _ => None,
        };
        Lobby {
            rules: self.options.to_query(),
            rounds: self.rounds,
            wins: self.wins,
            matches: self.matches,
            is_in_match: !matches!(self.phase, Phase::Lobby { .. }),
            is_overdue: ready_since.is_some_and(|since| now >= since + OVERDUE),
            host: self.roster.host,
            members: self.roster.guests.iter().map(|guest| guest.member.clone()).collect(),
        }
    }

    fn begin_round(&mut self, now: u64) {
        let mut options = self.options.clone();
        options.seed = options.seed.or_else(|| Some(self.seeds.below(u32::MAX as usize) as u32));
        self.rounds_begun += 1;
        let Ok(round) = Round::new(self.rounds_begun, options, self.roster.presence(), now) else {
            return self.close(Refusal::Malformed);
        };
        self.phase = Phase::Playing;
        self.announce(now);
        self.post.send_to_all(self.roster.connections(), &round.snapshot());
        self.round = Some(round);
    }

    fn play(&mut self, now: u64) {
        let Some(round) = &mut self.round else { return };
        let mut news = Vec::new();
        round.advance(self.roster.presence(), now, &mut news, &mut self.counts);
        self.post.send_to_all(self.roster.connections(), &news);
        if round.is_over() {
            let board = round.board();
            for (wins, &team) in self.wins.iter_mut().zip(&board.rules().teams) {
                *wins += u32::from(board.winner() == Some(team));
            }
            self.counts.rounds += 1;
            (self.phase, self.review_at) = (Phase::Break { until: now + BREAK }, now);
            if self.lobby(now).is_decided() {
                self.roster.unready_all();
            }
        }
    }

    fn review(&mut self, now: u64) {
        let is_occupied = self.roster.connections().next().is_some();
        if is_occupied {
            self.occupied_at = now;
        }
        if now >= (self.active_at + self.limits.idle).min(self.occupied_at + self.limits.empty) {
            return self.close(Refusal::Idle);
        }
        if matches!(self.phase, Phase::Break { until } if now >= until) {
            if is_occupied && !self.is_winding_down && !self.announced.is_decided() {
                return self.begin_round(now);
            }
            self.phase = Phase::Lobby { ready_since: None };
        }
        match &mut self.phase {
            Phase::Lobby { .. } if self.is_winding_down => return self.close(Refusal::Closing),
            Phase::Lobby { .. } if self.roster.are_all_ready(&self.options.seat_pilots()) => {
                return self.begin_match(now);
            }
            Phase::Lobby { ready_since } => {
                let is_anyone_ready = self.roster.find(|guest| guest.is_ready_to_play()).is_some();
                *ready_since = is_anyone_ready.then_some(ready_since.unwrap_or(now));
            }
            Phase::Break { until } => self.review_at = self.review_at.min(*until),
            Phase::Playing | Phase::Closed => {}
        }
        self.announce(now);
    }
}
