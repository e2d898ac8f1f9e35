//! Every lock of the runtime, in the one order in which they may be taken.
//!
//! The lock words sit in a single array sorted by [`Rank`], and a [`Mutex`] holds an index into it. So the fork
//! handlers cannot miss a lock, and a debug build checks the order by comparing indices.

mod bias;
mod give_way;
mod order;
mod striped;

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::time::Duration;

use bias::Bias;

pub use striped::Striped;

use super::{futex, thread};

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

#[repr(align(64))]
struct Word {
    locked: AtomicU32,
    /// 1 while a thread may be asleep on this word.
    sleepers: AtomicU32,
    /// Only stripes earn one. Revoking it takes microseconds, so it has to save more than that first.
    bias: Bias<1024>,
}

static WORDS: [Word; WORD_COUNT] =
    [const { Word { locked: AtomicU32::new(0), sleepers: AtomicU32::new(0), bias: Bias::new() } }; WORD_COUNT];

impl RawLock {
    #[inline]
    fn word(&self) -> &'static Word {
        &WORDS[usize::from(self.0)]
    }

    #[inline(always)]
    fn enter_by_bias(&self) -> bool {
        let has_entered = self.word().bias.try_enter(thread::id());
        if has_entered {
            order::acquire(self.0);
        }
        has_entered
    }
}

// SAFETY: `locked` goes from 0 to 1 only by an atomic swap with acquire order, and back by its holder's release.
unsafe impl lock_api::RawMutex for RawLock {
    const INIT: Self = RawLock(Rank::Leaf as u16);
    type GuardMarker = lock_api::GuardNoSend;

    #[inline]
    fn lock(&self) {
        order::acquire(self.0);
        if self.word().locked.swap(1, Acquire) != 0 {
            self.word().contend();
        }
        self.word().bias.exclude(thread::id());
    }

    fn try_lock(&self) -> bool {
        let won = self.word().locked.swap(1, Acquire) == 0;
        if won {
            order::acquire(self.0);
            self.word().bias.exclude(thread::id());
        }
        won
    }

    #[inline]
    unsafe fn unlock(&self) {
        order::release(self.0);
        self.word().unlock();
    }
}

impl Word {
    /// A plain store halves the cost of an uncontended lock. In return the load after it may miss a sleeper that is
    /// just arriving, so the sleeper that sets `sleepers` soon looks again by itself. Any later unlock sees the mark.
    #[inline]
    fn unlock(&self) {
        self.locked.store(0, Release);
        if self.sleepers.load(Relaxed) != 0 {
            self.wake();
        }
    }

    #[cold]
    #[inline(never)]
    fn contend(&self) {
        loop {
            for _ in 0..64 {
                if self.locked.load(Relaxed) == 0 && self.locked.swap(1, Acquire) == 0 {
                    return;
                }
                std::hint::spin_loop();
            }
            // If every sleeper looked again soon, a crowd of them would keep a preempted holder off the processors.
            let is_first = self.sleepers.swap(1, SeqCst) == 0;
            if self.locked.load(SeqCst) != 0 {
                futex::wait_at_most(&self.sleepers, 1, Duration::from_millis(if is_first { 2 } else { 1000 }));
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn wake(&self) {
        self.sleepers.store(0, SeqCst);
        futex::wake_all(&self.sleepers);
    }
}

/// Takes every lock, before a fork.
pub(super) fn lock_all() {
    give_way::begin();
    (0..WORD_COUNT as u16).for_each(|index| lock_api::RawMutex::lock(&RawLock(index)));
}

/// # Safety
/// This thread called [`lock_all`].
pub(super) unsafe fn unlock_all() {
    // SAFETY: the caller holds them all.
    (0..WORD_COUNT as u16).for_each(|index| unsafe { lock_api::RawMutex::unlock(&RawLock(index)) });
    give_way::end();
}
