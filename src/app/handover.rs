//! How the page takes over the game that a player began in the opening (`src/web/opening`).
//!
//! The opening notes all that reaches its game, frames included, and the page does the same to a
//! game of its own. Both keep time with one [`Clock`](super::Clock), so they arrive at the same
//! tick, with the same waiting turns and the same glide.

use serde::{Deserialize, Serialize};

use super::{Context, Device, Env, Frame, LocalGame, Scene, Setup};
use crate::engine::Direction;
use crate::error::Error;
use crate::scoring::Mode;

/// A game of Solo so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handover {
    pub seed: u32,
    /// Whether the board has the shape for an upright screen.
    pub is_upright: bool,
    /// The kind of input that was used last.
    pub device: Device,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    /// An animation frame, at this time.
    Frame(f64),
    Turn(Direction),
    Pause,
    Proceed,
}

impl Handover {
    /// Plays the game again up to the present.
    pub fn catch_up(&self, env: &mut Env) -> Result<LocalGame, Error> {
        let context = Context { upright: self.is_upright, ..env.context() };
        let mut game = LocalGame::new(Setup::of_mode(Mode::Solo, context), Some(self.seed), env)?;
        for &step in &self.steps {
            match step {
                Step::Frame(now) => game.advance(&Frame::unlimited(now)),
                Step::Turn(direction) => game.press(0, direction),
                Step::Pause => game.pause(),
                Step::Proceed => game.proceed(),
            }
        }
        game.drop_old_news(env.time.now);
        env.device = self.device;
        Ok(game)
    }
}
