//! The tool's end of the ring of shared memory that the runtime writes its log to.

use std::ffi::c_int;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::{Duration, Instant};
use std::{io, mem, ptr, thread};

#[path = "../../../src/services/trace/record/ring.rs"]
mod ring;

use super::Tap;
use ring::{CAPACITY, Ring};

pub struct Channel {
    ring: &'static Ring,
    segment: Segment,
    users: Segment,
}

struct Segment {
    id: c_int,
    memory: *mut Ring,
}

// SAFETY: the memory is reached only as a `Ring`.
unsafe impl Sync for Segment {}

impl Segment {
    fn new(size: usize) -> io::Result<Self> {
        // SAFETY: takes no pointer.
        let id = unsafe { libc::shmget(libc::IPC_PRIVATE, size, libc::IPC_CREAT | 0o600) };
        if id < 0 {
            return Err(io::Error::last_os_error());
        }
        let memory = ring::attach(id).ok_or_else(io::Error::last_os_error);
        // Linux lets others attach a removed segment, so not even a killed tool leaves it behind.
        if cfg!(target_os = "linux") || memory.is_err() {
            remove(id);
        }
        Ok(Self { id, memory: memory? })
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        remove(self.id);
    }
}

fn remove(id: c_int) {
    // SAFETY: this command reads no argument. The id is not reused while the tool has the segment attached.
    unsafe { libc::shmctl(id, libc::IPC_RMID, ptr::null_mut()) };
}

impl Channel {
    pub fn new() -> io::Result<Self> {
        let (segment, users) = (Segment::new(size_of::<Ring>())?, Segment::new(1)?);
        // SAFETY: the memory is zeroed, which is a valid ring; it is nobody else's yet, and is never detached.
        let ring = unsafe {
            let ring = &mut *segment.memory;
            (ring.reader, ring.users) = (libc::getpid(), users.id);
            let mut attributes = mem::zeroed();
            libc::pthread_mutexattr_init(&mut attributes);
            libc::pthread_mutexattr_setpshared(&mut attributes, libc::PTHREAD_PROCESS_SHARED);
            #[cfg(target_os = "linux")]
            libc::pthread_mutexattr_setrobust(&mut attributes, libc::PTHREAD_MUTEX_ROBUST);
            match libc::pthread_mutex_init(ring.lock.get(), &attributes) {
                0 => &*ring,
                error => return Err(io::Error::from_raw_os_error(error)),
            }
        };
        Ok(Self { ring, segment, users })
    }

    /// What the runtime needs in order to find the ring.
    pub fn name(&self) -> String {
        format!("{}:{}", self.segment.id, self.ring.reader)
    }

    /// All that is written while `work` runs, but for the lines that `tap` takes.
    pub fn collect_during<T>(&self, tap: &mut dyn Tap, work: impl FnOnce() -> T) -> io::Result<(T, Vec<u8>)> {
        thread::scope(|scope| {
            let spawn = move || thread::Builder::new().spawn_scoped(scope, move || self.collect(tap));
            let reader = super::signals::held_back_during(spawn)?;
            let result = work();
            self.ring.is_closed.store(true, Release);
            reader.thread().unpark();
            Ok((result, reader.join().expect("reading does not panic")))
        })
    }

    /// It polls, ever more slowly while nothing comes, so that a writer needs no system call.
    fn collect(&self, tap: &mut dyn Tap) -> Vec<u8> {
        const PAUSES: [Duration; 2] = [Duration::from_micros(500), Duration::from_millis(50)];
        let (mut log, mut line, mut read, mut pause) = (Vec::new(), Vec::new(), 0, PAUSES[0]);
        loop {
            let is_last = self.ring.is_closed.load(Acquire);
            let unread = self.ring.written.load(Acquire).wrapping_sub(read).min(CAPACITY);
            let end = read + unread;
            while read < end {
                let (place, length) = self.ring.stretch(read, end - read);
                // SAFETY: written bytes belong to the reader until it raises `read`.
                for part in unsafe { std::slice::from_raw_parts(place, length) }.split_inclusive(|&byte| byte == b'\n')
                {
                    line.extend_from_slice(part);
                    if part.ends_with(b"\n") {
                        if tap.take(&line) { line.clear() } else { log.append(&mut line) }
                    }
                }
                read += length;
            }
            self.ring.read.store(end, Release);
            tap.tick();
            if is_last {
                log.append(&mut line);
                return log;
            }
            pause = if unread > 0 { PAUSES[0] } else { (pause * 2).min(PAUSES[1]) };
            thread::park_timeout(pause);
        }
    }

    pub fn has_gap(&self) -> bool {
        self.ring.has_gap.load(Relaxed)
    }

    /// How many processes that use the runtime are still there, after waiting up to `patience` for them to end.
    pub fn users(&self, patience: Duration) -> usize {
        let deadline = Instant::now() + patience;
        loop {
            let others = ring::status(self.users.id).map_or(0, |status| (status.shm_nattch as usize).saturating_sub(1));
            if others == 0 || Instant::now() >= deadline {
                return others;
            }
            thread::sleep(Duration::from_millis(5));
        }
    }
}
