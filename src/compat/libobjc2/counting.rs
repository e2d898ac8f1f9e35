//! libobjc2's interface to the retain count, on which GNUstep's root classes are built. It works for any object.

use std::ffi::c_ulong;

use crate::core::object::count::root;
use crate::core::object::{Object, pool};
use crate::sys::Bool;

/// Adds to an object's retain count, without a message.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retain_fast_np(object: Option<Object>) -> Option<Object> {
    object.map(root::retain)
}

/// Takes from an object's retain count without a message, and sends `-dealloc` if that was the last reference.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_release_fast_np(object: Option<Object>) {
    if let Some(object) = object {
        // SAFETY: the caller gives up a reference.
        unsafe { root::release(object) };
    }
}

/// Takes from an object's retain count. If that was the last reference, clears weak references to it and returns YES.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_release_fast_no_destroy_np(object: Option<Object>) -> Bool {
    // SAFETY: the caller gives up a reference.
    object.is_some_and(|object| unsafe { root::release_was_last(object) } && root::clear_weak_references(object)).into()
}

/// An object's retain count, or 0 once it is deallocating.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getRetainCount_np(object: Option<Object>) -> usize {
    object.map_or(0, root::count)
}

/// Clears the weak references to a dying object. Returns NO, and does nothing, if the runtime knows it to be alive.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_delete_weak_refs(object: Option<Object>) -> Bool {
    object.is_some_and(root::clear_weak_references).into()
}

/// How many releases this thread's autorelease pools hold.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_arc_autorelease_count_np() -> c_ulong {
    pool::entries().flatten().count() as c_ulong
}

/// How many releases of one object this thread's autorelease pools hold.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_arc_autorelease_count_for_object_np(object: Option<Object>) -> c_ulong {
    pool::entries().flatten().filter(|&entry| Some(entry) == object).count() as c_ulong
}
