//! A thread's variables behind the pthread key itself: Mach-O's thread-local variables may be freed before a key's
//! destructor runs. The key holds one block, in which each variable takes a place at its first use on any thread.

use std::ffi::c_void;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::{StartsAsZero, key};
use crate::sys::memory;

const BLOCK_SIZE: usize = 1024;
const ALIGNMENT: usize = 16;

/// Defines `fn name() -> &'static Type`, which gives the calling thread's own value.
macro_rules! per_thread {
    ($(#[$doc:meta])* fn $name:ident() -> $type:ty) => {
        $(#[$doc])*
        #[inline]
        fn $name() -> &'static $type {
            static OFFSET: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
            // SAFETY: the offset serves this variable alone.
            unsafe { $crate::sys::thread::storage::variable(&OFFSET) }
        }
    };
}

/// # Safety
/// `offset` starts as zero, and is passed with no other type.
#[inline]
pub unsafe fn variable<T: StartsAsZero>(offset: &AtomicUsize) -> &'static T {
    static END: AtomicUsize = AtomicUsize::new(ALIGNMENT);
    const { assert!(align_of::<T>() <= ALIGNMENT) };
    if offset.load(Relaxed) == 0 {
        // Of two threads that race here, one leaves its place unused.
        let start = END.fetch_add(size_of::<T>().next_multiple_of(ALIGNMENT), Relaxed);
        assert!(start + size_of::<T>() <= BLOCK_SIZE);
        _ = offset.compare_exchange(0, start, Relaxed, Relaxed);
    }
    // SAFETY: the place is inside this thread's block, which starts zeroed.
    unsafe { &*block().byte_add(offset.load(Relaxed)).cast() }
}

#[inline]
fn block() -> *mut c_void {
    // SAFETY: the key exists, and holds null or this thread's block.
    unsafe {
        if libc::pthread_getspecific(key()).is_null() {
            libc::pthread_setspecific(key(), memory::zeroed(BLOCK_SIZE).as_ptr());
        }
        libc::pthread_getspecific(key())
    }
}

/// The key holds the block already, so its destructor will run.
pub(super) fn arm_exit_hook() {}

/// The destructor of the pthread key, which has been cleared by now.
pub(super) unsafe extern "C" fn at_exit(block: *mut c_void) {
    // SAFETY: the thread is ending. `block` allocated the memory, and a later call of that gets a new one.
    unsafe {
        libc::pthread_setspecific(key(), block);
        while super::has_exit_hook().get() {
            super::clean_up();
        }
        libc::pthread_setspecific(key(), std::ptr::null());
        libc::free(block);
    }
}
