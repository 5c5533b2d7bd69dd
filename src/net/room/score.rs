//! How the latest match stands, and whose its results are.

use super::round::Round;
use crate::contest::{MAX_ROUNDS, Tally};
use crate::engine::MAX_SEATS;
use crate::net::Player;
use crate::replay::Recording;

/// Draws can make a match endless.
const MAX_REPLAYS: usize = 100;

pub struct Score {
    /// How many matches have begun.
    pub matches: u32,
    pub tally: Tally,
    /// Who had each seat in the latest round.
    pub players: [Option<Player>; MAX_SEATS],
    /// The finished rounds of the latest match.
    pub replays: Vec<Recording>,
    /// At most how many bytes they hold.
    pub replay_memory: usize,
}

impl Score {
    pub fn first_to(rounds: u32) -> Self {
        let tally = Tally::first_to(rounds.clamp(1, MAX_ROUNDS));
        Self {
            matches: 0,
            tally,
            players: Default::default(),
            replays: Vec::new(),
            replay_memory: 0,
        }
    }

    pub fn begin_match(&mut self) {
        *self = Self { matches: self.matches + 1, ..Self::first_to(self.tally.rounds) };
    }

    /// Forgets the result, but not the replays.
    pub fn clear(&mut self) {
        (self.tally, self.players) = (Tally::first_to(self.tally.rounds), Default::default());
    }

    /// Tells whether that is a change, which wipes the wins.
    pub fn set_rounds(&mut self, rounds: u32) -> bool {
        let fresh = Self::first_to(rounds).tally;
        let is_change = fresh.rounds != self.tally.rounds;
        if is_change {
            self.tally = fresh;
        }
        is_change
    }

    /// Notes who plays the running round. Wins leave with whoever won them.
    pub fn set_players(&mut self, players: [Option<Player>; MAX_SEATS]) {
        let id = |player: &Option<Player>| player.as_ref().map(|player| player.id);
        for (seat, player) in players.into_iter().enumerate() {
            if id(&player) != id(&self.players[seat]) {
                self.tally.wins[seat] = 0;
            }
            self.players[seat] = player;
        }
    }

    /// The names for a replay: the players' own, or else those that the rules give.
    pub fn names(&self, mut names: Vec<String>) -> Option<Vec<String>> {
        for (name, player) in names.iter_mut().zip(&self.players) {
            if let Some(player) = player.as_ref().filter(|player| !player.name.is_empty()) {
                name.clone_from(&player.name);
            }
        }
        names.iter().any(|name| !name.is_empty()).then_some(names)
    }

    pub fn count_round(&mut self, round: &Round) {
        self.tally.count(round.board());
        if self.replays.len() < MAX_REPLAYS {
            self.replays.push(round.recording().clone());
            self.replay_memory += round.recording_memory();
        }
    }
}
