//! What keeps one visitor from using up the server.

mod address;
mod bucket;
mod guesses;
mod quota;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use address::{Address, is_trusted};
pub use bucket::Bucket;
pub use guesses::Guesses;
pub use quota::{Permit, Quota};

/// Locks what all rooms share. One room's panic must not shut the others out of it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
