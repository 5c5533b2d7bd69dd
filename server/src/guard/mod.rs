//! What keeps one visitor from using up the server.

mod account;
mod bucket;
mod client_ip;
mod cpu_share;
mod guesses;
mod quota;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use account::{Account, Accounts};
pub use bucket::Bucket;
pub use client_ip::{ClientIp, is_trusted};
#[cfg(test)]
pub use cpu_share::spin;
pub use cpu_share::{CpuShare, measure};
pub use quota::{Permit, Quota};

/// Locks what all rooms share. One room's panic must not shut the others out of it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
