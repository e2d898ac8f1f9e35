//! Every lock of the runtime, in the one order in which they may be taken.
//!
//! The lock words sit in a single array sorted by [`Rank`], and a [`Mutex`] holds an index into it. So the fork
//! handlers cannot miss a lock, and a debug build checks the order by comparing indices.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::time::Duration;

use super::bias::Bias;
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

/// One `T` and one lock per stripe, chosen by address. `T::default()` is stored at a stripe's first use, which keeps
/// the table out of the library's file and its relocations.
pub struct Striped<T, const RANK: u16>([Stripe<T>; STRIPES]);

#[repr(align(64))]
struct Stripe<T>(std::cell::UnsafeCell<std::mem::MaybeUninit<T>>, std::cell::Cell<bool>);

// SAFETY: a stripe's contents are reached only through `StripeGuard`, which holds the stripe's lock.
unsafe impl<T: Send, const RANK: u16> Sync for Striped<T, RANK> {}

pub struct StripeGuard<'a, T> {
    value: &'a mut T,
    lock: RawLock,
    is_biased: bool,
}

impl<T: Default, const RANK: u16> Striped<T, RANK> {
    pub const fn new() -> Self {
        use std::{cell::Cell, cell::UnsafeCell, mem::MaybeUninit};
        Self([const { Stripe(UnsafeCell::new(MaybeUninit::uninit()), Cell::new(false)) }; STRIPES])
    }

    /// The stripe that `address` belongs to.
    #[inline]
    pub fn index(address: usize) -> usize {
        ((address >> 4) ^ (address >> 10)) % STRIPES
    }

    #[inline(always)]
    pub fn lock(&self, address: usize) -> StripeGuard<'_, T> {
        self.lock_index(Self::index(address))
    }

    /// Locks the stripes of both addresses, in order. The second guard is `None` if they share a stripe.
    pub fn lock_two(&self, first: usize, second: usize) -> (StripeGuard<'_, T>, Option<StripeGuard<'_, T>>) {
        let (first, second) = (Self::index(first), Self::index(second));
        let early = (second < first).then(|| self.lock_index(second));
        let guard = self.lock_index(first);
        (guard, early.or_else(|| (second > first).then(|| self.lock_index(second))))
    }

    #[inline(always)]
    pub fn lock_index(&self, index: usize) -> StripeGuard<'_, T> {
        let is_biased = RawLock(RANK + index as u16).enter_by_bias() || self.lock_slowly(index);
        // SAFETY: one of the two has taken the lock.
        unsafe { self.guard(index, is_biased) }
    }

    /// Locks only if that takes no atomic operation. A caller that tries this first needs no stack frame.
    #[inline(always)]
    pub fn lock_if_biased(&self, address: usize) -> Option<StripeGuard<'_, T>> {
        let index = Self::index(address);
        // SAFETY: the lock has just been taken.
        RawLock(RANK + index as u16).enter_by_bias().then(|| unsafe { self.guard(index, true) })
    }

    /// Returns whether the thread has earned the stripe's bias, and holds the lock by that.
    #[inline(never)]
    fn lock_slowly(&self, index: usize) -> bool {
        let (Stripe(value, filled), lock) = (&self.0[index], RawLock(RANK + index as u16));
        lock_api::RawMutex::lock(&lock);
        if !filled.replace(true) {
            // SAFETY: the lock gives this thread sole use of the stripe.
            unsafe { (*value.get()).write(T::default()) };
        }
        let is_biased = lock.word().bias.try_earn(thread::id());
        if is_biased {
            lock.word().unlock();
        }
        is_biased
    }

    /// # Safety
    /// This thread holds the stripe's lock, in the way given.
    #[inline(always)]
    unsafe fn guard(&self, index: usize, is_biased: bool) -> StripeGuard<'_, T> {
        // SAFETY: the lock gives sole use of the stripe, which `lock_slowly` filled before anyone had its bias.
        let value = unsafe { (*self.0[index].0.get()).assume_init_mut() };
        StripeGuard { value, lock: RawLock(RANK + index as u16), is_biased }
    }
}

impl<T> std::ops::Deref for StripeGuard<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.value
    }
}

impl<T> std::ops::DerefMut for StripeGuard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.value
    }
}

impl<T> Drop for StripeGuard<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        order::release(self.lock.0);
        if self.is_biased { self.lock.word().bias.leave() } else { self.lock.word().unlock() }
    }
}

/// An index into [`WORDS`].
pub struct RawLock(u16);

#[repr(align(64))]
struct Word {
    locked: AtomicU32,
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
    /// just arriving, so sleepers wake up by themselves.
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
            self.sleepers.store(1, SeqCst);
            futex::wait_at_most(&self.locked, 1, Duration::from_millis(2));
        }
    }

    #[cold]
    #[inline(never)]
    fn wake(&self) {
        self.sleepers.store(0, SeqCst);
        futex::wake_all(&self.locked);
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

/// The locks that a thread holds, a bit each. Empty in a release build.
pub struct Held([std::cell::Cell<u64>; if cfg!(debug_assertions) { WORD_COUNT.div_ceil(64) } else { 0 }]);

mod order {
    use super::thread;

    #[inline]
    pub fn acquire(index: u16) {
        if cfg!(debug_assertions) {
            let (held, word, bit) = (&thread::current().locks.0, usize::from(index / 64), index % 64);
            if held[word].get() >> bit != 0 || held[word + 1..].iter().any(|later| later.get() != 0) {
                fatal!("lock {index} taken out of order; held: {:x?}", held);
            }
            held[word].set(held[word].get() | 1 << bit);
        }
    }

    #[inline]
    pub fn release(index: u16) {
        if cfg!(debug_assertions) {
            let word = &thread::current().locks.0[usize::from(index / 64)];
            word.set(word.get() & !(1 << (index % 64)));
        }
    }
}
