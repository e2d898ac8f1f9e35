//! The flags word of a block or a `__block` variable, whose low 16 bits count references once it is on the heap.
//!
//! | Low 16 bits          | Meaning                                |
//! |----------------------|----------------------------------------|
//! | below one step       | deallocating                           |
//! | a multiple of a step | that many references                   |
//! | no room for a step   | too many to count: it is never freed   |

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};

const COUNT: u32 = 0xffff;
const IS_ON_HEAP: u32 = 1 << 24;

/// 2 in libdispatch's runtime, which marks deallocation with the lowest bit; 1 in compiler-rt's.
static STEP: AtomicU32 = AtomicU32::new(2);

#[cfg(target_os = "linux")]
pub fn count_like_compiler_rt() {
    STEP.store(1, Relaxed);
}

#[cfg(target_os = "linux")]
pub fn is_like_compiler_rt() -> bool {
    STEP.load(Relaxed) == 1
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
        if self.is_on_heap() { ((self.0.load(Relaxed) & COUNT) / STEP.load(Relaxed)) as usize } else { 1 }
    }

    pub fn is_deallocating(&self) -> bool {
        self.references() == 0
    }

    pub fn try_retain(&self) -> bool {
        let step = STEP.load(Relaxed);
        self.0.fetch_update(Relaxed, Relaxed, |flags| is_counting(flags, step).then(|| flags + step)).is_ok()
            || !self.is_deallocating()
    }

    /// Whether that was the last reference.
    pub fn release(&self) -> bool {
        let step = STEP.load(Relaxed);
        let lower = |flags: u32| flags - if flags & COUNT == step { 1 } else { step };
        let before = self.0.fetch_update(AcqRel, Relaxed, |flags| is_counting(flags, step).then(|| lower(flags)));
        before.is_ok_and(|flags| flags & COUNT == step)
    }
}

/// False for a global block, which may be in read-only memory.
fn is_counting(flags: u32, step: u32) -> bool {
    flags & IS_ON_HEAP != 0 && (step..=COUNT - step).contains(&(flags & COUNT))
}
