//! A limit on a rate. `governor` cannot be asked without spending, which guesses need.

use std::time::Duration;

use tokio::time::Instant;

/// A token bucket, kept as the time at which it will be full again.
#[derive(Clone, Copy, Debug)]
pub struct Bucket {
    full_at: Instant,
    refill_one: Duration,
    refill_all: Duration,
}

impl Bucket {
    /// A full bucket of `tokens`, which refills in `span`.
    pub fn new(tokens: u32, span: Duration, now: Instant) -> Self {
        Self { full_at: now, refill_one: span / tokens, refill_all: span }
    }

    pub fn has(&self, tokens: u32, now: Instant) -> bool {
        self.full_at.max(now) + self.refill_one * tokens <= now + self.refill_all
    }

    /// Takes tokens if there are enough, and tells whether there were.
    pub fn take(&mut self, tokens: u32, now: Instant) -> bool {
        let has_enough = self.has(tokens, now);
        if has_enough {
            self.full_at = self.full_at.max(now) + self.refill_one * tokens;
        }
        has_enough
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_allows_a_burst_then_refills_evenly_and_never_overflows() {
        let start = Instant::now();
        let mut bucket = Bucket::new(6, Duration::from_secs(60), start);
        let mut drain = |second| {
            (0..99).filter(|_| bucket.take(1, start + Duration::from_secs(second))).count()
        };
        assert_eq!([0, 9, 10, 35, 1000].map(&mut drain), [6, 0, 1, 2, 6]);
    }
}
