//! What members' requests do to a room.

use super::{Connection, Phase, Room};
use crate::engine::Command;
use crate::net::rules::read_rules;
use crate::net::{Move, Notice, Refusal, Request};
use crate::options::Options;

impl Room {
    /// Acts on a request. One that its sender may not make just now is ignored, since it may have
    /// crossed with the news.
    pub fn handle(&mut self, from: Connection, request: &Request, now: u64) {
        let Some(index) = self.roster.find_connection(from) else { return };
        let guest = &mut self.roster.guests[index];
        let seat = guest.member.seat;
        match *request {
            Request::Ping(sent) => {
                if !std::mem::replace(&mut guest.has_pinged, true) {
                    self.review_at = now;
                }
                self.outbox.send(from, &Notice::Pong { sent, now });
            }
            Request::Present => {
                guest.note_present();
                self.review_at = now;
            }
            Request::Away(is_away) => guest.is_away = is_away,
            Request::Done { round, tick } => {
                let running = self.round.as_mut().filter(|it| it.number == round);
                if let (Some(round), Some(seat)) = (running, seat) {
                    round.done(seat, tick, now);
                }
            }
            Request::Steer { sequence, .. } if sequence <= guest.sequence => {}
            Request::Steer { round, sequence, tick, command } => {
                guest.sequence = sequence;
                self.outbox.send(from, &Notice::Taken(sequence));
                if let Some(seat) = seat {
                    self.steer(seat, round, tick, command, now);
                }
            }
            Request::Resync => {
                self.counts.resyncs += 1;
                self.send_snapshot(from);
            }
            Request::Replay(index) => {
                if let Some(recording) = self.score.replays.get(index) {
                    self.outbox.send(from, &Notice::Replay { index, replay: recording.to_text() });
                }
            }
            _ => {
                (self.active_at, self.review_at) = (now, now);
                match self.change_lobby(index, request, now) {
                    Ok(()) if request.is_change() => self.outbox.send(from, &Notice::Answered),
                    Ok(()) => {}
                    Err(refusal) => self.refuse(from, refusal, now),
                }
            }
        }
    }

    fn steer(&mut self, seat: usize, round: u32, wanted: u32, command: Command, now: u64) {
        let Some(round) = self.round.as_mut().filter(|it| it.number == round) else { return };
        let mut news = Vec::new();
        if let Some(tick) = round.steer(Move { seat, wanted, command }, &mut news) {
            self.counts.turns += 1;
            self.counts.late_turns += u64::from(tick > wanted);
            self.active_at = now;
        }
        self.broadcast(&news);
    }

    fn change_lobby(&mut self, index: usize, request: &Request, now: u64) -> Result<(), Refusal> {
        let is_in_lobby = matches!(self.phase, Phase::Lobby { .. });
        let member = &mut self.roster.guests[index].member;
        let is_host = member.id == self.roster.host;
        match *request {
            Request::Hello(_) | Request::Farewell(_) => return Err(Refusal::Malformed),
            Request::Ready(is_ready) => member.is_ready = is_ready && member.seat.is_some(),
            Request::Name(name) => self.roster.guests[index].rename(name),
            Request::Wear(hat) => member.hat = hat,
            Request::Sit(seat) if is_in_lobby => self.sit(index, seat),
            Request::Rules(query) if is_host && is_in_lobby => {
                self.set_rules(read_rules(query).ok_or(Refusal::Malformed)?);
            }
            Request::Rounds(rounds) if is_host && is_in_lobby => self.set_rounds(rounds),
            Request::Start if is_in_lobby && self.announced.may_start(member) => {
                member.is_ready = member.seat.is_some();
                self.begin_match(now);
            }
            Request::Stop if self.announced.may_stop(member) => self.stop_match(now),
            Request::Remove(id) if is_host => self.remove(id),
            Request::Leave => self.forget(index),
            _ => {}
        }
        Ok(())
    }

    fn sit(&mut self, index: usize, seat: Option<usize>) {
        if seat.is_none_or(|seat| self.roster.is_free(seat, &self.options.seat_pilots())) {
            let guest = &mut self.roster.guests[index];
            (guest.member.seat, guest.member.is_ready) = (seat, false);
            guest.only_watches = seat.is_none();
        }
    }

    /// Nobody has agreed to new rules, and the last match's score means nothing under them.
    fn set_rules(&mut self, options: Options) {
        let query = options.to_query();
        if query != self.options.to_query() {
            (self.options, self.round) = (options, None);
            self.score.clear();
            self.roster.unready_all();
            self.roster.fill_seats(&self.options.seat_pilots());
            self.broadcast(&[Notice::Rules(query)]);
        }
    }

    fn set_rounds(&mut self, rounds: u32) {
        if self.score.set_rounds(rounds) {
            self.roster.unready_all();
        }
    }

    fn remove(&mut self, id: u32) {
        let Some(index) = self.roster.find(|guest| guest.member.id == id) else { return };
        self.door.note_removal(&self.roster.guests[index]);
        self.dismiss(index, Refusal::Removed);
    }

    /// Forgets a member, and ends their connection if they have one.
    pub(super) fn dismiss(&mut self, index: usize, refusal: Refusal) {
        if let Some(connection) = self.roster.guests[index].connection {
            self.outbox.refuse(connection, refusal);
        }
        self.forget(index);
    }

    fn forget(&mut self, index: usize) {
        self.roster.guests.remove(index);
        if self.roster.guests.is_empty() && self.door.waiting.is_empty() {
            self.close(Refusal::Gone);
        }
    }
}
