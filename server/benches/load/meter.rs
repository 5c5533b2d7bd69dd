//! What the clients see, added up.

use std::cell::{Cell, RefCell};
use std::time::Duration;

#[derive(Default)]
pub struct Meter {
    messages: Cell<u64>,
    bytes_received: Cell<usize>,
    /// For each tick and client, from when the tick could be sealed until the client had it.
    lags: RefCell<Vec<Duration>>,
}

impl Meter {
    pub fn note_sent(&self) {
        self.messages.update(|count| count + 1);
    }

    pub fn note_received(&self, bytes: usize) {
        self.messages.update(|count| count + 1);
        self.bytes_received.update(|count| count + bytes);
    }

    pub fn note_tick(&self, lag: Duration) {
        self.lags.borrow_mut().push(lag);
    }

    /// The readings so far. This meter starts again from zero.
    pub fn take(&self) -> Self {
        let mut lags = self.lags.take();
        lags.sort();
        Self {
            messages: self.messages.take().into(),
            bytes_received: self.bytes_received.take().into(),
            lags: lags.into(),
        }
    }

    /// The readings of two meters together.
    pub fn with(self, other: &Self) -> Self {
        self.messages.update(|count| count + other.messages.get());
        self.bytes_received.update(|count| count + other.bytes_received.get());
        self.lags.borrow_mut().extend(other.lags.borrow().iter());
        self.take()
    }

    /// In both directions.
    pub fn messages(&self) -> u64 {
        self.messages.get()
    }

    pub fn tick_rate(&self, clients: usize, window: Duration) -> f64 {
        self.ticks() / clients as f64 / window.as_secs_f64()
    }

    pub fn bytes_per_tick(&self) -> f64 {
        self.bytes_received.get() as f64 / self.ticks()
    }

    pub fn lag(&self, quantile: f64) -> Duration {
        self.lags.borrow()[(self.ticks() * quantile) as usize]
    }

    /// In percent.
    pub fn share_within(&self, ms: u64) -> f64 {
        let limit = Duration::from_millis(ms);
        100.0 * self.lags.borrow().partition_point(|&lag| lag <= limit) as f64 / self.ticks()
    }

    fn ticks(&self) -> f64 {
        self.lags.borrow().len() as f64
    }
}
