//! Every lock of the runtime, in the one order in which they may be taken.
//!
//! The lock words sit in a single array sorted by [`Rank`], and a [`Mutex`] holds an index into it. So the fork
//! handlers cannot miss a lock, and a debug build checks the order by comparing indices.

mod order;
mod striped;
mod word;

pub use striped::{StripeGuard, Striped};

use super::tsan;
use word::Word;

pub const STRIPES: usize = 64;

/// A thread may take a lock only if it comes after all that the thread holds. Stripes of one rank go by index.
#[derive(Clone, Copy)]
#[repr(u16)]
pub enum Rank {
    /// Striped: atomic object properties.
    Property = 0,
    /// Striped: associated objects.
    Association = STRIPES as u16,
    /// Striped: weak references.
    Weak = 2 * STRIPES as u16,
    /// Striped: retain counts kept outside their objects.
    Count = 3 * STRIPES as u16,
    /// Striped: the table of `@synchronized` locks, not those locks themselves.
    Sync = 4 * STRIPES as u16,
    /// Striped: atomic struct properties.
    StructProperty = 5 * STRIPES as u16,
    /// Who runs and who waits for `+initialize`.
    Initialize = 6 * STRIPES as u16,
    /// Classes, categories, protocols, images and cache fills.
    Runtime,
    /// Interned names.
    Selectors,
    /// Shared by small tables under which no other lock is taken.
    Leaf,
}

const WORD_COUNT: usize = Rank::Leaf as usize + 1;

pub type Mutex<T> = lock_api::Mutex<RawLock, T>;
pub type MutexGuard<'a, T> = lock_api::MutexGuard<'a, RawLock, T>;

pub const fn mutex<T>(rank: Rank, value: T) -> Mutex<T> {
    Mutex::from_raw(RawLock(rank as u16), value)
}

/// An index into [`WORDS`].
pub struct RawLock(u16);

static WORDS: [Word; WORD_COUNT] = [const { Word::new() }; WORD_COUNT];

impl RawLock {
    #[inline]
    fn word(&self) -> &'static Word {
        &WORDS[usize::from(self.0)]
    }
}

// SAFETY: a `Word` is a mutex.
unsafe impl lock_api::RawMutex for RawLock {
    const INIT: Self = RawLock(Rank::Leaf as u16);
    type GuardMarker = lock_api::GuardNoSend;

    #[inline]
    fn lock(&self) {
        order::acquire(self.0);
        self.word().lock();
        tsan::begin_ignoring();
    }

    fn try_lock(&self) -> bool {
        let has_won = self.word().try_lock();
        if has_won {
            order::acquire(self.0);
            tsan::begin_ignoring();
        }
        has_won
    }

    #[inline]
    unsafe fn unlock(&self) {
        tsan::end_ignoring();
        order::release(self.0);
        self.word().unlock();
    }
}

/// Takes every lock, before a fork.
pub(super) fn lock_all() {
    (0..WORD_COUNT as u16).for_each(|index| lock_api::RawMutex::lock(&RawLock(index)));
}

/// # Safety
/// This thread called [`lock_all`].
pub(super) unsafe fn unlock_all() {
    // SAFETY: the caller holds them all.
    (0..WORD_COUNT as u16).for_each(|index| unsafe { lock_api::RawMutex::unlock(&RawLock(index)) });
}
