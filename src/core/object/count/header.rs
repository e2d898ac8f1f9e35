//! The two words before an instance of a `COUNT_HEADER` class.
//!
//! Programs read and write the last one, so its layout is fixed:
//!
//! | Bits | Meaning                                                                            |
//! |------|------------------------------------------------------------------------------------|
//! | 0-62 | the retain count less one; all ones is deallocating, and one less is stuck forever |
//! | 63   | has been weakly referenced                                                         |

use crate::core::object::side::Marks;
use crate::sys::sync::Ordering::{AcqRel, Acquire, Relaxed};
use crate::sys::sync::{AtomicU32, AtomicUsize};

/// Tells a header from whatever lies before memory that only seems to be an instance.
const SEAL: u32 = 0xf9c1_7a30;
const WEAK: usize = 1 << 63;
const DEALLOCATING: usize = !WEAK;
const SATURATED: usize = DEALLOCATING - 1;
/// Below this count no race of additions can reach saturation.
const LARGE: usize = 1 << 62;

#[repr(C)]
pub struct Header {
    /// How far the object is from the start of its allocation: more than this header if it is aligned more strictly.
    pub offset: u32,
    /// [`SEAL`], plus one once the object has had associations.
    state: AtomicU32,
    count: AtomicUsize,
}

impl Header {
    #[inline]
    pub fn new(offset: u32) -> Self {
        Self { offset, state: AtomicU32::new(SEAL), count: AtomicUsize::new(0) }
    }

    pub fn is_sealed(&self) -> bool {
        self.state.load(Relaxed) & !1 == SEAL
    }

    /// Whether there is one reference, and no table mentions the object.
    #[inline(always)]
    pub fn is_sole_reference(&self) -> bool {
        self.count.load(Acquire) == 0 && self.state.load(Relaxed) == SEAL
    }

    /// [`Header::retain`] for a caller that has a reference. An addition never has to try again. False changes nothing.
    #[inline(always)]
    pub fn share(&self) -> bool {
        self.count.load(Relaxed) & LARGE == 0 && {
            self.count.fetch_add(1, Relaxed);
            true
        }
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn retain(&self) -> bool {
        let step = |word| (word & !WEAK < SATURATED).then(|| word + 1);
        self.count.fetch_update(Relaxed, Relaxed, step).map_or_else(|word| word & !WEAK == SATURATED, |_| true)
    }

    /// Whether this was the last reference.
    #[inline]
    pub fn release(&self) -> bool {
        if self.count.load(Relaxed) & LARGE == 0 {
            let word = self.count.fetch_sub(1, AcqRel);
            // The last subtraction has borrowed from the weak bit. No other thread changes the word of a dying object.
            return word & !WEAK == 0 && {
                self.count.store(word | DEALLOCATING, Relaxed);
                true
            };
        }
        let step = |word| match word & !WEAK {
            SATURATED.. => None,
            _ => Some(word - 1),
        };
        _ = self.count.fetch_update(AcqRel, Relaxed, step);
        false
    }

    /// Zero once the object is deallocating.
    #[inline]
    pub fn count(&self) -> usize {
        (self.count.load(Relaxed) & !WEAK).wrapping_add(1) & !WEAK
    }

    #[inline]
    pub fn marks(&self) -> Marks {
        Marks { weak: self.count.load(Acquire) & WEAK != 0, associations: self.state.load(Relaxed) != SEAL }
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn mark_weak(&self) -> bool {
        let step = |word| (word < DEALLOCATING).then_some(word | WEAK);
        self.count.fetch_update(Relaxed, Relaxed, step).unwrap_or_else(|word| word) & !WEAK != DEALLOCATING
    }

    #[inline]
    pub fn mark_associations(&self) {
        self.state.store(SEAL + 1, Relaxed);
    }
}
