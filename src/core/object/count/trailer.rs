//! The word behind an instance of a `COUNT_TRAILER` class. It holds what objc4 packs into the isa.
//!
//! It comes last so that the object is the start of its allocation, as `free` and leak checkers need.
//!
//! | Bits  | Meaning                                                                                     |
//! |-------|---------------------------------------------------------------------------------------------|
//! | 0     | has had associations                                                                        |
//! | 1     | has been weakly referenced                                                                  |
//! | 2-47  | the retain count; zero is deallocating and half the range is stuck, and both stay so                     |
//! | 48-63 | [`SEAL`], which an object lacks if a program built it by writing an isa into its own memory |

use crate::core::object::side::Marks;
use crate::sys::sync::AtomicUsize;
use crate::sys::sync::Ordering::{AcqRel, Acquire, Relaxed};

const ASSOCIATIONS: usize = 1 << 0;
const WEAK: usize = 1 << 1;
const ONE: usize = 1 << 2;
/// No pointer, small number or text starts so.
const SEAL: usize = 0xf9c1 << 48;
const COUNT: usize = (1 << 48) - ONE;

#[doc(alias("isa_t"))]
#[repr(transparent)]
pub struct Trailer(AtomicUsize);

/// Whether the count can change.
#[inline(always)]
fn is_counting(word: usize) -> bool {
    (ONE..COUNT / 2).contains(&(word & COUNT))
}

impl Trailer {
    #[inline]
    pub fn new() -> Self {
        Self(AtomicUsize::new(SEAL | ONE))
    }

    #[inline(always)]
    pub fn is_sealed(&self) -> bool {
        self.0.load(Relaxed) >> 48 == SEAL >> 48
    }

    /// Before the memory is freed, where another object may come to end.
    #[inline]
    pub fn unseal(&self) {
        self.0.store(0, Relaxed);
    }

    /// Whether there is one reference, and no table mentions the object.
    #[inline(always)]
    pub fn is_sole_reference(&self) -> bool {
        self.0.load(Acquire) == SEAL | ONE
    }

    /// [`Trailer::retain`] for a caller that has a reference. An addition never has to try again. False changes nothing.
    #[inline(always)]
    pub fn share(&self) -> bool {
        is_counting(self.0.load(Relaxed)) && {
            self.0.fetch_add(ONE, Relaxed);
            true
        }
    }

    /// Fails if the object is deallocating.
    #[inline(always)]
    pub fn retain(&self) -> bool {
        let step = |word| is_counting(word).then(|| word + ONE);
        self.0.fetch_update(Relaxed, Relaxed, step).map_or_else(|word| word & COUNT != 0, |_| true)
    }

    /// Whether this was the last reference.
    #[inline(always)]
    pub fn release(&self) -> bool {
        is_counting(self.0.load(Relaxed)) && self.0.fetch_sub(ONE, AcqRel) & COUNT == ONE
    }

    /// Zero once the object is deallocating.
    #[inline]
    pub fn count(&self) -> usize {
        (self.0.load(Relaxed) & COUNT) / ONE
    }

    #[inline]
    pub fn marks(&self) -> Marks {
        let word = self.0.load(Acquire);
        Marks { associations: word & ASSOCIATIONS != 0, weak: word & WEAK != 0 }
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn mark_weak(&self) -> bool {
        let step = |word| (word & COUNT != 0 && word & WEAK == 0).then_some(word | WEAK);
        self.0.fetch_update(Relaxed, Relaxed, step).unwrap_or_else(|word| word) & COUNT != 0
    }

    #[inline]
    pub fn mark_associations(&self) {
        self.0.fetch_or(ASSOCIATIONS, Relaxed);
    }
}
