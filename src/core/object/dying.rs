//! Objects that a library is deallocating, and that must get no weak reference meanwhile.
//!
//! A side entry can say that too, but making and dropping one takes several locks. Here an address has one slot, which
//! it may find taken.
//!
//! A [`Mark`] writes its slot and then finds that the object has no side entry. A weak store makes a side entry and then
//! reads the slot. Each step is sequentially consistent, so one of the two sees the other.

use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::side;
use crate::sys;

const FREE: usize = 0;
/// The object is gone, and its mark is still there.
const VACATED: usize = 1;

/// One of those two, or the address, negated so that a leak checker does not take it for a reference.
#[repr(align(64))]
struct Slot(AtomicUsize);

static SLOTS: [Slot; 64] = [const { Slot(AtomicUsize::new(FREE)) }; _];

/// Keeps the slots out of the processor's cache in a program that marks nothing.
static HAS_BEEN_USED: AtomicBool = AtomicBool::new(false);

#[inline(always)]
fn slot(address: usize) -> &'static AtomicUsize {
    &SLOTS[sys::scatter(address) >> (usize::BITS - SLOTS.len().ilog2())].0
}

/// It lasts until it is dropped, or until [`forget`].
pub struct Mark(&'static AtomicUsize);

impl Mark {
    /// `None` if the slot is taken, or the object may have a side entry, as one with weak references does.
    #[inline]
    pub fn new(address: usize) -> Option<Mark> {
        if !HAS_BEEN_USED.load(SeqCst) {
            side::begin_keeping();
            HAS_BEEN_USED.store(true, SeqCst);
        }
        let slot = slot(address);
        slot.compare_exchange(FREE, address.wrapping_neg(), SeqCst, Relaxed).ok()?;
        Some(Mark(slot)).filter(|_| !side::may_hold_by(address, SeqCst))
    }
}

impl Drop for Mark {
    #[inline]
    fn drop(&mut self) {
        self.0.store(FREE, Release);
    }
}

#[inline(always)]
pub(super) fn contains(address: usize) -> bool {
    HAS_BEEN_USED.load(Relaxed) && slot(address).load(Relaxed) == address.wrapping_neg()
}

/// Notes in the object's side entry that it has a weak reference. Fails if it is deallocating.
pub(super) fn mark_weak(address: usize) -> bool {
    side::update(address, side::Entry::mark_weak) && {
        std::sync::atomic::fence(SeqCst);
        !contains(address)
    }
}

/// For memory that is freed or gets a new object, which may happen while the mark's owner still runs.
#[inline(always)]
pub(super) fn forget(address: usize) {
    if contains(address) {
        _ = slot(address).compare_exchange(address.wrapping_neg(), VACATED, Relaxed, Relaxed);
    }
}
