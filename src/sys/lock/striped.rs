//! Tables split by address, so that threads that work on different objects seldom meet.

use std::cell::{Cell, UnsafeCell};
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use super::{RawLock, STRIPES, give_way, order};
use crate::sys::thread;

/// One `T` and one lock per stripe, chosen by address. `T::default()` is stored at a stripe's first use, which keeps
/// the table out of the library's file and its relocations.
#[doc(alias("StripedMap"))]
pub struct Striped<T, const RANK: u16>([Stripe<T>; STRIPES]);

#[repr(align(64))]
struct Stripe<T>(UnsafeCell<MaybeUninit<T>>, Cell<bool>);

// SAFETY: a stripe's contents are reached only through `StripeGuard`, which holds the stripe's lock.
unsafe impl<T: Send, const RANK: u16> Sync for Striped<T, RANK> {}

pub struct StripeGuard<'a, T> {
    value: &'a mut T,
    lock: RawLock,
    is_biased: bool,
}

impl<T: Default, const RANK: u16> Striped<T, RANK> {
    pub const fn new() -> Self {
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
        give_way::to_late_fork();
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

impl<T> Deref for StripeGuard<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.value
    }
}

impl<T> DerefMut for StripeGuard<'_, T> {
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
