//! The strong references of automatic reference counting.

use crate::core::object::handshake::{self, ReturnAddress, with_return_address};
use crate::core::object::{self, Object};

/// `[object retain]`.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retain(object: Option<Object>) -> Option<Object> {
    object.map(object::retain)
}

/// `[object release]`.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_release(object: Option<Object>) {
    if let Some(object) = object {
        // SAFETY: the caller gives up a reference.
        unsafe { object::release(object) };
    }
}

/// `[object autorelease]`.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_autorelease(object: Option<Object>) -> Option<Object> {
    // SAFETY: the caller gives up a reference.
    object.map(|object| unsafe { object::autorelease(object) })
}

/// `[[object retain] autorelease]`.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retainAutorelease(object: Option<Object>) -> Option<Object> {
    // SAFETY: the reference is new.
    object.map(|object| unsafe { object::autorelease(object::retain(object)) })
}

/// The older name of `objc_retainAutorelease`.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retain_autorelease(object: Option<Object>) -> Option<Object> {
    objc_retainAutorelease(object)
}

/// Retains `value`, stores it in a strong variable, and releases what was there.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_storeStrong(location: *mut Option<Object>, value: Option<Object>) {
    // SAFETY: `location` is null or a strong variable.
    if let Some(slot) = unsafe { location.cast::<object::property::Slot>().as_ref() } {
        // SAFETY: a strong variable owns its value.
        unsafe { slot.set(value, object::property::Storage::Retain, false) };
    }
}

/// Autoreleases a function's result, unless its caller takes the reference over.
/// @header objc-arc.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_autoreleaseReturnValue(object: Option<Object>) -> Option<Object> {
    with_return_address!(1, give)
}

/// Retains and autoreleases a function's result, unless its caller is about to claim it.
/// @header objc-arc.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retainAutoreleaseReturnValue(object: Option<Object>) -> Option<Object> {
    with_return_address!(1, lend)
}

/// Retains the result of the call just made, or takes over the reference that it was returned with.
/// @header objc-arc.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retainAutoreleasedReturnValue(object: Option<Object>) -> Option<Object> {
    with_return_address!(1, claim)
}

/// `objc_retainAutoreleasedReturnValue`, for a caller that has no marker instruction.
/// @header objc-arc.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_claimAutoreleasedReturnValue(object: Option<Object>) -> Option<Object> {
    with_return_address!(1, claim)
}

/// Releases the reference that the call just made returned, if it can be taken over.
/// @header objc-arc.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_unsafeClaimAutoreleasedReturnValue(object: Option<Object>) -> Option<Object> {
    with_return_address!(1, discard)
}

unsafe extern "C-unwind" fn give(object: Option<Object>, to: ReturnAddress) -> Option<Object> {
    // SAFETY: the caller gives up a reference.
    object.map(|object| unsafe { handshake::give(object, to) })
}

extern "C-unwind" fn lend(object: Option<Object>, to: ReturnAddress) -> Option<Object> {
    object.map(|object| handshake::lend(object, to))
}

extern "C-unwind" fn claim(object: Option<Object>, from: ReturnAddress) -> Option<Object> {
    object.map(|object| if handshake::claim(object, from) { object } else { object::retain(object) })
}

extern "C-unwind" fn discard(object: Option<Object>, from: ReturnAddress) -> Option<Object> {
    if let Some(object) = object.filter(|&object| handshake::claim(object, from)) {
        // SAFETY: the claim gave a reference.
        unsafe { object::release(object) };
    }
    object
}
