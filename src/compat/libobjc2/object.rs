//! Methods of one object, and objects that inherit from one.

use std::ffi::c_char;

use crate::compat::libobjc2::prototype;
use crate::core::class::method;
use crate::core::dispatch::{Imp, Sel};
use crate::core::object::Object;
use crate::sys::Bool;
use crate::sys::memory::c_str;

/// `class_addMethod` for this object and its clones alone.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_addMethod_np(
    object: Option<Object>,
    selector: Option<Sel>,
    imp: Option<Imp>,
    types: *const c_char,
) -> Bool {
    let Some((selector, class)) = selector.zip(object.and_then(prototype::own_class)) else { return 0 };
    // SAFETY: the API's contract.
    method::add(class, selector.name(), imp, unsafe { c_str(types) }).into()
}

/// `class_replaceMethod` for this object and its clones alone.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_replaceMethod_np(
    object: Option<Object>,
    selector: Option<Sel>,
    imp: Option<Imp>,
    types: *const c_char,
) -> Option<Imp> {
    let name = selector?.name();
    // SAFETY: the API's contract.
    method::replace(prototype::own_class(object?)?, name, imp, unsafe { c_str(types) })
}

/// A new object with zeroed ivars that inherits this one's methods, later ones too, and retains it.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_clone_np(object: Option<Object>) -> Option<Object> {
    prototype::clone(object?)
}

/// The object that this one is a clone of, or nil.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn object_getPrototype_np(object: Option<Object>) -> Option<Object> {
    prototype::of(object?)
}
