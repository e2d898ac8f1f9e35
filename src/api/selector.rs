//! Selectors.

use std::ffi::c_char;

use crate::core::dispatch::{Sel, selector};
use crate::sys::Bool;
use crate::sys::memory::c_str;

/// The selector's name: one lasting pointer for each name. A `SEL` is not itself a string.
/// @header objc.h
#[unsafe(no_mangle)]
pub extern "C" fn sel_getName(selector: Option<Sel>) -> *const c_char {
    selector.map_or(c"<null selector>".as_ptr(), |selector| selector.name().key())
}

/// The one untyped selector of this name. The name is copied.
/// @header objc.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_registerName(name: *const c_char) -> Option<Sel> {
    // SAFETY: the API's contract.
    unsafe { c_str(name) }.map(Sel::register)
}

/// The same as `sel_registerName`.
/// @header objc.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_getUid(name: *const c_char) -> Option<Sel> {
    // SAFETY: the API's contract.
    unsafe { c_str(name) }.map(Sel::register)
}

/// Whether two selectors have the same name, whatever their types.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn sel_isEqual(first: Option<Sel>, second: Option<Sel>) -> Bool {
    first.zip(second).map_or(first == second, |(first, second)| first.has_name_of(second)).into()
}

/// Whether this is a selector that the runtime knows. Any pointer may be passed.
/// @header objc.h
#[unsafe(no_mangle)]
pub extern "C" fn sel_isMapped(selector: Option<Sel>) -> Bool {
    selector.is_some_and(|selector| selector::is_registered(selector.as_ptr().addr())).into()
}
