//! An earlier run, which glides beside the player.

use crate::engine::Board;
use crate::error::Error;
use crate::replay::{Playback, Recording};
use crate::scoring::{Run, has_same_beans};

/// A lone snake's run, played again in step with a new game.
#[derive(Clone, Debug)]
pub struct Ghost {
    recording: Recording,
    playback: Playback,
    pub run: Run,
    /// Whether the player meets the beans that it met.
    pub has_same_beans: bool,
}

impl Ghost {
    pub fn new(recording: Recording, run: Run) -> Result<Self, Error> {
        let has_same_beans = has_same_beans(recording.options());
        Ok(Self { playback: Playback::start(&recording)?, recording, run, has_same_beans })
    }

    /// Plays a replay through, to learn its result.
    pub fn read(replay: &str) -> Result<Self, Error> {
        let recording = Recording::from_text(replay)?;
        let (run, _) = Run::play(&recording)?;
        Self::new(recording, run)
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn board(&self) -> &Board {
        self.playback.world().board()
    }

    /// Keeps up with a game that has played so many ticks.
    pub fn follow(&mut self, tick: u32) {
        self.playback.run_to(&self.recording, tick);
    }
}
