//! Sleeping on a word. The kernel holds the waiters, so a forked child inherits none.
//!
//! Every wait may return early; callers check their condition again.

use std::ptr;
use std::sync::atomic::AtomicU32;
use std::time::Duration;

/// Sleeps while `word` holds `expected`.
pub fn wait(word: &AtomicU32, expected: u32) {
    futex(word, libc::FUTEX_WAIT, expected, ptr::null());
}

/// Sleeps while `word` holds `expected`, for at most `limit`.
pub fn wait_at_most(word: &AtomicU32, expected: u32, limit: Duration) {
    let limit = libc::timespec { tv_sec: limit.as_secs() as _, tv_nsec: limit.subsec_nanos().into() };
    futex(word, libc::FUTEX_WAIT, expected, &limit);
}

pub fn wake_all(word: &AtomicU32) {
    futex(word, libc::FUTEX_WAKE, i32::MAX as u32, ptr::null());
}

/// Keeps `errno`: a program may send a message between a failed call and reading its error.
fn futex(word: &AtomicU32, operation: i32, value: u32, limit: *const libc::timespec) {
    // SAFETY: the word and the limit outlive the call, and errno is this thread's own.
    unsafe {
        let errno = *libc::__errno_location();
        libc::syscall(libc::SYS_futex, word.as_ptr(), operation | libc::FUTEX_PRIVATE_FLAG, value, limit);
        *libc::__errno_location() = errno;
    }
}
