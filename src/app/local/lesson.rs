//! A few seconds of a real duel that show its rules.
//!
//! ```text
//! . . . . . . . . . . . . .    Tick 4: A eats its bean. B grows, and its bean moves.
//! a a a A > > > * > v . . .    Ticks 11 to 14: they meet head on, and pass through.
//! . . . . . . . . . v . . .    Tick 18: B turns into itself at x, and A wins.
//! . v < = = = = = = = x v .
//! . v . ^ . . . . . . ^ < .
//! . . . ^ < < < < B b b b b
//! ```

use super::LocalGame;
use crate::app::profile::{Setting, Switch};
use crate::app::{Effect, Env, Navigator, Scene, Viewer};
use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::{
    Cell, Collisions, Command, Direction, Food, Grows, Position, Rules, Speed, Walls, World,
};
use crate::error::Error;
use crate::named::named_enum;
use crate::options::Options;
use crate::replay::Recording;

/// Keeps the later beans out of both snakes' way.
const SEED: u32 = 0;

/// The tick, the seat and the turn.
const TURNS: [(u32, usize, Direction); 8] = [
    (7, 0, Down),
    (9, 0, Left),
    (17, 0, Down),
    (6, 1, Up),
    (8, 1, Right),
    (16, 1, Down),
    (17, 1, Left),
    (18, 1, Up),
];

named_enum! {
    pub enum LessonStep {
        /// A meal lengthens the rival.
        Eat = "eat",
        /// It also moves the rival's bean.
        Move = "move",
        /// Snakes pass through each other.
        Cross = "cross",
        /// The first to crash loses.
        Crash = "crash",
    }
}

/// Covers the first duel while that waits.
#[derive(Default)]
pub struct Lesson(Option<Viewer>);

impl Lesson {
    /// Opens or closes it to suit the game on show. A direction, which starts that game, ends it.
    pub fn follow(&mut self, navigator: &Navigator, env: &mut Env) {
        let cues = self.0.iter_mut().flat_map(|viewer| viewer.take_news().cues);
        env.effects.extend(cues.map(|cue| Effect::LessonCue { cue }));
        let duel = navigator.game_on_show().filter(|game| explains(game.board().rules()));
        let is_wanted = env.settings.lesson == Switch::On && !env.is_idle();
        if self.is_open() && duel.is_some_and(|game| game.countdown() > 0) {
            self.end(env);
        } else if !is_wanted
            || navigator.menu().is_open()
            || !duel.is_some_and(LocalGame::is_waiting)
        {
            self.0 = None;
        } else if !self.is_open() {
            self.repeat();
        }
    }

    /// Closes it for good.
    pub fn end(&mut self, env: &mut Env) {
        self.0 = None;
        env.choose(Setting::Lesson(Switch::Off));
    }

    pub fn repeat(&mut self) {
        self.0 = recording().and_then(Viewer::new).ok();
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.0.as_ref().is_some_and(Viewer::is_moving)
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        self.0.as_mut()
    }

    /// What is being explained, while it is open.
    pub fn step(&self) -> Option<LessonStep> {
        Some(match self.0.as_ref()?.board().tick() {
            0..5 => LessonStep::Eat,
            5..9 => LessonStep::Move,
            9..16 => LessonStep::Cross,
            _ => LessonStep::Crash,
        })
    }
}

/// Whether a game is the kind of duel that the lesson explains.
fn explains(rules: &Rules) -> bool {
    let is_duel =
        (rules.collisions, rules.food, rules.grows) == (Collisions::Own, Food::Own, Grows::Rivals);
    is_duel && !rules.is_solo()
}

/// The lesson, as a recording for the viewer.
fn recording() -> Result<Recording, Error> {
    let row = |y, columns: &[u8]| columns.iter().map(|&x| Cell::new(x, y)).collect();
    let snakes = vec![row(1, &[3, 2, 1, 0]), row(5, &[8, 9, 10, 11, 12])];
    let options = Options {
        players: 2,
        width: 13,
        height: 7,
        walls: Walls::Solid,
        speed: Speed::Fixed(330),
        position: Some(Position::new(snakes, vec![Cell::new(7, 1), Cell::new(11, 1)])),
        ..Options::default()
    };
    let (mut recording, mut world) = Recording::start(options, SEED)?;
    while world.board().outcome().is_none() {
        let next = world.board().tick() + 1;
        for (_, seat, direction) in TURNS.into_iter().filter(|&(tick, ..)| tick == next) {
            world.command(seat, Command::Turn(direction));
        }
        recording.record(&mut world, World::tick);
    }
    Ok(recording)
}
