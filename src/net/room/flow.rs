//! What time does to a room: lobby, round, break, next round, and in the end its closing.

use super::{Room, Round};
use crate::net::{Lobby, Notice, Refusal, SILENCE};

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
        if let Some(round) = self.round.as_mut().filter(|_| self.phase == Phase::Playing) {
            if self.roster.connections().next().is_some() {
                let mut news = Vec::new();
                round.advance(self.roster.presence(), now, &mut news, &mut self.counts);
                self.report(&news, now);
            } else {
                round.pause(now);
            }
        }
        if now >= self.review_at {
            self.review_at = now + REVIEW_EVERY;
            self.review(now);
        }
    }

    /// When there is next something to do, if nothing is heard before.
    pub fn wake_at(&self) -> u64 {
        let round = self.running_round().map(|round| round.sealable_at(self.roster.presence()));
        self.review_at.min(round.unwrap_or(u64::MAX))
    }

    /// When [`Room::fast_forward`] has work, which is once only pilots are left alive.
    pub fn fast_forward_at(&self) -> Option<u64> {
        self.running_round()?.fast_forward_at()
    }

    /// Plays some ticks before their time, if that is due. A server that cannot spare the work
    /// leaves this out, and the round goes on at its own pace.
    pub fn fast_forward(&mut self, now: u64) {
        let is_due = self.fast_forward_at().is_some_and(|at| now >= at);
        if let Some(round) = self.round.as_mut().filter(|_| is_due) {
            let mut news = Vec::new();
            round.fast_forward(self.roster.presence(), now, &mut news, &mut self.counts);
            self.report(&news, now);
            self.advance(now);
        }
    }

    /// Lets a running round end for as long as anyone plays it, and then closes.
    pub fn wind_down(&mut self) {
        (self.is_winding_down, self.review_at) = (true, 0);
    }

    /// Sends everyone away.
    pub fn close(&mut self, refusal: Refusal) {
        self.phase = Phase::Closed;
        for guest in self.roster.guests.drain(..) {
            guest.connection.into_iter().for_each(|to| self.outbox.refuse(to, refusal));
        }
        self.door.waiting.drain(..).for_each(|it| self.outbox.refuse(it.connection, refusal));
    }

    /// Whether the room is finished with, once its last deliveries are sent.
    pub fn is_closed(&self) -> bool {
        self.phase == Phase::Closed
    }

    pub(super) fn begin_match(&mut self, now: u64) {
        if !self.is_winding_down {
            self.score.begin_match();
            self.begin_round(now);
        }
    }

    pub(super) fn stop_match(&mut self, now: u64) {
        self.round.iter_mut().for_each(|round| round.pause(now));
        self.phase = Phase::Lobby { ready_since: None };
    }

    /// Brings seats and host up to date, and tells everyone if the lobby has changed.
    pub(super) fn announce(&mut self, now: u64) {
        self.roster.drop_absent(now);
        self.roster.fill_seats(&self.options.seat_pilots());
        if self.phase == Phase::Playing {
            self.score.set_players(self.roster.players());
        }
        let lobby = self.lobby(now);
        if lobby != self.announced {
            self.broadcast(&[Notice::Lobby(Box::new(lobby.clone()))]);
            self.announced = lobby;
        }
    }

    fn running_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| self.phase == Phase::Playing && !round.is_paused())
    }

    fn lobby(&self, now: u64) -> Lobby {
        let ready_since = match self.phase {
            Phase::Lobby { ready_since } => ready_since,
            _ => None,
        };
        Lobby {
            rounds: self.score.tally.rounds,
            wins: self.score.tally.wins,
            players: self.score.players.clone(),
            matches: self.score.matches,
            replays: self.score.replays.len(),
            is_in_match: !matches!(self.phase, Phase::Lobby { .. }),
            is_overdue: ready_since.is_some_and(|since| now >= since + OVERDUE),
            host: self.roster.host,
            members: self.roster.guests.iter().map(|guest| guest.member.clone()).collect(),
        }
    }

    fn begin_round(&mut self, now: u64) {
        self.phase = Phase::Playing;
        self.announce(now);
        let mut options = self.options.clone();
        options.seed = options.seed.or_else(|| Some(self.seeds.below(u32::MAX as usize) as u32));
        options.names = self.score.names(options.seat_names());
        self.rounds_begun += 1;
        let Ok(round) = Round::new(self.rounds_begun, options, self.roster.presence(), now) else {
            return self.close(Refusal::Malformed);
        };
        self.broadcast(&round.snapshot());
        self.round = Some(round);
    }

    /// Sends the running round's news, and counts the round if it has ended.
    fn report(&mut self, news: &[Notice], now: u64) {
        self.broadcast(news);
        if let Some(round) = self.round.as_mut().filter(|round| round.is_over()) {
            round.pause(now);
            self.score.count_round(round);
            self.counts.rounds += 1;
            (self.phase, self.review_at) = (Phase::Break { until: now + BREAK }, now);
            if self.score.tally.is_decided() {
                self.roster.unready_all();
            }
        }
    }

    /// Whether any player is connected, or may be in the middle of a reload.
    fn has_players(&self, now: u64) -> bool {
        let mut guests = self.roster.seated().map(|(_, guest)| guest);
        guests.any(|guest| !guest.has_been_down_for(SILENCE, now))
    }

    /// Acts on the probes that have been answered, and on those that have not been in time.
    fn review_probes(&mut self, now: u64) {
        while let Some(index) = self.roster.find(|guest| guest.is_leaving && guest.is_gone(now)) {
            self.dismiss(index, Refusal::Gone);
        }
        self.admit_newcomers(now);
        let deadlines = self.roster.guests.iter().filter_map(|guest| guest.answer_by);
        self.review_at = deadlines.filter(|&it| it > now).fold(self.review_at, u64::min);
    }

    fn review(&mut self, now: u64) {
        self.review_probes(now);
        let is_occupied = self.roster.connections().next().is_some();
        if is_occupied {
            self.occupied_at = now;
        }
        if now >= (self.active_at + self.limits.idle).min(self.occupied_at + self.limits.empty) {
            return self.close(Refusal::Idle);
        }
        if matches!(self.phase, Phase::Break { until } if now >= until) {
            if is_occupied && !self.is_winding_down && !self.score.tally.is_decided() {
                return self.begin_round(now);
            }
            self.phase = Phase::Lobby { ready_since: None };
        }
        let is_in_lobby = matches!(self.phase, Phase::Lobby { .. });
        if self.is_winding_down && (is_in_lobby || !self.has_players(now)) {
            return self.close(Refusal::Closing);
        }
        match &mut self.phase {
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
