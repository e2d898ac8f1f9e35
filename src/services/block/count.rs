//! The flags word of a block or a `__block` variable, whose low 16 bits count references once it is on the heap.
//!
//! | Low 16 bits          | Meaning                                           |
//! |----------------------|---------------------------------------------------|
//! | below one step       | deallocating                                      |
//! | a multiple of a step | that many references                              |
//! | no room for a step   | full: that many, and those in [`OVERFLOW`] too    |
//!
//! A full word changes only under that table's lock.

use std::sync::atomic::Ordering::{AcqRel, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};

use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{self, Map};

const COUNT: u32 = 0xffff;
const IS_ON_HEAP: u32 = 1 << 24;

/// 2 in libdispatch's runtime, which marks deallocation with the lowest bit; 1 in compiler-rt's.
static STEP: AtomicU32 = AtomicU32::new(2);

/// Whether another runtime counts too. It leaves a full word alone and tells nobody, so such a block must stay for good.
static IS_SHARED: AtomicBool = AtomicBool::new(false);

/// The references that did not fit, by the inverted address of the word, which a leak checker takes for no pointer.
static OVERFLOW: Mutex<Map<usize, usize>> = lock::mutex(Rank::Leaf, sys::map());

#[cfg(target_os = "linux")]
pub fn count_like_compiler_rt() {
    STEP.store(1, Relaxed);
}

#[cfg(target_os = "linux")]
pub fn share() {
    IS_SHARED.store(true, Relaxed);
}

#[cfg(target_os = "linux")]
pub fn is_shared_with_compiler_rt() -> bool {
    IS_SHARED.load(Relaxed) && STEP.load(Relaxed) == 1
}

#[repr(transparent)]
pub struct Flags(AtomicU32);

impl Flags {
    pub const fn new(bits: u32) -> Flags {
        Flags(AtomicU32::new(bits))
    }

    pub fn has(&self, bits: u32) -> bool {
        self.0.load(Relaxed) & bits == bits
    }

    pub fn is_on_heap(&self) -> bool {
        self.has(IS_ON_HEAP)
    }

    /// The flags of a heap copy.
    pub fn on_heap(&self, references: u32) -> Flags {
        Flags::new(self.0.load(Relaxed) & !COUNT | IS_ON_HEAP | (references * STEP.load(Relaxed)))
    }

    pub fn references(&self) -> usize {
        let (flags, step) = (self.0.load(Relaxed), STEP.load(Relaxed));
        let overflow = is_full(flags, step).then(|| OVERFLOW.lock().get(&self.key()).copied()).flatten();
        if self.is_on_heap() { ((flags & COUNT) / step) as usize + overflow.unwrap_or(0) } else { 1 }
    }

    pub fn is_deallocating(&self) -> bool {
        let flags = self.0.load(Relaxed);
        flags & IS_ON_HEAP != 0 && flags & COUNT < STEP.load(Relaxed)
    }

    pub fn try_retain(&self) -> bool {
        let step = STEP.load(Relaxed);
        loop {
            match self.0.fetch_update(Relaxed, Relaxed, |flags| is_counting(flags, step).then(|| flags + step)) {
                Ok(_) => return true,
                Err(flags) if !is_full(flags, step) => return flags & IS_ON_HEAP == 0,
                Err(_) if self.retain_full(step) => return true,
                Err(_) => {}
            }
        }
    }

    /// Whether that was the last reference.
    pub fn release(&self) -> bool {
        let step = STEP.load(Relaxed);
        let lower = |flags: u32| flags - if flags & COUNT == step { 1 } else { step };
        loop {
            match self.0.fetch_update(AcqRel, Relaxed, |flags| is_counting(flags, step).then(|| lower(flags))) {
                Ok(flags) => return flags & COUNT == step,
                Err(flags) if !is_full(flags, step) || self.release_full(step) => return false,
                Err(_) => {}
            }
        }
    }

    fn key(&self) -> usize {
        !std::ptr::from_ref(self).addr()
    }

    /// Fails if the word is no longer full, like the next.
    #[cold]
    fn retain_full(&self, step: u32) -> bool {
        let mut overflow = OVERFLOW.lock();
        is_full(self.0.load(Relaxed), step).then(|| *overflow.entry(self.key()).or_default() += 1).is_some()
    }

    #[cold]
    fn release_full(&self, step: u32) -> bool {
        let mut overflow = OVERFLOW.lock();
        if !is_full(self.0.load(Relaxed), step) {
            return false;
        }
        match overflow.get_mut(&self.key()) {
            Some(1) => _ = overflow.remove(&self.key()),
            Some(extra) => *extra -= 1,
            None if IS_SHARED.load(Relaxed) => {}
            None => _ = self.0.fetch_sub(step, Release),
        }
        true
    }
}

/// False for a global block, which may be in read-only memory.
fn is_counting(flags: u32, step: u32) -> bool {
    flags & IS_ON_HEAP != 0 && (step..=COUNT - step).contains(&(flags & COUNT))
}

fn is_full(flags: u32, step: u32) -> bool {
    flags & IS_ON_HEAP != 0 && flags & COUNT > COUNT - step
}
