//! The thread's state behind the pthread key itself: Mach-O's thread-local variables may be freed before a key's
//! destructor runs.

use std::ffi::c_void;

use super::{Thread, key};
use crate::sys::memory;

/// This thread's state. `Thread` is not `Sync`, so the reference cannot reach another thread.
#[inline]
pub fn current() -> &'static Thread {
    // SAFETY: the key holds null or this thread's block, for which zero is valid.
    unsafe {
        libc::pthread_getspecific(key()).cast::<Thread>().as_ref().unwrap_or_else(|| {
            let thread = memory::zeroed::<Thread>(size_of::<Thread>());
            libc::pthread_setspecific(key(), thread.as_ptr().cast());
            thread.as_ref()
        })
    }
}

/// The destructor of the pthread key, which has been cleared by now.
pub extern "C" fn at_exit(thread: *mut c_void) {
    // SAFETY: `current` allocated the block, and a later call of it gets a new one.
    unsafe {
        libc::pthread_setspecific(key(), thread);
        while current().has_exit_hook.get() {
            super::clean_up();
        }
        libc::pthread_setspecific(key(), std::ptr::null());
        libc::free(thread);
    }
}
