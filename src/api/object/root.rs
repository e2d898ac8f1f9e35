//! What `NSObject`'s methods do, for programs that build a root class of their own. Each works on any object.

use std::ffi::c_void;

use crate::core::class::{Class, Flags, tree};
use crate::core::object::count::root;
use crate::core::object::instance::{self, creation};
use crate::core::object::{Object, count};
use crate::core::runtime::Runtime;

/// Adds to an object's retain count.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootRetain(object: Option<Object>) -> Option<Object> {
    object.map(root::retain)
}

/// Adds to an object's retain count, unless it is deallocating.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootTryRetain(object: Option<Object>) -> bool {
    object.is_some_and(root::try_retain)
}

/// Takes from an object's retain count, and sends `-dealloc` if that was the last reference.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _objc_rootRelease(object: Option<Object>) {
    if let Some(object) = object {
        // SAFETY: the caller gives up a reference.
        unsafe { root::release(object) };
    }
}

/// Takes from an object's retain count, and returns whether the caller must now send `-dealloc`.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _objc_rootReleaseWasZero(object: Option<Object>) -> bool {
    // SAFETY: the caller gives up a reference.
    object.is_some_and(|object| unsafe { root::release_was_last(object) })
}

/// Adds an object to the innermost autorelease pool.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _objc_rootAutorelease(object: Option<Object>) -> Option<Object> {
    // SAFETY: the caller gives up a reference.
    object.map(|object| unsafe { root::autorelease(object) })
}

/// An object's retain count, or 0 once it is deallocating.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootRetainCount(object: Option<Object>) -> usize {
    object.map_or(0, root::count)
}

/// Whether an object's last reference is gone.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootIsDeallocating(object: Option<Object>) -> bool {
    object.is_some_and(root::is_deallocating)
}

/// `[class allocWithZone:nil]`, which is what a root class's `+alloc` does.
/// @header objc-internal.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootAlloc(class: Option<Class>) -> Option<Object> {
    creation::alloc_with_zone(class?)
}

/// A new instance. Running out of memory is fatal, and the zone is ignored.
/// @header objc-internal.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootAllocWithZone(class: Option<Class>, _zone: *mut c_void) -> Option<Object> {
    creation::root_alloc_with_zone(class?)
}

/// Returns the object.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_rootInit(object: Option<Object>) -> Option<Object> {
    object
}

/// Destructs an object and frees it.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _objc_rootDealloc(object: Option<Object>) {
    if let Some(object) = object {
        // SAFETY: the caller gives the object up.
        unsafe { instance::dispose(object) }
    }
}

/// An object's address.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_rootHash(object: Option<Object>) -> usize {
    object.map_or(0, Object::address)
}

/// Whether an object's retain count is exactly one.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_isUniquelyReferenced(object: Option<Object>) -> bool {
    object.is_some_and(count::is_unique)
}

/// From now on the last release of an instance of this class or a subclass sends `-_objc_initiateDealloc`, which must
/// see to it that `-dealloc` is sent.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _class_setCustomDeallocInitiation(class: Option<Class>) {
    if let Some(class) = class.map(Class::realize) {
        let family = |runtime| tree::family(class, runtime).filter(|member| !member.is_meta());
        family(&Runtime::lock()).for_each(|member| member.set_flags(Flags::CUSTOM_DEALLOC_INITIATION));
    }
}
