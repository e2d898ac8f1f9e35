//! Counting as a root class does it: for any object, and whatever its class overrides.

use super::home::Home;
use crate::core::class::Flags;
use crate::core::dispatch;
use crate::core::object::{Object, instance, pool, weak};

#[inline(always)]
fn inline_home<'a>(object: Object) -> Option<Home<'a>> {
    super::inspect(object).and_then(|(isa, word, flags)| Home::find_inline(isa, word, flags))
}

#[inline(always)]
#[doc(alias("rootRetain"))]
pub fn retain(object: Object) -> Object {
    if inline_home(object).is_some_and(Home::retain_inline) { object } else { retain_in_general(object) }
}

#[inline(never)]
pub(super) fn retain_in_general(object: Object) -> Object {
    try_retain(object);
    object
}

/// Fails if the object is deallocating.
#[inline]
pub fn try_retain(object: Object) -> bool {
    Home::of(object).is_none_or(Home::retain)
}

#[inline(always)]
#[doc(alias("rootRelease"))]
pub fn release(object: Object) {
    match inline_home(object).and_then(Home::release_inline) {
        Some(false) => {}
        Some(true) => begin_dealloc(object),
        None => release_in_general(object),
    }
}

#[inline(never)]
pub(super) fn release_in_general(object: Object) {
    if release_was_last(object) {
        begin_dealloc(object);
    }
}

/// Releases, but leaves `-dealloc` to the caller.
#[inline]
pub fn release_was_last(object: Object) -> bool {
    Home::of(object).is_some_and(Home::release)
}

/// An object that autoreleases itself in `-dealloc` would be gone when the pool popped, so that is ignored.
#[inline]
pub fn autorelease(object: Object) -> Object {
    if Home::of(object).is_some_and(Home::needs_release) {
        pool::add(object);
    }
    object
}

/// Zero while the object is deallocating, and the largest number if it never will be.
pub fn count(object: Object) -> usize {
    Home::of(object).map_or(usize::MAX, Home::count)
}

#[inline]
pub fn is_deallocating(object: Object) -> bool {
    Home::of(object).is_some_and(Home::is_deallocating)
}

/// Clears the weak references to an object ahead of its destruction. Refuses if the count in its header says that
/// it is alive; any other object's class is trusted to know.
pub fn clear_weak_references(object: Object) -> bool {
    match Home::of(object) {
        Some(Home::Header(header)) if header.count() != 0 => return false,
        Some(home) if home.marks().weak => weak::clear(object),
        _ => {}
    }
    true
}

#[inline(never)]
pub(in crate::core::object) fn begin_dealloc(object: Object) {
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
