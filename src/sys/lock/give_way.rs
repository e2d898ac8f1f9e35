//! Has other threads stand back for a fork that is slow to get its locks.
//!
//! With more busy threads than processors, each stripe's holder is apt to be preempted, and the fork would wait a whole
//! round of the scheduler for one stripe after another. This only makes threads sleep; the locks alone exclude them.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};

use crate::sys::futex;

const PATIENCE_MS: u32 = 100;
/// Bounded, since the sleeper may hold a lock that the fork needs.
const PAUSE: Duration = Duration::from_millis(250);

/// When the fork began, or 0 if there is none.
static BEGAN: AtomicU32 = AtomicU32::new(0);

/// Milliseconds that wrap around, and are never 0.
fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u32 | 1
}

pub fn begin() {
    BEGAN.store(now(), Relaxed);
}

pub fn end() {
    BEGAN.store(0, Relaxed);
    futex::wake_all(&BEGAN);
}

/// Called before taking a stripe.
#[inline]
pub fn to_late_fork() {
    let began = BEGAN.load(Relaxed);
    if began != 0 {
        pause_if_late(began);
    }
}

#[cold]
#[inline(never)]
fn pause_if_late(began: u32) {
    if now().wrapping_sub(began) > PATIENCE_MS {
        futex::wait_at_most(&BEGAN, began, PAUSE);
    }
}
