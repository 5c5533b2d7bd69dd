//! The opening: a game of Solo that can be played while the rest of the page downloads.
//!
//! It is also this project in small. Rust has the rules and paints the canvas, and wasm-bindgen
//! turns each `pub fn` below into a typed method for JavaScript. JavaScript has the keys and the
//! animation frames: `www/js/opening/loop.js` is the other half.

mod display;
mod input;
mod status;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use self::display::{Display, PageWindow};
use self::input::Arrow;
use crate::app::{Clock, Device, Frame, Handover, Step};
use crate::engine::{Map, Rules, World};
use crate::paint::{Dirty, Space};
use crate::scoring::Mode;

/// The first bean lies at most so many cells ahead, which leaves room to turn before the wall.
const NEAR: usize = 5;

#[wasm_bindgen]
pub struct Opening {
    /// The board, the dice that place beans, and the turns that wait for their tick.
    world: World,
    /// The cells whose look has changed.
    dirty: Dirty,
    /// Saves up the time between frames, and spends it on ticks of a fixed length.
    clock: Clock,
    display: Display,
    /// All that has happened, for the full page to take over.
    handover: Handover,
}

#[wasm_bindgen]
impl Opening {
    /// A game that waits for its first turn, on a board that suits the window.
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: u32,
        window: &PageWindow,
        context: CanvasRenderingContext2d,
    ) -> Result<Opening, JsValue> {
        let display = Display::new(context, window.into())?;
        let is_upright = display.window().is_upright();
        let options = Mode::Solo.options(is_upright);
        let rules = options.rules_on(Map::plain(options.arena()));
        let (seed, world) = welcome(&rules, seed).ok_or("the snake does not fit the board")?;
        let handover = Handover { seed, is_upright, device: Device::Keys, steps: Vec::new() };
        let dirty = Dirty::new(world.board());
        Ok(Self { world, dirty, clock: Clock::default(), display, handover })
    }

    /// Queues a turn for the next tick. The first one starts the game.
    pub fn turn(&mut self, arrow: Arrow) {
        let Some(direction) = arrow.direction() else { return };
        let direction = self.display.orientation(self.world.board()).board_direction(direction);
        self.handover.steps.push(Step::Turn(direction));
        self.clock.press(&mut self.world, 0, direction);
    }

    /// Saves up the time since the last frame. Times are in ms.
    pub fn elapse(&mut self, now: f64) {
        self.handover.steps.push(Step::Frame(now));
        self.clock.elapse(now, 1.0, true, self.world.board());
    }

    /// Moves the snake by one cell if enough time has been saved up, and tells whether it did.
    pub fn tick(&mut self, now: f64) -> bool {
        let is_due = self.clock.take_tick(&self.world, Some(0), &Frame::unlimited(now));
        if is_due {
            let report = self.world.tick();
            self.dirty.mark_tick(self.world.board(), &report);
            self.clock.note_tick(self.world.board(), now);
        }
        is_due
    }

    /// The cells that have changed since the last call, numbered row by row.
    pub fn dirty_cells(&mut self) -> Vec<u32> {
        let arena = self.world.board().arena();
        self.dirty.take().into_iter().map(|cell| arena.index(cell) as u32).collect()
    }

    /// Paints those cells. Time that is left over glides the snake part of the way to the next.
    pub fn paint(&mut self, cells: &[u32]) {
        self.display.paint(self.world.board(), self.clock.pose(&self.world), cells);
    }

    /// Whether another frame is needed.
    pub fn is_moving(&self) -> bool {
        self.clock.is_moving(self.world.board())
    }

    // That is a whole game. The rest makes it behave as the full page does.

    pub fn pause(&mut self) {
        self.handover.steps.push(Step::Pause);
        self.clock.pause();
    }

    /// Starts or resumes, after a countdown.
    pub fn proceed(&mut self) {
        self.handover.steps.push(Step::Proceed);
        self.clock.count_down(self.world.board());
    }

    /// Gives the board its room, in CSS pixels.
    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) {
        self.display.resize(Space { width, height, pixel_ratio });
    }

    /// Takes in a changed window. The game pauses if the player looks away, or its board turns.
    pub fn follow_window(&mut self, window: &PageWindow) {
        if self.display.follow_window(window.into(), self.world.board()) {
            self.pause();
        }
    }

    /// The game so far, for the full page's `take_over`.
    pub fn handover(&mut self, is_touch: bool) -> Result<Vec<u8>, JsValue> {
        self.handover.device = if is_touch { Device::Touch } else { Device::Keys };
        postcard::to_allocvec(&self.handover).map_err(|_| "the game cannot be written".into())
    }
}

/// The first game from a seed onward whose bean lies straight ahead, so that a newcomer soon eats.
fn welcome(rules: &Rules, first: u32) -> Option<(u32, World)> {
    let seeds = (0..).map(|tried| first.wrapping_add(tried));
    let mut games = seeds.map_while(|seed| Some((seed, World::new(rules.clone(), seed, None)?)));
    games.find(|(_, world)| {
        let (board, snake) = (world.board(), &world.board().snakes()[0]);
        std::iter::successors(Some(snake.head()), |&cell| board.step(cell, snake.heading()))
            .take(NEAR + 1)
            .any(|cell| board.beans().iter().any(|bean| bean.cell == cell))
    })
}
