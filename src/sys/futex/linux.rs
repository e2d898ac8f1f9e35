//! The `futex` system call.

use std::ptr;
use std::sync::atomic::AtomicU32;
use std::time::Duration;

pub fn wait(word: &AtomicU32, expected: u32, limit: Option<Duration>) {
    let limit =
        limit.map(|limit| libc::timespec { tv_sec: limit.as_secs() as _, tv_nsec: limit.subsec_nanos().into() });
    futex(word, libc::FUTEX_WAIT, expected, limit.as_ref().map_or(ptr::null(), ptr::from_ref));
}

pub fn wake_all(word: &AtomicU32) {
    futex(word, libc::FUTEX_WAKE, i32::MAX as u32, ptr::null());
}

fn futex(word: &AtomicU32, operation: i32, value: u32, limit: *const libc::timespec) {
    // SAFETY: the word and the limit outlive the call, and errno is this thread's own.
    unsafe {
        let errno = *libc::__errno_location();
        libc::syscall(libc::SYS_futex, word.as_ptr(), operation | libc::FUTEX_PRIVATE_FLAG, value, limit);
        *libc::__errno_location() = errno;
    }
}
