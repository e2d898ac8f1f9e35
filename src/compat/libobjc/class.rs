//! The class functions that only GCC's library has.

use std::ffi::c_char;

use crate::compat::hooks;
use crate::core::class::Class;
use crate::sys::Bool;

/// Sets the function that `objc_getClass` asks for a class that it does not know, and returns the previous one.
/// @header runtime.h
/// @type handler: objc_get_unknown_class_handler
/// @type return: objc_get_unknown_class_handler
#[unsafe(no_mangle)]
pub extern "C" fn objc_setGetUnknownClassHandler(
    handler: Option<unsafe extern "C-unwind" fn(name: *const c_char) -> Option<Class>>,
) -> Option<unsafe extern "C-unwind" fn(name: *const c_char) -> Option<Class>> {
    hooks::UNKNOWN_CLASS_HANDLER.replace(handler)
}

/// Hides an ivar from the garbage collector. There is none, so it has no effect.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn class_ivar_set_gcinvisible(_class: Option<Class>, _name: *const c_char, _invisible: Bool) {}
