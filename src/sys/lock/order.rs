//! The debug build's check that locks are taken in order of their indices.

use std::cell::Cell;

use super::WORD_COUNT;
use crate::sys::thread;

/// The locks that a thread holds, a bit each. Empty in a release build.
struct Held([Cell<u64>; if cfg!(debug_assertions) { WORD_COUNT.div_ceil(64) } else { 0 }]);

// SAFETY: zero is no lock held, and its cells keep it from being `Sync`.
unsafe impl thread::StartsAsZero for Held {}

per_thread! {
    fn held() -> Held
}

#[inline]
pub fn acquire(index: u16) {
    if cfg!(debug_assertions) {
        let (held, word, bit) = (&held().0, usize::from(index / 64), index % 64);
        if held[word].get() >> bit != 0 || held[word + 1..].iter().any(|later| later.get() != 0) {
            fatal!("lock {index} taken out of order; held: {:x?}", held);
        }
        held[word].set(held[word].get() | 1 << bit);
    }
}

#[inline]
pub fn release(index: u16) {
    if cfg!(debug_assertions) {
        let word = &held().0[usize::from(index / 64)];
        word.set(word.get() & !(1 << (index % 64)));
    }
}
