//! libobjc2's interface to the retain count, on which GNUstep's root classes are built. It works for any object.

use std::ffi::c_ulong;

use crate::api::Bool;
use crate::object::count::root;
use crate::object::{Object, pool};

/// If set, a weak load passes it each object whose class counts for itself and has no `-retainWeakReference`. It
/// returns the object, or nil if that is being destroyed. It runs under a lock.
#[unsafe(no_mangle)]
pub static mut _objc_weak_load: Option<unsafe extern "C-unwind" fn(Option<Object>) -> Option<Object>> = None;

pub(super) fn filter_weak_load(object: Object) -> Option<Object> {
    // SAFETY: programs set the hook at start-up, to a function of this type.
    unsafe { (&raw const _objc_weak_load).read_volatile().map_or(Some(object), |hook| hook(Some(object))) }
}

/// Adds to an object's retain count, without a message.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retain_fast_np(object: Option<Object>) -> Option<Object> {
    object.map(root::retain)
}

/// Takes from an object's retain count without a message, and sends `-dealloc` if that was the last reference.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_release_fast_np(object: Option<Object>) {
    if let Some(object) = object {
        root::release(object);
    }
}

/// Takes from an object's retain count. If that was the last reference, clears weak references to it and returns YES.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_release_fast_no_destroy_np(object: Option<Object>) -> Bool {
    object.is_some_and(|object| root::release_was_last(object) && root::clear_weak_references(object)).into()
}

/// An object's retain count, or 0 once it is deallocating.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getRetainCount_np(object: Option<Object>) -> usize {
    object.map_or(0, root::count)
}

/// Clears the weak references to a dying object. Returns NO, and does nothing, if the runtime knows it to be alive.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_delete_weak_refs(object: Option<Object>) -> Bool {
    object.is_some_and(root::clear_weak_references).into()
}

/// How many releases this thread's autorelease pools hold.
#[unsafe(no_mangle)]
pub extern "C" fn objc_arc_autorelease_count_np() -> c_ulong {
    pool::entries().flatten().count() as c_ulong
}

/// How many releases of one object this thread's autorelease pools hold.
#[unsafe(no_mangle)]
pub extern "C" fn objc_arc_autorelease_count_for_object_np(object: Option<Object>) -> c_ulong {
    pool::entries().flatten().filter(|&entry| Some(entry) == object).count() as c_ulong
}
