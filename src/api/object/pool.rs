//! Autorelease pools.

use std::ffi::c_void;

use crate::core::object::pool;
use crate::sys::log::Text;

/// Begins an autorelease pool on this thread, and returns its token.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_autoreleasePoolPush() -> *mut c_void {
    pool::push()
}

/// Ends a pool and any begun after it, releasing their objects. Ending one twice is fatal.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_autoreleasePoolPop(token: *mut c_void) {
    // SAFETY: the caller has done with the pool.
    unsafe { pool::pop(token) }
}

/// The older name of `objc_autoreleasePoolPush`.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_autoreleasePoolPush() -> *mut c_void {
    pool::push()
}

/// The older name of `objc_autoreleasePoolPop`.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _objc_autoreleasePoolPop(token: *mut c_void) {
    // SAFETY: the caller has done with the pool.
    unsafe { pool::pop(token) }
}

/// Lists this thread's pools and their objects on standard error.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_autoreleasePoolPrint() {
    inform!("{} releases pending.", pool::entries().flatten().count());
    for entry in pool::entries() {
        match entry {
            Some(object) => inform!("  {object:p}  {}", Text(object.class().name())),
            None => inform!("POOL"),
        }
    }
}
