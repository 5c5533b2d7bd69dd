//! Keeps room codes from being found by trying them.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use crosstail::internal::net::Refusal;
use tokio::time::Instant;

use super::{Address, Bucket, lock};

const MINUTE: Duration = Duration::from_secs(60);

pub struct Guesses {
    each_minute: u32,
    buckets: Mutex<HashMap<Address, Bucket>>,
}

impl Guesses {
    pub fn new(each_minute: u32) -> Self {
        Self { each_minute, buckets: Mutex::default() }
    }

    /// Passes on what a code has `found`. Only a wrong code costs a guess, but without one left
    /// even a right code is refused: the answer would otherwise still tell them apart.
    pub fn judge<T>(&self, from: Address, found: Option<T>, now: Instant) -> Result<T, Refusal> {
        let mut buckets = lock(&self.buckets);
        if buckets.get(&from).is_some_and(|bucket| !bucket.has(1, now)) {
            return Err(Refusal::Guesses);
        }
        if found.is_none() {
            // Old entries make way before the map grows.
            if buckets.len() == buckets.capacity() {
                buckets.retain(|_, bucket| !bucket.is_full(now));
            }
            let full = Bucket::new(self.each_minute, MINUTE, now);
            buckets.entry(from).or_insert(full).take(1, now);
        }
        found.ok_or(Refusal::Gone)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[test]
    fn addresses_are_forgotten_once_their_guesses_have_come_back() {
        let (guesses, start) = (Guesses::new(1), Instant::now());
        for number in 0..1000 {
            let from = Address::new(Ipv4Addr::from_bits(number).into());
            let now = start + MINUTE * number;
            assert_eq!(guesses.judge(from, None::<()>, now), Err(Refusal::Gone));
            assert_eq!(guesses.judge(from, Some(()), now), Err(Refusal::Guesses));
        }
        assert!(lock(&guesses.buckets).len() < 10);
    }
}
