//! A value at the same address in every execution. An address chooses a stripe, and loom needs the same choice each time.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ops::Deref;

use crate::sys::lock::Striped;

const PAGE: usize = 4096;
const PAGES: usize = 64;

thread_local! {
    /// A page that starts in stripe 0, so that the offset alone chooses. `None` while it is in use.
    static FREE_PAGE: Cell<Option<*mut u8>> = {
        // SAFETY: the size is not zero.
        let pages = unsafe { alloc::alloc(Layout::from_size_align(PAGES * PAGE, PAGES * PAGE).unwrap()) };
        assert!(!pages.is_null());
        Cell::new((0..PAGES).map(|index| pages.wrapping_add(index * PAGE)).find(|page| stripe_of(page.addr()) == 0))
    };
}

pub fn stripe_of(address: usize) -> usize {
    Striped::<(), 0>::index(address)
}

pub struct Placed<T>(*mut T);

// SAFETY: it owns the value, as a `Box` does.
unsafe impl<T: Send> Send for Placed<T> {}
// SAFETY: the same.
unsafe impl<T: Sync> Sync for Placed<T> {}

impl<T> Placed<T> {
    pub fn new(value: T) -> Self {
        const { assert!(size_of::<T>() <= PAGE) };
        let place = FREE_PAGE.take().expect("one value is placed at a time").cast::<T>();
        // SAFETY: the page is free, and large enough.
        unsafe { place.write(value) };
        Placed(place)
    }
}

impl<T> Deref for Placed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: `new` wrote the value.
        unsafe { &*self.0 }
    }
}

impl<T> Drop for Placed<T> {
    fn drop(&mut self) {
        // SAFETY: `new` wrote the value.
        unsafe { self.0.drop_in_place() };
        FREE_PAGE.set(Some(self.0.cast()));
    }
}
