//! The runtime's end of the `ring`. The probe compiles this file too.

use std::ffi::CStr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::ring::{self, CAPACITY, Ring};
use crate::sys::cancellation;

#[derive(Clone, Copy)]
pub struct Channel(&'static Ring);

impl Channel {
    /// `None` if the tool has ended, as it has for a child that outlives it.
    pub fn open(name: &CStr) -> Option<Channel> {
        let (id, reader) = name.to_str().ok()?.split_once(':')?;
        let (id, reader) = (id.parse().ok()?, reader.parse::<libc::pid_t>().ok()?);
        ring::status(id).filter(|status| status.shm_segsz == size_of::<Ring>())?;
        // SAFETY: the segment has a ring's size, and is never detached.
        let ring = unsafe { &*ring::attach(id)? };
        (ring.reader == reader).then_some(Channel(ring))
    }

    /// Makes this process, and those that it forks, count as ones that may still have events.
    pub fn enlist(self) {
        ring::attach(self.0.users);
    }

    /// Waits while the ring is full. Lines of different threads and processes never mix. False if nobody reads them.
    pub fn send(self, mut lines: &[u8]) -> bool {
        let ring = self.0;
        self.lock();
        while !lines.is_empty() && !ring.is_closed.load(Relaxed) {
            let written = ring.written.load(Relaxed);
            let room = CAPACITY.saturating_sub(written.wrapping_sub(ring.read.load(Acquire)));
            let (place, length) = ring.stretch(written, room.min(lines.len()));
            // SAFETY: these bytes have been read, so they belong to the holder of the lock.
            unsafe { place.copy_from_nonoverlapping(lines.as_ptr(), length) };
            ring.written.store(written.wrapping_add(length), Release);
            lines = &lines[length..];
            if length == 0 && !self.wait_for_reader() {
                ring.has_gap.store(true, Relaxed);
                ring.is_closed.store(true, Relaxed);
            }
        }
        // SAFETY: this thread holds it.
        unsafe { libc::pthread_mutex_unlock(ring.lock.get()) };
        lines.is_empty()
    }

    /// A writer that died halfway has left a damaged line, which the tool counts.
    fn lock(self) {
        // SAFETY: the tool has initialized it.
        if unsafe { libc::pthread_mutex_lock(self.0.lock.get()) } == libc::EOWNERDEAD {
            // SAFETY: this thread holds it.
            #[cfg(target_os = "linux")]
            unsafe {
                libc::pthread_mutex_consistent(self.0.lock.get())
            };
        }
    }

    /// False if the tool was killed.
    fn wait_for_reader(self) -> bool {
        // SAFETY: neither call takes a pointer, and signal 0 is not delivered.
        unsafe {
            cancellation::held_off(|| libc::usleep(200));
            libc::kill(self.0.reader, 0) == 0 || std::io::Error::last_os_error().raw_os_error() != Some(libc::ESRCH)
        }
    }
}
