//! The score of a match.

use crate::engine::{Board, MAX_SEATS};

/// The rounds that each seat's team has won. The first to `rounds` takes the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u32; MAX_SEATS],
    pub rounds: u32,
}

impl Tally {
    pub fn first_to(rounds: u32) -> Self {
        Self { wins: [0; MAX_SEATS], rounds }
    }

    /// Counts a finished round. A snake that died shares its team's win; a draw is nobody's.
    pub fn count(&mut self, board: &Board) {
        for (wins, &team) in self.wins.iter_mut().zip(&board.rules().teams) {
            *wins += u32::from(board.winner() == Some(team));
        }
    }

    pub fn is_decided(&self) -> bool {
        self.wins.iter().any(|&wins| wins >= self.rounds)
    }
}
