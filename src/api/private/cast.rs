//! Casts from before `__bridge`. They do nothing: ARC acts on how a caller declares them.

use std::ffi::c_void;

/// Returns its argument.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_retainedObject(pointer: *const c_void) -> *const c_void {
    pointer
}

/// Returns its argument.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_unretainedObject(pointer: *const c_void) -> *const c_void {
    pointer
}

/// Returns its argument.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_unretainedPointer(pointer: *const c_void) -> *const c_void {
    pointer
}
