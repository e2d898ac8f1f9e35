//! A pair of memory barriers, of which the light one is free because the heavy one interrupts every running thread.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU32, compiler_fence, fence};
use std::time::Duration;

use super::options::Opt;

const RUN: i32 = 1 << 3;
const REGISTER: i32 = 1 << 4;

static IS_AVAILABLE: AtomicBool = AtomicBool::new(false);

/// Call it at start-up: once a process has several threads, registering takes milliseconds. A forked child inherits it.
pub fn register() {
    IS_AVAILABLE.store(!Opt::DisableBiasedLocks.is_on() && membarrier(REGISTER), Relaxed);
}

/// Whether new code may come to rely on [`heavy`].
#[inline]
pub fn is_available() -> bool {
    IS_AVAILABLE.load(Relaxed)
}

#[inline(always)]
pub fn light() {
    compiler_fence(SeqCst);
}

pub fn heavy() {
    fence(SeqCst);
    if !membarrier(RUN) {
        // A sandbox has taken the call away since start-up. No processor keeps a store to itself for this long.
        IS_AVAILABLE.store(false, Relaxed);
        super::cancellation::held_off(|| std::thread::sleep(Duration::from_millis(10)));
    }
    fence(SeqCst);
}

/// Waits a moment, unless `word` has stopped being 1. Its writer is about to finish, or has been preempted.
pub fn pause(word: &AtomicU32) {
    super::futex::wait_at_most(word, 1, Duration::from_micros(50));
}

/// Keeps `errno`, as taking a lock must.
#[cfg(target_os = "linux")]
fn membarrier(command: i32) -> bool {
    // SAFETY: the call takes no pointer, and errno is this thread's own.
    unsafe {
        let errno = *libc::__errno_location();
        let result = libc::syscall(libc::SYS_membarrier, command, 0, 0);
        *libc::__errno_location() = errno;
        result == 0
    }
}

#[cfg(not(target_os = "linux"))]
fn membarrier(_: i32) -> bool {
    false
}
