//! Who comes in as whom, so that a person has one place however they left and came back.
//!
//! A tab's own token takes its place back at once. The token of another tab in the same browser
//! does so only if that tab has gone. A connection can die unnoticed, so the room probes that tab,
//! and the newcomer waits until it is clear.

use std::collections::VecDeque;

use super::Connection;
use super::roster::{Guest, Roster};
use crate::net::{Hello, MAX_MEMBERS};

/// A connection that has said hello, and has no place yet.
pub struct Newcomer {
    pub connection: Connection,
    pub name: String,
    /// Its token, if it turns out to be a new member.
    pub token: String,
    /// The ids of the members that other tabs of its browser have been.
    pub other_tabs: Vec<u32>,
}

/// Who a newcomer turns out to be.
pub enum Identity {
    /// The guest with this index.
    Returning(usize),
    New,
}

impl Newcomer {
    /// None while a probe is out that would decide it. A seat comes before a place to watch.
    fn identify(&self, roster: &Roster, now: u64) -> Option<Identity> {
        let is_other_tab = |guest: &Guest| self.other_tabs.contains(&guest.member.id);
        let is_vacant = |guest: &Guest| is_other_tab(guest) && guest.is_gone(now);
        let is_in_doubt =
            |it: &Guest| is_other_tab(it) && !it.is_gone(now) && it.answer_by.is_some();
        match roster.find(|guest| is_vacant(guest) && guest.member.seat.is_some()) {
            Some(index) => Some(Identity::Returning(index)),
            None if roster.find(is_in_doubt).is_some() => None,
            None => Some(roster.find(is_vacant).map_or(Identity::New, Identity::Returning)),
        }
    }
}

/// Someone whom the host has sent away.
struct Removal {
    token: String,
    is_told: bool,
}

#[derive(Default)]
pub struct Door {
    pub waiting: Vec<Newcomer>,
    /// The latest ones.
    removals: VecDeque<Removal>,
}

impl Door {
    /// Takes out the first newcomer of whom it is clear who they are.
    pub fn next(&mut self, roster: &Roster, now: u64) -> Option<(Newcomer, Identity)> {
        let mut waiting = self.waiting.iter().enumerate();
        let (index, identity) =
            waiting.find_map(|(index, it)| Some((index, it.identify(roster, now)?)))?;
        Some((self.waiting.remove(index), identity))
    }

    pub fn note_removal(&mut self, guest: &Guest) {
        if self.removals.len() == MAX_MEMBERS {
            self.removals.pop_front();
        }
        let is_told = guest.connection.is_some();
        self.removals.push_back(Removal { token: guest.token.clone(), is_told });
    }

    /// Whether a hello must be told that its member was removed. No page gets back in by itself.
    /// Once told, a person may follow the invitation again, as anyone who has it may.
    pub fn turns_away(&mut self, hello: &Hello) -> bool {
        let applies = |it: &&mut Removal| match it.token == hello.token {
            true => hello.is_reconnecting || !it.is_told,
            false => hello.spare_tokens.contains(&&*it.token) && !it.is_told,
        };
        self.removals.iter_mut().find(applies).map(|removal| removal.is_told = true).is_some()
    }
}
