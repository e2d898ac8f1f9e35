//! An object's class.

use std::ffi::{c_char, c_void};

use crate::compat::caller;
use crate::core::class::{Class, Conventions, Flags, Shape};
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::core::object::{Object, instance};
use crate::sys::Bool;

/// An object's class, or Nil for nil.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn object_getClass(object: Option<Object>) -> Option<Class> {
    object?.class_if_any()
}

/// Changes an object's class and returns the old one. The object keeps its retain count and its associations.
/// A class of Apple's ABI gets `+initialize` first.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_setClass(object: Option<Object>, class: Option<Class>) -> Option<Class> {
    #[inline(never)]
    unsafe fn in_general(object: Object, class: Option<Class>) -> *mut c_void {
        if let Some(class) = class.filter(|class| class.as_ptr().is_aligned()).map(Class::realize)
            && !is_ready(class.shape())
        {
            class.ensure_initialized();
        }
        // SAFETY: the caller's promise.
        unsafe { instance::set_class(object, bits(class)) }
    }
    fn is_ready(new: Shape) -> bool {
        new.flags.contains(Flags::INITIALIZED) || new.follows(Conventions::ADOPTS_WITHOUT_INITIALIZE)
    }
    /// The core takes the new class as bits, since Foundation passes one that is no class.
    fn bits(class: Option<Class>) -> *mut c_void {
        class.map_or(std::ptr::null_mut(), |class| class.as_ptr().cast())
    }
    #[inline(never)]
    unsafe fn with_care(object: Object, class: Option<Class>) -> *mut c_void {
        // SAFETY: the caller's promise.
        unsafe { quickly::<false>(object, class) }
    }
    #[inline(always)]
    unsafe fn quickly<const IS_BARE: bool>(object: Object, class: Option<Class>) -> *mut c_void {
        // SAFETY: the caller's promise.
        unsafe {
            instance::set_class_quickly::<IS_BARE>(object, bits(class), is_ready)
                .unwrap_or_else(|| in_general(object, class))
        }
    }
    let object = object?;
    // SAFETY: the caller's promise, and both types are pointers.
    unsafe {
        let old =
            if instance::has_nothing_to_keep() { quickly::<true>(object, class) } else { with_care(object, class) };
        std::mem::transmute::<*mut c_void, Option<Class>>(old)
    }
}

/// The name of an object's class, or "nil".
/// @header objc.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getClassName(object: Option<Object>) -> *const c_char {
    with_return_address!(1, class_name)
}

extern "C-unwind" fn class_name(object: Option<Object>, caller: ReturnAddress) -> *const c_char {
    let nil = || if caller::expects_drop_in(caller) { c"Nil" } else { c"nil" }.as_ptr();
    object.and_then(Object::class_if_any).map_or_else(nil, Class::readable_name)
}

/// Whether an object is a class or a metaclass.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_isClass(object: Option<Object>) -> Bool {
    object.and_then(Object::class_if_any).is_some_and(Class::is_meta).into()
}

/// The extra bytes that an object was allocated with.
/// @header objc.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getIndexedIvars(object: Option<Object>) -> *mut c_void {
    with_return_address!(1, indexed_ivars)
}

extern "C-unwind" fn indexed_ivars(object: Option<Object>, caller: ReturnAddress) -> *mut c_void {
    let Some(object) = object.filter(|object| !object.is_tagged()) else { return std::ptr::null_mut() };
    let shape = object.class().realize().shape();
    let aligned = instance::indexed_ivars(object, shape);
    // The drop-in leaves no padding before them.
    let exact = object.as_ptr().wrapping_byte_add(shape.reported_size().max(size_of::<Class>()));
    if exact != aligned && caller::expects_drop_in(caller) { exact } else { aligned }
}
