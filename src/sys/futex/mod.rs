//! Sleeping on a word. The kernel holds the waiters, so a forked child inherits none.
//!
//! Every wait may return early; callers check their condition again. No call changes `errno`, since a program may send
//! a message between a failed call and reading its error.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod kernel;

use std::sync::atomic::AtomicU32;
use std::time::Duration;

pub use kernel::wake_all;

/// Sleeps while `word` holds `expected`.
pub fn wait(word: &AtomicU32, expected: u32) {
    kernel::wait(word, expected, None);
}

/// Sleeps while `word` holds `expected`, for at most `limit`.
pub fn wait_at_most(word: &AtomicU32, expected: u32, limit: Duration) {
    kernel::wait(word, expected, Some(limit));
}
