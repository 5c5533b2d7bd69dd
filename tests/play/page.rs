//! A session with a pretend clock and display.

use std::cell::Cell;

use crosstail::internal::options::Mode;
use crosstail::internal::play::{Device, Frame, Screen, Session, Setup, answer};
use crosstail::internal::value::ToValue;
use crosstail::{Direction, Error, State};
use serde_json::{Value as Json, json};

use crate::json::{from_json, to_json};

pub fn setup(query: &str) -> Setup {
    Setup::strict(&query.to_value(), Mode::Solo, false).unwrap()
}

pub struct Page {
    pub session: Session,
    pub now: f64,
    /// The ms between two frames.
    pub period: f64,
    /// How often a frame may ask whether it is spent, before it is.
    pub budget: u32,
}

impl Page {
    pub fn open(query: &str) -> Self {
        Self::with(setup(query), 1)
    }

    pub fn with(setup: Setup, rounds: u32) -> Self {
        let session = Session::new(setup, rounds, false).unwrap();
        Self { session, now: 1234.5, period: 10.0, budget: u32::MAX }
    }

    /// A game that is under way, with its first tick one interval ahead.
    pub fn playing(query: &str) -> Self {
        let mut page = Self::open(query);
        page.session.stage_mut().resume();
        page.frame(0.0);
        page
    }

    /// One frame, `ms` after the last.
    pub fn frame(&mut self, ms: f64) {
        self.now += ms;
        let left = Cell::new(self.budget);
        let is_spent = || left.replace(left.get().saturating_sub(1)) == 0;
        self.session.advance(&Frame { now: self.now, is_spent: &is_spent });
    }

    pub fn run(&mut self, ms: f64) {
        for _ in 0..(ms / self.period).round() as u32 {
            self.frame(self.period);
        }
    }

    /// Returns the number of frames that it took.
    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        for frames in 0..100_000 {
            if is_done(self) {
                return frames;
            }
            self.frame(self.period);
        }
        panic!("it never happened: {}", self.view());
    }

    #[track_caller]
    pub fn run_to(&mut self, screen: Screen) {
        self.run_until(|page| page.screen() == screen);
    }

    pub fn key(&mut self, set: usize, direction: Direction) {
        self.session.press(Device::Keys, set, direction);
    }

    pub fn proceed(&mut self) {
        self.session.proceed(self.now).unwrap();
    }

    pub fn screen(&self) -> Screen {
        self.session.screen()
    }

    pub fn state(&self) -> State {
        self.session.stage().state()
    }

    pub fn tick(&self) -> u32 {
        self.session.stage().board().tick()
    }

    pub fn headings(&self) -> Vec<Direction> {
        self.state().snakes.iter().map(|snake| snake.heading).collect()
    }

    pub fn is_moving(&self) -> bool {
        self.session.stage().is_moving()
    }

    pub fn view(&self) -> Json {
        to_json(&self.session.describe())
    }

    pub fn events(&mut self) -> Vec<Json> {
        self.session.take_events().iter().map(to_json).collect()
    }

    pub fn event_names(&mut self) -> Vec<Json> {
        self.events().into_iter().map(|mut event| event["event"].take()).collect()
    }

    /// None if the message is ignored.
    pub fn post(&mut self, message: &Json) -> Option<Result<Json, Error>> {
        Some(answer(&mut self.session, &from_json(message))?.map(|result| to_json(&result)))
    }

    pub fn ask(&mut self, method: &str, params: Json) -> Result<Json, Error> {
        self.post(&json!({"crosstail": 1, "id": 1, "method": method, "params": params})).unwrap()
    }
}
