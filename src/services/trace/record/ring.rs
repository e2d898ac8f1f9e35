//! The shared memory through which the log reaches the tool. Both crates compile this file.
//!
//! It is a System V segment, since that needs no descriptor, path or disk, counts against no file-size limit, stays
//! attached when a process changes its user or root, and vanishes with its last user. The variable that asks for a log
//! holds `ID:READER`.

use std::cell::UnsafeCell;
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize};

pub const CAPACITY: usize = 1 << 20;

/// `cli/src/launch/follow.c` knows the first two fields.
#[repr(C)]
pub struct Ring {
    /// The tool's process id, which tells this segment from a later one with the same id.
    pub reader: libc::pid_t,
    /// Some process had events, or may have had, that it could not deliver.
    pub has_gap: AtomicBool,
    /// The tool reads no more.
    pub is_closed: AtomicBool,
    /// An empty segment that each process attaches when it first uses the runtime, so that the kernel counts them.
    pub users: c_int,
    /// Among writers. It is robust, as they can be killed at any moment.
    pub lock: UnsafeCell<libc::pthread_mutex_t>,
    /// Totals. The bytes between the two belong to the reader, and the others to the holder of the lock.
    pub written: AtomicUsize,
    pub read: AtomicUsize,
    pub bytes: UnsafeCell<[u8; CAPACITY]>,
}

// SAFETY: the lock is made for sharing, and the totals say who may touch which bytes.
unsafe impl Sync for Ring {}

impl Ring {
    /// The place of the byte with this number, and how many of `length` bytes follow it before the ring wraps.
    pub fn stretch(&self, position: usize, length: usize) -> (*mut u8, usize) {
        let offset = position % CAPACITY;
        (self.bytes.get().cast::<u8>().wrapping_add(offset), length.min(CAPACITY - offset))
    }
}

/// The segment's memory, if this process may have it.
pub fn attach(id: c_int) -> Option<*mut Ring> {
    // SAFETY: the kernel chooses the address, so nothing is overwritten.
    let address = unsafe { libc::shmat(id, std::ptr::null(), 0) };
    (address.addr() != usize::MAX).then_some(address.cast())
}

pub fn status(id: c_int) -> Option<libc::shmid_ds> {
    // SAFETY: all zeroes is a valid value, which the call fills in.
    unsafe {
        let mut status = std::mem::zeroed();
        (libc::shmctl(id, libc::IPC_STAT, &mut status) == 0).then_some(status)
    }
}
