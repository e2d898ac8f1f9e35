//! The return-value handshake, which keeps an object out of the pool when its caller is about to retain it.
//!
//! The callee *offers* the object, in `objc_autoreleaseReturnValue`, by noting it in a per-thread variable. The caller
//! *claims* it in `objc_retainAutoreleasedReturnValue`.
//!
//! An object whose class does not override retain and release goes into the runtime's pool all the same, which costs
//! one store, and a claim made by the caller's very next call takes it out again. Any other autorelease cannot be
//! undone, so it is skipped only when the caller's machine code shows that a claim follows.

#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
mod arch;

use std::cell::Cell;

pub(crate) use arch::with_return_address;

use super::{Object, count, pool};
use crate::core::class::Flags;
use crate::sys::thread;

/// Where a call returns to: the address of an instruction.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct ReturnAddress(*const u8);

impl ReturnAddress {
    pub fn address(self) -> usize {
        self.0.addr()
    }
}

/// The object that this thread returned last. All zero is none.
struct Offer {
    object: Cell<Option<Object>>,
    reference: Cell<Reference>,
    returned_to: Cell<ReturnAddress>,
}

/// Who holds the reference that goes with an offer.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Reference {
    /// The autorelease pool, as its newest entry.
    Pool = 0,
    /// Nobody yet: the autorelease was skipped, and the claim takes the reference.
    Offer,
    /// The callee, which keeps it.
    Callee,
}

// SAFETY: zero is no offer, and its cells keep it from being `Sync`.
unsafe impl thread::StartsAsZero for Offer {}

per_thread! {
    fn last_offer() -> Offer
}

#[inline]
fn offer(object: Object, reference: Reference, returned_to: ReturnAddress) -> Object {
    let offer = last_offer();
    offer.object.set(Some(object));
    offer.reference.set(reference);
    offer.returned_to.set(returned_to);
    object
}

#[inline]
fn is_undoable(object: Object) -> bool {
    count::has_default_counting(object) && pool::FOREIGN.get().is_none()
}

/// Returns an object and gives up a reference to it.
///
/// # Safety
/// The caller gives up a reference that it owns.
#[inline]
#[doc(alias("prepareOptimizedReturn"))]
pub unsafe fn give(object: Object, to: ReturnAddress) -> Object {
    if object.is_tagged() {
        object
    } else if is_undoable(object) {
        // SAFETY: the caller's promise.
        offer(unsafe { count::root::autorelease(object) }, Reference::Pool, to)
    } else if arch::claim_follows(to) && object.class().flags().contains(Flags::INITIALIZED) {
        offer(object, Reference::Offer, to)
    } else {
        // SAFETY: the caller's promise.
        unsafe { count::autorelease(object) }
    }
}

/// Returns an object and keeps the reference to it.
#[inline]
pub fn lend(object: Object, to: ReturnAddress) -> Object {
    if !object.is_tagged() && !is_undoable(object) && arch::claim_follows(to) {
        offer(object, Reference::Callee, to)
    } else {
        // SAFETY: the reference is new.
        unsafe { give(count::retain(object), to) }
    }
}

/// Whether the caller, which `from` returns to, has been handed a reference to the object.
#[inline]
pub fn claim(object: Object, from: ReturnAddress) -> bool {
    let offer = last_offer();
    offer.object.take() == Some(object)
        && match offer.reference.get() {
            Reference::Pool => arch::is_next_call(offer.returned_to.get(), from) && pool::take_back(object),
            Reference::Offer => true,
            Reference::Callee => false,
        }
}

/// An offer that nobody claimed would look like a reference to a leak checker.
#[inline]
pub(super) fn forget_offer() {
    last_offer().object.set(None);
}
