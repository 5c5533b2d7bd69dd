//! The wrong codes that an address may still try. This keeps codes from being found by trying them.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use super::Bucket;

const MOST_REMEMBERED: usize = 16;
/// Longer text is no code, and is not worth its memory.
const LONGEST_CODE: usize = 16;

pub struct Guesses {
    left: Bucket,
    /// The latest wrong codes, oldest first.
    tried: VecDeque<String>,
}

impl Guesses {
    pub fn new(each_minute: u32, now: Instant) -> Self {
        Self {
            left: Bucket::new(each_minute, Duration::from_secs(60), now),
            tried: VecDeque::new(),
        }
    }

    pub fn are_left(&self, now: Instant) -> bool {
        self.left.has(1, now)
    }

    pub fn are_all_left(&self, now: Instant) -> bool {
        self.left.is_full(now)
    }

    /// A repeated code is free, as it finds nothing new. Otherwise a class whose group has been
    /// deleted would shut itself out.
    pub fn count(&mut self, code: &str, now: Instant) {
        if self.tried.iter().any(|it| it == code) {
            return;
        }
        self.left.take(1, now);
        if code.len() <= LONGEST_CODE {
            if self.tried.len() == MOST_REMEMBERED {
                self.tried.pop_front();
            }
            self.tried.push_back(code.into());
        }
    }
}
