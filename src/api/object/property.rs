//! The accessors that compilers call for synthesized properties.

use std::ffi::{c_schar, c_void};

use crate::core::dispatch::Sel;
use crate::core::object::handshake::{self, ReturnAddress, with_return_address};
use crate::core::object::property::{self, Slot, Storage};
use crate::core::object::{Object, instance};
use crate::sys::Bool;

/// The object at `offset` in `owner`. An atomic get retains and autoreleases it.
/// @header objc-abi.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_getProperty(
    owner: Option<Object>,
    selector: Option<Sel>,
    offset: isize,
    atomic: Bool,
) -> Option<Object> {
    with_return_address!(4, get)
}

unsafe extern "C-unwind" fn get(
    owner: Option<Object>,
    _: Option<Sel>,
    offset: isize,
    atomic: Bool,
    to: ReturnAddress,
) -> Option<Object> {
    if offset == 0 {
        return Some(owner?.class().into());
    }
    // SAFETY: the compiler passes the offset of an ivar that holds an object.
    let slot = unsafe { Slot::at(owner?, offset) };
    // SAFETY: the value has just been retained.
    if atomic == 0 { slot.get() } else { slot.get_retained().map(|value| unsafe { handshake::give(value, to) }) }
}

/// # Safety
/// `offset` is that of an ivar that holds an object, or of the isa.
#[inline(always)]
unsafe fn set(owner: Option<Object>, offset: isize, value: Option<Object>, storage: Storage, is_atomic: bool) {
    // SAFETY: the caller's promise.
    unsafe {
        match owner {
            Some(owner) if offset != 0 => Slot::at(owner, offset).set(value, storage, is_atomic),
            Some(owner) => _ = instance::set_class(owner, value.map_or(std::ptr::null_mut(), Object::as_ptr)),
            None => {}
        }
    }
}

/// Stores `value` at `offset` in `owner`: retained if `copy` is 0, a mutable copy if it is 2, and otherwise a copy.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty(
    owner: Option<Object>,
    _selector: Option<Sel>,
    offset: isize,
    value: Option<Object>,
    atomic: Bool,
    copy: c_schar,
) {
    let storage = match copy {
        0 => Storage::Retain,
        2 => Storage::MutableCopy,
        _ => Storage::Copy,
    };
    // SAFETY: the caller's promise.
    unsafe { set(owner, offset, value, storage, atomic != 0) }
}

/// The setter of an atomic, retaining property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_atomic(
    owner: Option<Object>,
    _selector: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller's promise.
    unsafe { set(owner, offset, value, Storage::Retain, true) }
}

/// The setter of a nonatomic, retaining property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_nonatomic(
    owner: Option<Object>,
    _selector: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller's promise.
    unsafe { set(owner, offset, value, Storage::Retain, false) }
}

/// The setter of an atomic, copying property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_atomic_copy(
    owner: Option<Object>,
    _selector: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller's promise.
    unsafe { set(owner, offset, value, Storage::Copy, true) }
}

/// The setter of a nonatomic, copying property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_nonatomic_copy(
    owner: Option<Object>,
    _selector: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller's promise.
    unsafe { set(owner, offset, value, Storage::Copy, false) }
}

/// # Safety
/// Both pointers are null or valid for `size` bytes.
unsafe fn copy_struct(to: *mut c_void, from: *const c_void, size: isize, atomic: Bool, shared: [*const c_void; 2]) {
    if to.is_null() || from.is_null() || size <= 0 {
        return;
    }
    // SAFETY: the caller's promise.
    let copy = || unsafe { to.cast::<u8>().copy_from(from.cast(), size as usize) };
    if atomic == 0 { copy() } else { property::with_structs_locked(shared[0].addr(), shared[1].addr(), copy) }
}

/// Copies a struct to or from a property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_copyStruct(
    destination: *mut c_void,
    source: *const c_void,
    size: isize,
    atomic: Bool,
    _has_strong: Bool,
) {
    // SAFETY: the caller's promise.
    unsafe { copy_struct(destination, source, size, atomic, [destination, source]) }
}

/// The GNU runtimes' name for `objc_copyStruct`.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_copyPropertyStruct(
    destination: *mut c_void,
    source: *const c_void,
    size: isize,
    atomic: Bool,
    _has_strong: Bool,
) {
    // SAFETY: the caller's promise.
    unsafe { copy_struct(destination, source, size, atomic, [destination, source]) }
}

/// Copies a struct out of a property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_getPropertyStruct(
    destination: *mut c_void,
    source: *const c_void,
    size: isize,
    atomic: Bool,
    _has_strong: Bool,
) {
    // SAFETY: the caller's promise.
    unsafe { copy_struct(destination, source, size, atomic, [source, source]) }
}

/// Copies a struct into a property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_setPropertyStruct(
    destination: *mut c_void,
    source: *const c_void,
    size: isize,
    atomic: Bool,
    _has_strong: Bool,
) {
    // SAFETY: the caller's promise.
    unsafe { copy_struct(destination, source, size, atomic, [destination, destination]) }
}

/// # Safety
/// `copy` is null or may be called with these pointers.
unsafe fn copy_cpp_value(
    to: *mut c_void,
    from: *const c_void,
    copy: Option<unsafe extern "C-unwind" fn(*mut c_void, *const c_void)>,
    shared: [*const c_void; 2],
) {
    if let Some(copy) = copy {
        // SAFETY: the caller's promise.
        property::with_cpp_values_locked(shared[0].addr(), shared[1].addr(), || unsafe { copy(to, from) });
    }
}

/// Calls `copy` to copy a C++ value to or from an atomic property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_copyCppObjectAtomic(
    destination: *mut c_void,
    source: *const c_void,
    copy: Option<unsafe extern "C-unwind" fn(*mut c_void, *const c_void)>,
) {
    // SAFETY: the caller's promise.
    unsafe { copy_cpp_value(destination, source, copy, [destination, source]) }
}

/// Calls `copy` to copy a C++ value out of an atomic property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_getCppObjectAtomic(
    destination: *mut c_void,
    source: *const c_void,
    copy: Option<unsafe extern "C-unwind" fn(*mut c_void, *const c_void)>,
) {
    // SAFETY: the caller's promise.
    unsafe { copy_cpp_value(destination, source, copy, [source, source]) }
}

/// Calls `copy` to copy a C++ value into an atomic property.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setCppObjectAtomic(
    destination: *mut c_void,
    source: *const c_void,
    copy: Option<unsafe extern "C-unwind" fn(*mut c_void, *const c_void)>,
) {
    // SAFETY: the caller's promise.
    unsafe { copy_cpp_value(destination, source, copy, [destination, destination]) }
}
