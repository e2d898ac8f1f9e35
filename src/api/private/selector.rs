//! Questions about selectors.

use std::ffi::c_char;
use std::ptr;

use crate::core::class::Protocol;
use crate::core::dispatch::Sel;
use crate::core::dispatch::selector;
use crate::core::runtime::Runtime;
use crate::sys::Bool;
use crate::sys::memory::c_str;

/// The selector of this name if the runtime knows it already, or null. It never registers one.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_lookUpByName(name: *const c_char) -> Option<Sel> {
    // SAFETY: the API's contract.
    selector::typed_variants(unsafe { c_str(name) }?).map(|(name, _)| name.selector())
}

/// The types of a method that the protocol declares or inherits, with class names and block signatures. GCC's ABI and
/// GNUstep's 1.x have only the plain types. Null if there is no such method, or it was added at run time.
/// @header gnustep-public.h
#[unsafe(no_mangle)]
pub extern "C" fn _protocol_getMethodTypeEncoding(
    protocol: Option<Protocol>,
    selector: Option<Sel>,
    required: Bool,
    instance: Bool,
) -> *const c_char {
    let (Some(protocol), Some(selector)) = (protocol, selector) else { return ptr::null() };
    protocol
        .search(&mut Runtime::lock(), |contents| contents.section(required != 0, instance != 0).method(selector))
        .map_or(ptr::null(), |declaration| declaration.extended_types)
}
