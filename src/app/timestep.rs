//! Turns frames, which come at any rate, into ticks of a fixed length.

use super::Frame;

/// The most of one late frame that is caught up, in ms. More would rush a snake into a wall.
const CATCH_UP: f64 = 100.0;

/// The time that has passed, and has not yet been spent on ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timestep {
    last_frame: Option<f64>,
    banked: f64,
}

impl Timestep {
    /// The ms since the last frame; zero for the first after a stop.
    pub fn elapse(&mut self, now: f64) -> f64 {
        self.last_frame.replace(now).map_or(0.0, |last| (now - last).max(0.0))
    }

    /// The time until the next frame will not count.
    pub fn stop(&mut self) {
        self.last_frame = None;
    }

    /// Whether no frame has come since the last stop.
    pub fn is_stopped(&self) -> bool {
        self.last_frame.is_none()
    }

    /// Saves up elapsed time, which runs `pace` times as fast as the clock.
    pub fn bank(&mut self, elapsed: f64, pace: f64) {
        self.banked += elapsed.min(CATCH_UP) * pace;
    }

    /// Brings the next tick forward to now, with the last one's glide complete.
    pub fn skip(&mut self, interval: u16) {
        self.banked = interval.into();
    }

    /// Begins a tick's time anew.
    pub fn rewind(&mut self) {
        self.banked = 0.0;
    }

    /// Forgets what a fast pace has saved up beyond one tick.
    pub fn cap(&mut self, interval: u16) {
        self.banked = self.banked.min(interval.into());
    }

    /// Pays for one tick, if it is due. When the machine cannot keep up, the game slows down,
    /// so that the page stays responsive.
    pub fn spend(&mut self, interval: u16, frame: &Frame) -> bool {
        let is_due = self.banked >= interval.into();
        if is_due && (frame.is_spent)() {
            self.skip(interval);
            return false;
        }
        if is_due {
            self.banked -= f64::from(interval);
        }
        is_due
    }

    /// By what share of its interval the next tick is overdue. It is negative until that is due.
    pub fn lateness(&self, interval: u16) -> f64 {
        self.banked / f64::from(interval) - 1.0
    }

    /// How much of the present tick has passed, from 0 to 1.
    pub fn fraction(&self, interval: u16) -> f64 {
        (self.banked / f64::from(interval)).min(1.0)
    }
}
