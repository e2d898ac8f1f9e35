//! Typed selectors. Types describe a selector; they never decide which method answers to it.

use std::ffi::{c_char, c_uint};
use std::ptr;

use crate::core::dispatch::{Name, Sel, selector};
use crate::sys::memory::c_str;
use crate::sys::{Bool, results};

/// The selector with this name and these types, which may be NULL. Both strings are copied.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_registerTypedName(name: *const c_char, types: *const c_char) -> Option<Sel> {
    // SAFETY: the API's contract.
    unsafe { Some(selector::register_typed(Name::intern(c_str(name)?), c_str(types))) }
}

/// A selector's types, or NULL if it has none.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn sel_getTypeEncoding(selector: Option<Sel>) -> *const c_char {
    selector.map_or(ptr::null(), Sel::types_ptr)
}

/// The typed selector of this name, or NULL if the name has no types or conflicting ones.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_getTypedSelector(name: *const c_char) -> Option<Sel> {
    // SAFETY: the API's contract.
    let (_, variants) = selector::typed_variants(unsafe { c_str(name) }?)?;
    let types = variants.first()?.types()?;
    variants
        .iter()
        .all(|other| other.types().is_some_and(|other| crate::encoding::same_signature(types, other)))
        .then(|| variants[0])
}

/// Every selector of this name, an untyped one last, then NULL; or NULL for an unknown name. The caller frees it.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_copyTypedSelectorList(name: *const c_char, count: *mut c_uint) -> *mut Option<Sel> {
    // SAFETY: the API's contract.
    unsafe {
        let variants = c_str(name).and_then(selector::typed_variants);
        results::handles(
            variants.map(|(name, typed)| typed.into_iter().chain(name.settled_selector()).collect()),
            count,
        )
    }
}

/// Some selector of this name, typed if there is one, or NULL if no code has used the name.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_get_any_uid(name: *const c_char) -> Option<Sel> {
    // SAFETY: the API's contract.
    let (name, typed) = selector::typed_variants(unsafe { c_str(name) }?)?;
    Some(typed.last().copied().unwrap_or_else(|| name.selector()))
}

/// The same as `sel_isMapped`.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn sel_is_mapped(selector: Option<Sel>) -> Bool {
    selector.is_some_and(|selector| selector::is_registered(selector.as_ptr().addr())).into()
}
