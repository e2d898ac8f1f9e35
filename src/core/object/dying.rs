//! Objects that a library is deallocating, and that must get no weak reference meanwhile.
//!
//! A side entry can say that too, but making and dropping one takes several locks. Here an address has one slot, which
//! it may find taken.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::sys;

#[repr(align(64))]
struct Slot {
    is_taken: AtomicBool,
    /// Negated, so that a leak checker does not take it for a reference. Zero once the object is gone.
    address: AtomicUsize,
}

static SLOTS: [Slot; 64] = [const { Slot { is_taken: AtomicBool::new(false), address: AtomicUsize::new(0) } }; _];

/// Keeps the slots out of the processor's cache in a program that marks nothing.
static HAS_BEEN_USED: AtomicBool = AtomicBool::new(false);

#[inline(always)]
fn slot(address: usize) -> &'static Slot {
    &SLOTS[sys::scatter(address) >> (usize::BITS - SLOTS.len().ilog2())]
}

/// It lasts until it is dropped, or until [`forget`].
pub struct Mark(&'static Slot);

impl Mark {
    #[inline]
    pub fn new(address: usize) -> Option<Mark> {
        if !HAS_BEEN_USED.load(Relaxed) {
            HAS_BEEN_USED.store(true, Relaxed);
        }
        let slot = slot(address);
        (!slot.is_taken.swap(true, Acquire)).then(|| {
            slot.address.store(address.wrapping_neg(), Relaxed);
            Mark(slot)
        })
    }
}

impl Drop for Mark {
    #[inline]
    fn drop(&mut self) {
        self.0.address.store(0, Relaxed);
        self.0.is_taken.store(false, Release);
    }
}

#[inline(always)]
pub(super) fn contains(address: usize) -> bool {
    HAS_BEEN_USED.load(Relaxed) && slot(address).address.load(Relaxed) == address.wrapping_neg()
}

/// Before the object's memory is freed, since another object may get it while the mark's owner still runs.
#[inline(always)]
pub(super) fn forget(address: usize) {
    if contains(address) {
        _ = slot(address).address.compare_exchange(address.wrapping_neg(), 0, Relaxed, Relaxed);
    }
}
