//! Threads: their identity, their variables, and the call at their end.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[macro_use]
pub mod storage;

use std::cell::Cell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};

/// A type that [`per_thread!`] can hold.
///
/// # Safety
/// All zero is a valid value. The type is not `Sync`, so that a reference cannot reach another thread.
pub unsafe trait StartsAsZero {}

// SAFETY: zero is `false`, and a `Cell` is not `Sync`.
unsafe impl StartsAsZero for Cell<bool> {}
// SAFETY: as above.
unsafe impl StartsAsZero for Cell<usize> {}

per_thread! {
    fn number() -> Cell<usize>
}

per_thread! {
    fn has_exit_hook() -> Cell<bool>
}

/// Nonzero, and never that of another thread, even one that has ended. The thread that forks keeps its own in the child.
#[inline]
pub fn id() -> usize {
    #[cold]
    fn first_use() -> usize {
        static NEXT: AtomicUsize = AtomicUsize::new(1);
        number().set(NEXT.fetch_add(1, Relaxed));
        number().get()
    }
    Some(number().get()).filter(|&id| id != 0).unwrap_or_else(first_use)
}

/// Has `upward::thread_ends` called when this thread ends, and again if asked for while it is ending.
#[inline]
pub fn clean_up_at_exit() {
    if !has_exit_hook().replace(true) {
        storage::arm_exit_hook();
    }
}

/// # Safety
/// This thread is ending.
unsafe fn clean_up() {
    has_exit_hook().set(false);
    // SAFETY: the caller's promise.
    unsafe { crate::upward::thread_ends() };
}

#[inline]
fn key() -> libc::pthread_key_t {
    /// The key plus one.
    static KEY: AtomicUsize = AtomicUsize::new(0);

    if KEY.load(Acquire) == 0 {
        let mut key = 0;
        // SAFETY: the key is deleted only if no other thread has seen it.
        unsafe {
            if libc::pthread_key_create(&mut key, Some(storage::at_exit)) != 0 {
                fatal!("cannot create a thread key: the process has used them all");
            }
            if KEY.compare_exchange(0, key as usize + 1, AcqRel, Acquire).is_err() {
                libc::pthread_key_delete(key);
            }
        }
    }
    (KEY.load(Acquire) - 1) as libc::pthread_key_t
}

/// Whether this is the thread that the process began with.
pub fn is_initial() -> bool {
    // SAFETY: these calls take nothing.
    #[cfg(target_os = "linux")]
    return unsafe { libc::gettid() == libc::getpid() };
    // SAFETY: it takes nothing.
    #[cfg(target_os = "macos")]
    return unsafe { libc::pthread_main_np() != 0 };
}
