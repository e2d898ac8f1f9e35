//! Keeps the runtime usable in a forked child: the fork happens with every lock held, so no table is half changed.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::{futex, lock};

/// How many threads are inside [`delayed_during`], or else [`FORKING`].
static DELAYS: AtomicU32 = AtomicU32::new(0);
const FORKING: u32 = u32::MAX;

/// Whether a thread has ever waited for [`DELAYS`] to change. Until then, changing it takes no system call.
static HAS_SLEEPERS: AtomicBool = AtomicBool::new(false);

fn wake_sleepers() {
    if HAS_SLEEPERS.load(SeqCst) {
        futex::wake_all(&DELAYS);
    }
}

fn change_delays(change: impl Fn(u32) -> Option<u32>) {
    while let Err(count) = DELAYS.fetch_update(SeqCst, SeqCst, &change) {
        HAS_SLEEPERS.store(true, SeqCst);
        futex::wait(&DELAYS, count);
    }
}

/// For `dl_iterate_phdr`, whose lock glibc leaves held in a child. No thread waits here while another is inside, so
/// this adds nothing to the lock order.
#[cfg(target_os = "linux")]
pub fn delayed_during<T>(work: impl FnOnce() -> T) -> T {
    change_delays(|count| count.checked_add(1));
    let result = work();
    DELAYS.fetch_sub(1, SeqCst);
    wake_sleepers();
    result
}

/// Call it before taking a stripe. A fork needs every stripe in turn, and if busy threads ran on, it would find each held by
/// one that has lost its processor, and wait a whole round of the scheduler for each.
#[inline(always)]
pub fn yield_to_fork() {
    if DELAYS.load(Relaxed) == FORKING {
        #[cold]
        #[inline(never)]
        fn yield_now() {
            std::thread::yield_now();
        }
        yield_now();
    }
}

pub fn install_handlers() {
    extern "C" fn prepare() {
        change_delays(|count| (count == 0).then_some(FORKING));
        lock::lock_all();
    }

    unsafe extern "C" fn parent() {
        // SAFETY: `prepare` ran on this thread.
        unsafe { lock::unlock_all() };
        DELAYS.store(0, SeqCst);
        wake_sleepers();
    }

    unsafe extern "C" fn child() {
        // SAFETY: `prepare` ran on the thread that this one copies.
        unsafe { parent() };
        crate::upward::after_fork();
    }

    // SAFETY: the handlers stay mapped, since the library is never unloaded.
    if unsafe { libc::pthread_atfork(Some(prepare), Some(parent), Some(child)) } != 0 {
        fatal!("out of memory while installing the fork handlers");
    }
}
