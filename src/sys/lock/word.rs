//! A mutex in one futex word.
//!
//! | Value | Meaning |
//! |---|---|
//! | 0 | free |
//! | 1 | locked, and no thread sleeps on it |
//! | 2 | locked, and a thread may sleep on it: unlocking wakes one |

use crate::sys::sync::Ordering::{Relaxed, Release, SeqCst};
use crate::sys::sync::{self, SPINS, StaticAtomicU32};

const FREE: u32 = 0;
const LOCKED: u32 = 1;
const CONTENDED: u32 = 2;

/// In a cache line of its own.
#[repr(align(64))]
pub struct Word(StaticAtomicU32);

impl Word {
    pub const fn new() -> Word {
        Word(StaticAtomicU32::new(FREE))
    }

    /// Sequentially consistent, as taking the lock is.
    #[inline]
    pub fn is_locked(&self) -> bool {
        self.0.load(SeqCst) != FREE
    }

    #[inline]
    pub fn try_lock(&self) -> bool {
        self.0.compare_exchange(FREE, LOCKED, SeqCst, Relaxed).is_ok()
    }

    #[inline]
    pub fn lock(&self) {
        if !self.try_lock() {
            self.contend();
        }
    }

    #[cold]
    #[inline(never)]
    fn contend(&self) {
        for _ in 0..SPINS {
            match self.0.load(Relaxed) {
                FREE if self.try_lock() => return,
                CONTENDED => break,
                _ => std::hint::spin_loop(),
            }
        }
        // A thread that has slept cannot know that it was the only one, so it takes the lock as contended.
        while self.0.swap(CONTENDED, SeqCst) != FREE {
            sync::wait(&self.0, CONTENDED);
        }
    }

    #[inline]
    pub fn unlock(&self) {
        if self.0.swap(FREE, Release) == CONTENDED {
            sync::wake_one(&self.0);
        }
    }
}
