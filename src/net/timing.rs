//! The times that a room and its clients must reckon alike. All are in ms.

/// How long past its time a tick is held open for a player.
pub const GRACE: u64 = 500;
/// After this long without word, a client freezes its board and a room calls in a pilot.
pub const PATIENCE: u64 = 1000;
/// After this long without word, a connection counts as broken.
pub const SILENCE: u64 = 5000;
/// How long a page has to answer a probe. A newcomer waits for that, so it is less than [`SILENCE`].
pub const PROBE_WAIT: u64 = 3000;
/// How long a room keeps the seat of a member whose connection is down, and so how long their
/// client tries to get back. It allows for a phone that sleeps while its owner sends the link.
pub const SEAT_KEPT: u64 = 120_000;

/// When the ticks of a round are due, in ms on the room's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// The time of tick 0.
    pub start: u64,
    /// From one tick to the next.
    pub interval: u16,
}

impl Schedule {
    /// When everyone shows a tick.
    pub fn due(self, tick: u32) -> u64 {
        self.start + u64::from(tick) * u64::from(self.interval)
    }
}
