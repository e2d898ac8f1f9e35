//! Counting as a root class does it: for any object, and whatever its class overrides.

use super::counter::{Counter, in_side_entry};
use crate::core::class::Flags;
use crate::core::dispatch;
use crate::core::object::{Object, instance, pool, side, weak};
use crate::sys::tsan;

#[inline(always)]
fn inline_counter<'a>(object: Object) -> Option<Counter<'a>> {
    Counter::inline(object, Flags::empty())
}

#[inline(always)]
#[doc(alias("rootRetain"))]
pub fn retain(object: Object) -> Object {
    if inline_counter(object).is_some_and(Counter::share_inline) { object } else { retain_in_general(object) }
}

#[inline(never)]
pub(super) fn retain_in_general(object: Object) -> Object {
    if side::may_hold(object.address()) {
        crate::upward::retained(object);
    }
    try_retain(object);
    object
}

/// Fails if the object is deallocating.
#[inline]
pub fn try_retain(object: Object) -> bool {
    in_side_entry(object, side::Entry::retain).unwrap_or_else(|| Counter::of(object).is_none_or(Counter::retain))
}

/// # Safety
/// The caller gives up a reference that it owns.
#[inline(always)]
#[doc(alias("rootRelease"))]
pub unsafe fn release(object: Object) {
    // SAFETY: the caller's promise.
    unsafe {
        match inline_counter(object).and_then(|counter| counter.release_inline()) {
            Some(false) => {}
            Some(true) => begin_dealloc(object),
            None => release_in_general(object),
        }
    }
}

/// # Safety
/// The caller gives up a reference that it owns.
#[inline(never)]
pub(super) unsafe fn release_in_general(object: Object) {
    // SAFETY: the caller's promise.
    unsafe {
        if release_was_last(object) {
            begin_dealloc(object);
        }
    }
}

/// Releases, but leaves `-dealloc` to the caller.
///
/// # Safety
/// The caller gives up a reference that it owns.
#[inline]
pub unsafe fn release_was_last(object: Object) -> bool {
    if object.is_tagged() {
        return false;
    }
    tsan::release(object.address());
    // SAFETY: the caller's promise.
    let release = || Counter::of(object).is_some_and(|counter| unsafe { counter.release() });
    let was_last = in_side_entry(object, side::Entry::release).unwrap_or_else(release);
    if was_last {
        tsan::acquire(object.address());
    }
    was_last
}

/// An object that autoreleases itself in `-dealloc` would be gone when the pool popped, so that is ignored.
///
/// # Safety
/// The caller gives up a reference that it owns.
#[inline]
pub unsafe fn autorelease(object: Object) -> Object {
    if Counter::of(object).is_some_and(Counter::needs_release) {
        // SAFETY: the caller's promise.
        unsafe { pool::add(object) };
    }
    object
}

/// Zero while the object is deallocating, and the largest number if it never will be.
pub fn count(object: Object) -> usize {
    Counter::of(object).map_or(usize::MAX, Counter::count)
}

#[inline]
pub fn is_deallocating(object: Object) -> bool {
    Counter::of(object).is_some_and(|counter| counter.count() == 0)
}

/// Clears the weak references to an object ahead of its destruction. Refuses if the count in its header says that
/// it is alive; any other object's class is trusted to know.
pub fn clear_weak_references(object: Object) -> bool {
    match Counter::of(object) {
        Some(Counter::Header(header)) if header.count() != 0 => return false,
        Some(counter) if counter.marks().weak => weak::clear(object),
        _ => {}
    }
    true
}

/// # Safety
/// The caller has just given up the last reference.
#[inline(never)]
pub(in crate::core::object) unsafe fn begin_dealloc(object: Object) {
    let (class, flags) = (object.class(), object.class().flags());
    // A root class that opts into the runtime's counting need not have `-dealloc`.
    let lacks_dealloc = || flags.contains(Flags::COUNT_HEADER) && !dispatch::responds(class, sel!(c"dealloc"));
    // SAFETY: the last reference is gone, and neither method takes or returns anything.
    unsafe {
        if flags.contains(Flags::CUSTOM_DEALLOC_INITIATION) {
            send!(object, c"_objc_initiateDealloc" => ());
        } else if flags.contains(Flags::DEFAULT_DEALLOC) || lacks_dealloc() {
            instance::dispose(object);
        } else {
            send!(object, c"dealloc" => ());
        }
    }
}
