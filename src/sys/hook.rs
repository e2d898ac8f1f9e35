//! A function pointer that a program may replace at any time. It has the layout of the C variable.

use std::marker::PhantomData;
use std::mem::transmute_copy;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

/// `F` is a function pointer type.
#[repr(transparent)]
pub struct Hook<F>(AtomicPtr<()>, PhantomData<F>);

impl<F: Copy> Hook<F> {
    pub const fn empty() -> Self {
        const { assert!(size_of::<Option<F>>() == size_of::<*mut ()>()) };
        Hook(AtomicPtr::new(std::ptr::null_mut()), PhantomData)
    }

    pub const fn new(function: F) -> Self {
        const { assert!(size_of::<Option<F>>() == size_of::<*mut ()>()) };
        // SAFETY: a function pointer is a pointer.
        Hook(AtomicPtr::new(unsafe { transmute_copy(&function) }), PhantomData)
    }

    #[inline]
    pub fn get(&self) -> Option<F> {
        // SAFETY: the word is null or an `F`.
        unsafe { transmute_copy(&self.0.load(Acquire)) }
    }

    pub fn replace(&self, function: Option<F>) -> Option<F> {
        // SAFETY: as in `new` and `get`.
        unsafe { transmute_copy(&self.0.swap(transmute_copy(&function), AcqRel)) }
    }

    /// Installs `function`, which passes calls on through `*previous`. That is written before any thread can call it.
    ///
    /// # Safety
    /// `previous` is null or writable.
    pub unsafe fn chain(&self, function: Option<F>, previous: *mut Option<F>) {
        let Some(function) = function else { return };
        // The closure always asks for the store, so the update cannot fail.
        let _ = self.0.fetch_update(AcqRel, Acquire, |old| {
            // SAFETY: the caller's promise, and as in `new` and `get`.
            unsafe {
                if !previous.is_null() {
                    previous.write(transmute_copy(&old));
                }
                Some(transmute_copy(&function))
            }
        });
    }
}
