//! An object's first word, and counting through it.
//!
//! A plain isa is the class's address, and the side table holds the rest. A packed one holds it all:
//!
//! | Bits  | Meaning                                                                |
//! |-------|------------------------------------------------------------------------|
//! | 0     | packed                                                                 |
//! | 1     | has had associations                                                   |
//! | 2     | has been weakly referenced                                             |
//! | 3-47  | the class                                                              |
//! | 48    | spilled: the side table holds more of the count                        |
//! | 49-63 | the retain count; zero means deallocating, and then it stays zero      |
//!
//! Counts move to and from the side table, and a packed isa becomes plain, only under that table's lock. A plain isa
//! never becomes packed.

use super::side::{self, Entry, Marks};
use crate::sys::sync::AtomicUsize;
use crate::sys::sync::Ordering::{AcqRel, Acquire, Relaxed, Release};

pub const CLASS_MASK: usize = 0x0000_ffff_ffff_fff8;

const PACKED: usize = 1;
const ASSOCIATIONS: usize = 1 << 1;
const WEAK: usize = 1 << 2;
pub const SPILLED: usize = 1 << 48;
const ONE: usize = 1 << 49;
pub const MAX_COUNT: usize = usize::MAX / ONE;
/// How much moves at a time: half, so that a count that hovers near a limit does not take the lock at each step.
const BATCH: usize = MAX_COUNT.div_ceil(2);

#[derive(Clone, Copy)]
pub struct Word(pub usize);

impl Word {
    #[inline]
    pub const fn packed(class_address: usize, count: usize) -> Self {
        Self(class_address | PACKED | (count * ONE))
    }

    #[inline]
    pub fn class_address(self) -> usize {
        self.0 & CLASS_MASK
    }

    #[inline]
    pub fn is_packed(self) -> bool {
        self.0 & PACKED != 0
    }

    /// Whether it is packed, with one reference, and in no table.
    #[inline]
    pub fn is_sole_reference(self) -> bool {
        self.0 & !CLASS_MASK == PACKED | ONE
    }

    /// Whether it is packed and in no table.
    #[inline]
    pub fn is_self_contained(self) -> bool {
        self.0 & (PACKED | ASSOCIATIONS | WEAK | SPILLED) == PACKED
    }

    #[inline]
    pub fn count(self) -> usize {
        self.0 / ONE
    }

    #[inline]
    fn is_spilled(self) -> bool {
        self.0 & SPILLED != 0
    }

    #[inline]
    fn marks(self) -> Marks {
        Marks { associations: self.0 & ASSOCIATIONS != 0, weak: self.0 & WEAK != 0 }
    }
}

#[repr(transparent)]
pub struct Isa(AtomicUsize);

impl Isa {
    pub fn new(word: Word) -> Self {
        Self(AtomicUsize::new(word.0))
    }

    #[inline]
    pub fn load(&self) -> Word {
        Word(self.0.load(Acquire))
    }

    #[inline]
    fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    /// Tries to replace `word` with `new`; failing that, brings `word` up to date.
    #[inline]
    fn replace(&self, word: &mut Word, new: usize) -> bool {
        self.0.compare_exchange_weak(word.0, new, AcqRel, Acquire).map_err(|current| word.0 = current).is_ok()
    }

    /// Retains if the word alone can take it. `word` is a recent value.
    #[inline(always)]
    pub fn retain_inline(&self, mut word: Word) -> bool {
        while word.is_packed() && (1..MAX_COUNT).contains(&word.count()) {
            match self.0.compare_exchange_weak(word.0, word.0 + ONE, Relaxed, Relaxed) {
                Ok(_) => return true,
                Err(current) => word.0 = current,
            }
        }
        false
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn retain(&self, word: Word) -> bool {
        self.retain_inline(word)
            || !(word.is_packed() && word.count() == 0) && side::update(self.address(), |entry| self.retain_with(entry))
    }

    fn retain_with(&self, entry: &mut Entry) -> bool {
        let mut word = self.load();
        while word.is_packed() {
            let (new, spill) = match word.count() {
                0 => return false,
                MAX_COUNT => ((word.0 - (BATCH - 1) * ONE) | SPILLED, BATCH),
                _ => (word.0 + ONE, 0),
            };
            if self.replace(&mut word, new) {
                entry.extra_count += spill;
                return true;
            }
        }
        entry.retain()
    }

    /// Releases if the word alone can take it, and says whether this was the last reference. `word` is a recent value.
    #[inline(always)]
    pub fn release_inline(&self, mut word: Word) -> Option<bool> {
        // The count is 1 and not spilled, or it is more than 1.
        while word.is_packed() && (word.0 ^ SPILLED) >= ONE | SPILLED {
            let old = word;
            if self.replace(&mut word, old.0 - ONE) {
                return Some(old.count() == 1);
            }
        }
        None
    }

    /// Whether this was the last reference.
    #[inline]
    pub fn release(&self, word: Word) -> bool {
        self.release_inline(word).unwrap_or_else(|| side::update(self.address(), |entry| self.release_with(entry)))
    }

    fn release_with(&self, entry: &mut Entry) -> bool {
        let mut word = self.load();
        while word.is_packed() {
            let borrow = match word.count() {
                0 => return false,
                1 if word.is_spilled() => entry.extra_count.min(BATCH),
                _ => 0,
            };
            let mut new = Word(word.0 - ONE + borrow * ONE);
            if borrow == entry.extra_count {
                new.0 &= !SPILLED;
            }
            if self.replace(&mut word, new.0) {
                entry.extra_count -= borrow;
                return new.count() == 0;
            }
        }
        entry.release()
    }

    /// Zero once the object is deallocating.
    pub fn count(&self) -> usize {
        let word = self.load();
        if word.is_packed() && !word.is_spilled() {
            return word.count();
        }
        side::update(self.address(), |entry| match self.load() {
            word if word.is_packed() => word.count() + entry.extra_count,
            _ if entry.is_deallocating => 0,
            _ => entry.extra_count + 1,
        })
    }

    #[inline]
    pub fn is_deallocating(&self) -> bool {
        let word = self.load();
        if word.is_packed() { word.count() == 0 } else { side::get(self.address()).is_deallocating }
    }

    #[inline]
    pub fn marks(&self) -> Marks {
        let word = self.load();
        if word.is_packed() { word.marks() } else { side::get(self.address()).marks }
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn mark_weak(&self) -> bool {
        let mut word = self.load();
        while word.is_packed() {
            let old = word;
            if old.count() == 0 || old.marks().weak || self.replace(&mut word, old.0 | WEAK) {
                return old.count() != 0;
            }
        }
        side::update(self.address(), |entry| {
            entry.marks.weak |= !entry.is_deallocating;
            !entry.is_deallocating
        })
    }

    #[inline]
    pub fn mark_associations(&self) {
        let mut word = self.load();
        while word.is_packed() {
            let old = word;
            if old.marks().associations || self.replace(&mut word, old.0 | ASSOCIATIONS) {
                return;
            }
        }
        side::update(self.address(), |entry| entry.marks.associations = true);
    }

    /// Overwrites the whole word, whatever it holds.
    #[inline]
    pub fn swap(&self, class_address: usize) -> Word {
        Word(self.0.swap(class_address, AcqRel))
    }

    /// [`Isa::swap`] in two steps, for a word that holds no count. Of two racing calls, both may give the first class.
    #[inline]
    pub fn overwrite(&self, class_address: usize) -> Word {
        let old = self.load();
        self.0.store(class_address, Release);
        old
    }

    /// Changes the class and keeps the count and the marks, in the side table unless `may_stay_packed`.
    pub fn set_class(&self, class_address: usize, may_stay_packed: bool) -> Word {
        side::update(self.address(), |entry| {
            let mut word = self.load();
            loop {
                let old = word;
                let kept = if old.is_packed() && may_stay_packed { old.0 & !CLASS_MASK } else { 0 };
                if !self.replace(&mut word, class_address | kept) {
                    continue;
                }
                if old.is_packed() && !may_stay_packed {
                    entry.extra_count += old.count().saturating_sub(1);
                    entry.is_deallocating = old.count() == 0;
                    entry.marks = old.marks();
                }
                return old;
            }
        })
    }
}
