//! Whether the process has code from a GNU compiler.
//!
//! The first image that such a front end registers turns it on, for good. It decides the few answers in which the
//! runtimes differ and no class says whose the caller expects.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static IS_ON: AtomicBool = AtomicBool::new(false);

/// A GNU front end calls this before it adds anything.
#[cfg(target_os = "linux")]
pub fn turn_on() {
    IS_ON.store(true, Relaxed);
    crate::upward::gnu_code_arrived();
}

#[inline]
pub fn is_on() -> bool {
    IS_ON.load(Relaxed)
}
