//! A game that is played on this page.

mod clock;
mod game;
mod ghost;
mod lesson;
pub mod next_steps;
mod scorecard;
mod view;

pub use clock::{Clock, has_looked_away};
pub use game::LocalGame;
pub use ghost::Ghost;
pub use lesson::{Lesson, LessonStep};
pub use next_steps::NextStep;
pub use scorecard::{START_LENGTH, Scorecard, Targets};
pub use view::GameView;
