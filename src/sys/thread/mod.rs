//! Per-thread state. All zero is its first state.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod storage;

use std::cell::Cell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

pub use storage::current;

#[repr(C)]
pub struct Thread {
    pub object: crate::object::PerThread,
    pub exception: crate::exception::PerThread,
    /// Whether this thread is inside the loop that calls `+load`.
    pub is_loading: Cell<bool>,
    pub(super) locks: super::lock::Held,
    has_exit_hook: Cell<bool>,
}

/// Nonzero, and unique among running threads. The thread that forks keeps its own in the child.
#[inline]
pub fn id() -> usize {
    std::ptr::from_ref(current()).addr()
}

/// Has `object::thread_exit` called when this thread ends, and again if asked for while it is ending.
#[inline]
pub fn clean_up_at_exit() {
    if !current().has_exit_hook.replace(true) {
        arm_exit_hook();
    }
}

#[cold]
fn arm_exit_hook() {
    // SAFETY: the key exists. Any value but null has its destructor called.
    unsafe { libc::pthread_setspecific(key(), std::ptr::from_ref(current()).cast()) };
}

fn clean_up() {
    current().has_exit_hook.set(false);
    crate::object::thread_exit();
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
