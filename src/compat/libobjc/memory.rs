//! GCC's wrappers of `malloc`, which end the process where it would return null.

use std::ffi::c_void;

fn checked(block: *mut c_void) -> *mut c_void {
    if block.is_null() { fatal!("out of memory") } else { block }
}

/// Allocates memory that `objc_free` or `free` releases. Never returns NULL.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_malloc(size: usize) -> *mut c_void {
    // SAFETY: any size may be asked for.
    checked(unsafe { libc::malloc(size.max(1)) })
}

/// The same as `objc_malloc`: there is no collector to tell that the memory holds no pointers.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_atomic_malloc(size: usize) -> *mut c_void {
    objc_malloc(size)
}

/// Allocates zeroed memory for `count` elements. Never returns NULL.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_calloc(count: usize, size: usize) -> *mut c_void {
    // SAFETY: any size may be asked for.
    checked(unsafe { libc::calloc(count, size) })
}

/// Resizes a block, moving it if need be. Never returns NULL.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_realloc(block: *mut c_void, size: usize) -> *mut c_void {
    // SAFETY: the caller gives null or a block from `malloc`.
    checked(unsafe { libc::realloc(block, size.max(1)) })
}

/// Releases a block.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_free(block: *mut c_void) {
    // SAFETY: the caller gives null or a block from `malloc`.
    unsafe { libc::free(block) }
}
