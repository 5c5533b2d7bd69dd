//! A server to test, and two ways to talk to it.

pub mod api;
mod maps;
mod player;
mod process;
mod raw;

use std::time::{Duration, Instant};

pub use maps::{noisy_map, noisy_rules};
pub use player::{Player, duel, play_until};
pub use process::{Process, Server, get};
pub use raw::{Raw, hello};

/// A round that the walls end within two seconds, in which seat 0 loses if it turns.
pub const SHORT_DUEL: &str = "players=2&walls=solid&width=64&height=8&speed=30";
/// A round that goes on for longer than any test.
pub const LONG_DUEL: &str = "players=2&speed=100";

/// Only there so that a failing test ends.
const GIVE_UP: Duration = Duration::from_secs(60);

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < GIVE_UP, "it never happened");
        std::thread::sleep(Duration::from_millis(4));
    }
}
