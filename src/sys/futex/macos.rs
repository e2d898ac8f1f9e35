//! XNU's `ulock` calls, which libc++'s atomic waits use too. The public ones need macOS 14.4.

use std::ffi::c_int;
use std::sync::atomic::AtomicU32;

const COMPARE_AND_WAIT: u32 = 1;
const WAKE_ALL: u32 = 1 << 8;
const NO_ERRNO: u32 = 1 << 24;

unsafe extern "C" {
    safe fn __ulock_wait(operation: u32, word: &AtomicU32, expected: u64, microseconds: u32) -> c_int;
    safe fn __ulock_wake(operation: u32, word: &AtomicU32, thread: u64) -> c_int;
}

/// Sleeps while `word` holds `expected`.
pub fn wait(word: &AtomicU32, expected: u32) {
    __ulock_wait(COMPARE_AND_WAIT | NO_ERRNO, word, expected.into(), 0);
}

pub fn wake_one(word: &AtomicU32) {
    __ulock_wake(COMPARE_AND_WAIT | NO_ERRNO, word, 0);
}

pub fn wake_all(word: &AtomicU32) {
    __ulock_wake(COMPARE_AND_WAIT | WAKE_ALL | NO_ERRNO, word, 0);
}
