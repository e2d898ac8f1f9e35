//! Typed selectors, under GNUstep's names.

use std::ffi::{c_char, c_uint};

use crate::core::class::Method;
use crate::core::dispatch::{Name, Sel, selector};
use crate::sys::memory::c_str;

/// # Safety
/// `name` is null or a string, and `buffer` is null or has room for `capacity` items.
unsafe fn list_variants<T>(name: *const c_char, buffer: *mut T, capacity: c_uint, item: fn(Sel) -> T) -> c_uint {
    // SAFETY: the caller's promise.
    let Some((_, variants)) = unsafe { c_str(name) }.and_then(selector::typed_variants) else { return 0 };
    let room = if buffer.is_null() { 0 } else { capacity as usize };
    for (index, &variant) in variants.iter().take(room).enumerate() {
        // SAFETY: as above.
        unsafe { buffer.add(index).write(item(variant)) };
    }
    variants.len() as c_uint
}

/// The one selector with this name and these types. Both are copied.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_registerTypedName_np(name: *const c_char, types: *const c_char) -> Option<Sel> {
    // SAFETY: the API's contract.
    let (name, types) = unsafe { (c_str(name)?, c_str(types)) };
    Some(selector::register_typed(Name::intern(name), types))
}

/// The selector's type encoding, or null if it has none.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn sel_getType_np(selector: Option<Sel>) -> *const c_char {
    selector.map_or(std::ptr::null(), Sel::types_ptr)
}

/// Stores up to `capacity` of the encodings that this name is used with, and returns how many there are in all.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_copyTypes_np(name: *const c_char, types: *mut *const c_char, capacity: c_uint) -> c_uint {
    // SAFETY: the API's contract.
    unsafe { list_variants(name, types, capacity, Sel::types_ptr) }
}

/// Stores up to `capacity` of this name's typed selectors, and returns how many there are in all.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_copyTypedSelectors_np(
    name: *const c_char,
    selectors: *mut Option<Sel>,
    capacity: c_uint,
) -> c_uint {
    // SAFETY: the API's contract.
    unsafe { list_variants(name, selectors, capacity, Some) }
}

/// A selector with the method's name and types.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_getTypedSelector_np(method: Option<Method>) -> Option<Sel> {
    method.map(|method| selector::register_typed(method.name(), method.types()))
}

/// The old name of `method_getNumberOfArguments`.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_get_number_of_arguments(method: Option<Method>) -> c_uint {
    method.map_or(0, |method| method.signature().skip(1).count() as c_uint)
}
