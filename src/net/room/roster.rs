//! Who is in a room, where they sit, and who is host.

use super::Connection;
use crate::engine::MAX_SEATS;
use crate::net::{Member, PROBE_WAIT, Player, SEAT_KEPT};
use crate::options::MOST_NAME;
use crate::pilot::Pilot;

/// For how many ms a member whose connection is down stays host.
const HOST_KEPT: u64 = 10_000;

/// Who is at a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// No member has it.
    Nobody,
    /// Its member is not ready, not connected, or not looking.
    Absent,
    /// Its member is there to steer.
    Here,
}

/// A member, with what only the room knows of them.
pub struct Guest {
    pub member: Member,
    pub token: String,
    pub connection: Option<Connection>,
    /// When their connection last went down.
    pub dropped_at: u64,
    /// When their page must have answered a probe, if one is out.
    pub answer_by: Option<u64>,
    /// Whether a farewell has come for them. It counts unless their page turns out to be here.
    pub is_leaving: bool,
    /// Whether their first ping on this connection has come. The changes that they made while it
    /// was down come before that, and no match may start without them.
    pub has_pinged: bool,
    pub is_away: bool,
    /// Whether they chose to watch, and so are not given a seat that comes free.
    pub only_watches: bool,
    /// The sequence number of their last command.
    pub sequence: u32,
}

impl Guest {
    pub fn connect(&mut self, connection: Connection) -> Option<Connection> {
        (self.member.is_connected, self.is_away, self.has_pinged) = (true, false, false);
        self.note_present();
        self.connection.replace(connection)
    }

    pub fn disconnect(&mut self, now: u64) {
        (self.member.is_connected, self.connection, self.dropped_at) = (false, None, now);
    }

    pub fn is_ready_to_play(&self) -> bool {
        self.member.seat.is_some() && self.member.is_ready && self.member.is_connected
    }

    /// Keeps what can be shown on one line, and cannot turn the text around it back to front.
    pub fn rename(&mut self, name: &str) {
        let is_plain = |&letter: &char| {
            !letter.is_control()
                && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name: String = name.trim_start().chars().filter(is_plain).take(MOST_NAME).collect();
        self.member.name = name.trim().into();
    }

    /// Starts to wait for an answer, and returns where to send the probe, unless one is out.
    pub fn probe(&mut self, now: u64) -> Option<Connection> {
        let connection = self.connection.filter(|_| self.answer_by.is_none())?;
        self.answer_by = Some(now + PROBE_WAIT);
        Some(connection)
    }

    pub fn note_present(&mut self) {
        (self.answer_by, self.is_leaving) = (None, false);
    }

    /// Whether their connection is down, or their page has not answered a probe in time.
    pub fn is_gone(&self, now: u64) -> bool {
        self.connection.is_none() || self.answer_by.is_some_and(|deadline| now >= deadline)
    }

    pub fn has_been_down_for(&self, span: u64, now: u64) -> bool {
        self.connection.is_none() && now >= self.dropped_at + span
    }
}

#[derive(Default)]
pub struct Roster {
    pub guests: Vec<Guest>,
    pub host: u32,
    last_id: u32,
}

impl Roster {
    /// Adds a spectator who has yet to connect, and returns their index.
    pub fn add(&mut self, name: &str, token: String) -> usize {
        self.last_id += 1;
        let member = Member {
            id: self.last_id,
            name: String::new(),
            seat: None,
            is_ready: false,
            is_connected: false,
            hat: None,
        };
        let mut guest = Guest {
            member,
            token,
            connection: None,
            dropped_at: 0,
            answer_by: None,
            is_leaving: false,
            has_pinged: false,
            is_away: false,
            only_watches: false,
            sequence: 0,
        };
        guest.rename(name);
        self.guests.push(guest);
        self.guests.len() - 1
    }

    pub fn find(&self, is_wanted: impl Fn(&Guest) -> bool) -> Option<usize> {
        self.guests.iter().position(is_wanted)
    }

    pub fn find_connection(&self, connection: Connection) -> Option<usize> {
        self.find(|guest| guest.connection == Some(connection))
    }

    pub fn find_token(&self, token: &str) -> Option<usize> {
        self.find(|guest| guest.token == token)
    }

    pub fn connections(&self) -> impl Iterator<Item = Connection> {
        self.guests.iter().filter_map(|guest| guest.connection)
    }

    pub fn presence(&self) -> [Presence; MAX_SEATS] {
        let mut presence = [Presence::Nobody; MAX_SEATS];
        for (seat, guest) in self.seated() {
            let is_here = guest.is_ready_to_play() && !guest.is_away;
            presence[seat] = if is_here { Presence::Here } else { Presence::Absent };
        }
        presence
    }

    pub fn players(&self) -> [Option<Player>; MAX_SEATS] {
        let mut players = [const { None }; MAX_SEATS];
        for (seat, Guest { member, .. }) in self.seated() {
            players[seat] = Some(Player { id: member.id, name: member.name.clone() });
        }
        players
    }

    pub fn seated(&self) -> impl Iterator<Item = (usize, &Guest)> {
        self.guests.iter().filter_map(|guest| Some((guest.member.seat?, guest)))
    }

    pub fn is_free(&self, seat: usize, pilots: &[Pilot]) -> bool {
        pilots.get(seat) == Some(&Pilot::Human)
            && self.find(|guest| guest.member.seat == Some(seat)).is_none()
    }

    /// Whether every seat for a person has a ready player, and there is such a seat.
    pub fn are_all_ready(&self, pilots: &[Pilot]) -> bool {
        let ready = self.guests.iter().filter(|it| it.is_ready_to_play() && it.has_pinged).count();
        ready > 0 && ready == pilots.iter().filter(|&&pilot| pilot == Pilot::Human).count()
    }

    pub fn unready_all(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.member.is_ready = false);
    }

    /// Clears the seats that the rules have taken away, and fills the free ones in joining order.
    pub fn fill_seats(&mut self, pilots: &[Pilot]) {
        for Guest { member, .. } in &mut self.guests {
            member.seat = member.seat.filter(|&seat| pilots.get(seat) == Some(&Pilot::Human));
        }
        for seat in 0..pilots.len() {
            let waiting = self.find(|guest| {
                guest.member.seat.is_none() && guest.member.is_connected && !guest.only_watches
            });
            if let Some(index) = waiting.filter(|_| self.is_free(seat, pilots)) {
                self.guests[index].member.seat = Some(seat);
            }
        }
    }

    /// Forgets those who have not come back, and passes on the role of a host who is not there.
    pub fn drop_absent(&mut self, now: u64) {
        self.guests.retain(|guest| !guest.has_been_down_for(SEAT_KEPT, now));
        let is_host = |guest: &Guest| {
            guest.member.id == self.host && !guest.has_been_down_for(HOST_KEPT, now)
        };
        let host = self.find(is_host).or_else(|| self.find(|guest| guest.member.is_connected));
        if let Some(index) = host {
            self.host = self.guests[index].member.id;
        }
    }
}
