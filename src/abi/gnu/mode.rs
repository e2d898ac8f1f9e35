//! Whether the process has code from a GNU compiler.
//!
//! The first image that such a front end registers turns it on, for good. Two things change: weak variables that refer
//! to the runtime's own objects may be moved, and a caller that was linked with no runtime gets the GNU runtimes' answers.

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
