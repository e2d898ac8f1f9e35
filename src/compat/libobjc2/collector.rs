//! The garbage collector's interface. There is no collector, so barriers are plain accesses and requests do nothing.

use std::ffi::{c_int, c_ulong, c_void};
use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::SeqCst;

use crate::core::class::Class;
use crate::core::object::{Object, instance};
use crate::sys::Bool;

/// # Safety
/// `place` is null or writable.
unsafe fn assign(value: Option<Object>, place: *mut Option<Object>) -> Option<Object> {
    if !place.is_null() {
        // SAFETY: the caller's promise.
        unsafe { place.write(value) };
    }
    value
}

/// # Safety
/// As for [`assign`].
unsafe fn swap(expected: Option<Object>, new: Option<Object>, place: *mut Option<Object>) -> Bool {
    let [expected, new] = [expected, new].map(|object| object.map_or(ptr::null_mut(), Object::as_ptr));
    // SAFETY: the caller's promise.
    let place = unsafe { place.cast::<AtomicPtr<_>>().as_ref() };
    place.is_some_and(|place| place.compare_exchange(expected, new, SeqCst, SeqCst).is_ok()).into()
}

/// Always NO.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_collectingEnabled() -> Bool {
    0
}

/// Always NO.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_collecting_enabled() -> Bool {
    0
}

/// Always NO.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_is_finalized(_object: *mut c_void) -> Bool {
    0
}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_collect(_options: c_ulong) {}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_clear_stack(_options: c_ulong) {}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_set_collection_threshold(_bytes: usize) {}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_set_collection_ratio(_ratio: usize) {}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_startCollectorThread() {}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerThreadWithCollector() {}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_unregisterThreadWithCollector() {}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_assertRegisteredThreadWithCollector() {}

/// Does nothing.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_finalizeOnMainThread(_class: Option<Class>) {}

/// The same as `class_createInstance`.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_allocate_object(class: Option<Class>, extra_bytes: c_int) -> Option<Object> {
    instance::create(class?.realize(), extra_bytes.try_into().ok()?)
}

/// Stores the value, without retaining it, and returns it.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_assign_strongCast(value: Option<Object>, place: *mut Option<Object>) -> Option<Object> {
    // SAFETY: the API's contract.
    unsafe { assign(value, place) }
}

/// Stores the value, without retaining it, and returns it.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_assign_global(value: Option<Object>, place: *mut Option<Object>) -> Option<Object> {
    // SAFETY: the API's contract.
    unsafe { assign(value, place) }
}

/// Stores the value, without retaining it, and returns it.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_assign_weak(value: Option<Object>, place: *mut Option<Object>) -> Option<Object> {
    // SAFETY: the API's contract.
    unsafe { assign(value, place) }
}

/// Stores the value this far into the owner, without retaining it, and returns it.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_assign_ivar(
    value: Option<Object>,
    owner: Option<Object>,
    offset: isize,
) -> Option<Object> {
    // SAFETY: the API's contract.
    unsafe { assign(value, owner?.as_ptr().byte_offset(offset).cast()) }
}

/// Reads the variable.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_read_weak(place: *mut Option<Object>) -> Option<Object> {
    // SAFETY: the API's contract.
    *unsafe { place.as_ref() }?
}

/// The same as `memmove`.
/// @header objc-auto.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_memmove_collectable(to: *mut c_void, from: *const c_void, size: usize) -> *mut c_void {
    // SAFETY: the API's contract.
    if to.is_null() || from.is_null() { to } else { unsafe { libc::memmove(to, from, size) } }
}

/// Atomically stores `replacement` if the variable holds `expected`, and says whether it did.
/// @header objc-auto.h
/// @type place: volatile id *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_atomicCompareAndSwapPtr(
    expected: Option<Object>,
    replacement: Option<Object>,
    place: *mut Option<Object>,
) -> Bool {
    // SAFETY: the API's contract.
    unsafe { swap(expected, replacement, place) }
}

/// Atomically stores `replacement` if the variable holds `expected`, and says whether it did.
/// @header objc-auto.h
/// @type place: volatile id *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_atomicCompareAndSwapPtrBarrier(
    expected: Option<Object>,
    replacement: Option<Object>,
    place: *mut Option<Object>,
) -> Bool {
    // SAFETY: the API's contract.
    unsafe { swap(expected, replacement, place) }
}

/// Atomically stores `replacement` if the variable holds `expected`, and says whether it did.
/// @header objc-auto.h
/// @type place: volatile id *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_atomicCompareAndSwapGlobal(
    expected: Option<Object>,
    replacement: Option<Object>,
    place: *mut Option<Object>,
) -> Bool {
    // SAFETY: the API's contract.
    unsafe { swap(expected, replacement, place) }
}

/// Atomically stores `replacement` if the variable holds `expected`, and says whether it did.
/// @header objc-auto.h
/// @type place: volatile id *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_atomicCompareAndSwapGlobalBarrier(
    expected: Option<Object>,
    replacement: Option<Object>,
    place: *mut Option<Object>,
) -> Bool {
    // SAFETY: the API's contract.
    unsafe { swap(expected, replacement, place) }
}

/// Atomically stores `replacement` if the variable holds `expected`, and says whether it did.
/// @header objc-auto.h
/// @type place: volatile id *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_atomicCompareAndSwapInstanceVariable(
    expected: Option<Object>,
    replacement: Option<Object>,
    place: *mut Option<Object>,
) -> Bool {
    // SAFETY: the API's contract.
    unsafe { swap(expected, replacement, place) }
}

/// Atomically stores `replacement` if the variable holds `expected`, and says whether it did.
/// @header objc-auto.h
/// @type place: volatile id *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_atomicCompareAndSwapInstanceVariableBarrier(
    expected: Option<Object>,
    replacement: Option<Object>,
    place: *mut Option<Object>,
) -> Bool {
    // SAFETY: the API's contract.
    unsafe { swap(expected, replacement, place) }
}
