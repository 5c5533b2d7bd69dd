//! A session that is driven as the page drives it.
#![allow(dead_code, reason = "each target uses a part of this")]

#[path = "../../tests/support/json.rs"]
mod json;

use std::cell::Cell;

use crosstail::internal::options::Mode;
use crosstail::internal::play::{Frame, Session, Setup};
use crosstail::internal::value::{ToValue, Value};

pub fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().as_ref().map(json::from_json)
}

pub struct Page {
    pub session: Session,
    pub now: f64,
}

impl Page {
    pub fn new() -> Self {
        let setup = Setup::strict(&"seed=1".to_value(), Mode::Duel, false).unwrap();
        Self { session: Session::new(setup, 2, false).unwrap(), now: 0.0 }
    }

    pub fn frame(&mut self) {
        self.now += 100.0;
        let work = Cell::new(0);
        let is_spent = || work.replace(work.get() + 1) > 4;
        self.session.advance(&Frame { now: self.now, is_spent: &is_spent });
        self.session.take_events();
        self.session.describe();
        self.session.save();
    }
}
