//! Tables split by address, so that threads that work on different objects seldom meet.

use std::cell::UnsafeCell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use lock_api::RawMutex;

use super::{RawLock, STRIPES};

/// One `T` and one lock per stripe, chosen by address. `T::default()` is stored at a stripe's first use, which keeps
/// the table out of the library's file and its relocations.
#[doc(alias("StripedMap"))]
pub struct Striped<T, const RANK: u16>([Stripe<T>; STRIPES]);

#[repr(align(64))]
struct Stripe<T>(UnsafeCell<Contents<T>>);

/// An `Option` whose empty value is all zero, whatever `T` is.
#[repr(u8)]
enum Contents<T> {
    Unused = 0,
    Used(T),
}

// SAFETY: a stripe's contents are reached only through `StripeGuard`, which holds the stripe's lock.
unsafe impl<T: Send, const RANK: u16> Sync for Striped<T, RANK> {}

/// It holds a pointer: a `&mut` would still claim sole use while `drop` lets another thread in.
pub struct StripeGuard<'a, T> {
    value: *mut T,
    lock: RawLock,
    table: PhantomData<&'a mut T>,
}

impl<T: Default, const RANK: u16> Striped<T, RANK> {
    pub const fn new() -> Self {
        Self([const { Stripe(UnsafeCell::new(Contents::Unused)) }; STRIPES])
    }

    /// The stripe that `address` belongs to. All its bits count, so two addresses that differ only within some six
    /// neighbouring bits never share one: neither objects side by side, nor those at one offset in each thread's heap.
    #[inline]
    pub fn index(address: usize) -> usize {
        [24, 12, 6].into_iter().fold(address >> 4, |bits, shift| bits ^ bits >> shift) % STRIPES
    }

    #[inline(always)]
    pub fn lock(&self, address: usize) -> StripeGuard<'_, T> {
        self.lock_index(Self::index(address))
    }

    /// Returns once the thread that holds this address's stripe now, if any does, has unlocked it.
    #[inline(always)]
    pub fn wait_for_holder(&self, address: usize) {
        if RawLock(RANK + Self::index(address) as u16).word().is_locked() {
            drop(self.lock(address));
        }
    }

    /// Locks the stripes of both addresses, in order. The second guard is `None` if they share a stripe.
    #[inline(always)]
    pub fn lock_two(&self, first: usize, second: usize) -> (StripeGuard<'_, T>, Option<StripeGuard<'_, T>>) {
        let (first, second) = (Self::index(first), Self::index(second));
        let early = (second < first).then(|| self.lock_index(second));
        let guard = self.lock_index(first);
        (guard, early.or_else(|| (second > first).then(|| self.lock_index(second))))
    }

    #[inline(always)]
    pub fn lock_index(&self, index: usize) -> StripeGuard<'_, T> {
        let (stripe, lock) = (&self.0[index], RawLock(RANK + index as u16));
        crate::sys::sync::yield_to_fork();
        lock.lock();
        // SAFETY: the lock gives this thread sole use of the stripe.
        let contents = unsafe { &mut *stripe.0.get() };
        if let Contents::Unused = contents {
            *contents = Contents::Used(T::default());
        }
        let Contents::Used(value) = contents else { unreachable!() };
        StripeGuard { value, lock, table: PhantomData }
    }
}

impl<T> Deref for StripeGuard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: the guard holds the lock.
        unsafe { &*self.value }
    }
}

impl<T> DerefMut for StripeGuard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: the guard holds the lock.
        unsafe { &mut *self.value }
    }
}

impl<T> Drop for StripeGuard<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: the guard holds the lock.
        unsafe { self.lock.unlock() }
    }
}
