//! An object's ivars.

use std::ffi::{c_char, c_int, c_void};

use crate::compat::caller;
use crate::core::class::ivar::Ownership;
use crate::core::class::{Class, Ivar};
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::core::object::{Object, ivar};
use crate::sys::memory::c_str;

/// The object in an ivar. A weak one's is retained and autoreleased.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_getIvar(object: Option<Object>, ivar: Option<Ivar>) -> Option<Object> {
    // SAFETY: the caller's promise that the object has the ivar.
    unsafe { ivar::get(object.filter(|object| !object.is_tagged())?, ivar?) }
}

/// # Safety
/// The object has the ivar.
unsafe fn set(object: Option<Object>, ivar: Option<Ivar>, value: Option<Object>, default: Ownership) {
    if let Some((object, ivar)) = object.filter(|object| !object.is_tagged()).zip(ivar) {
        // SAFETY: the caller's promise.
        unsafe { ivar::set(object, ivar, value, default) }
    }
}

/// Sets an ivar as ARC would if it is strong or weak, and otherwise without retaining the value.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_setIvar(object: Option<Object>, ivar: Option<Ivar>, value: Option<Object>) {
    // SAFETY: the caller's promise.
    unsafe { set(object, ivar, value, Ownership::Unretained) }
}

/// `object_setIvar`, but an ivar of a class compiled without ARC is taken to be strong.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_setIvarWithStrongDefault(
    object: Option<Object>,
    ivar: Option<Ivar>,
    value: Option<Object>,
) {
    // SAFETY: the caller's promise.
    unsafe { set(object, ivar, value, Ownership::Strong) }
}

/// # Safety
/// `name` is null or a terminated string.
unsafe fn find(object: Option<Object>, name: *const c_char) -> Option<Ivar> {
    let class = object.filter(|object| !object.is_tagged())?.class();
    // SAFETY: the caller's promise.
    class.ivar_named(unsafe { c_str(name) }?)
}

/// The place and size of an ivar that is passed by address. GCC's library passes the first word of any.
fn aggregate(object: Object, ivar: Ivar, caller: ReturnAddress) -> Option<(*mut c_void, usize)> {
    ivar::aggregate(object, ivar).filter(|_| !caller::expects_drop_in(caller))
}

/// `object_getIvar` by name; for a GNU class's structure, its address. Returns the ivar, or null if there is none.
/// @header runtime.h
/// @attribute OBJC_ARC_UNAVAILABLE
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_getInstanceVariable(
    object: Option<Object>,
    name: *const c_char,
    value: *mut *mut c_void,
) -> Option<Ivar> {
    with_return_address!(3, get_named)
}

unsafe extern "C-unwind" fn get_named(
    object: Option<Object>,
    name: *const c_char,
    value: *mut *mut c_void,
    caller: ReturnAddress,
) -> Option<Ivar> {
    // SAFETY: the caller's promises; and the ivar is the object's own.
    unsafe {
        let ivar = find(object, name);
        // The drop-in leaves the result alone when it finds nothing.
        if let Some(value) = value.as_mut().filter(|_| ivar.is_some() || !caller::expects_drop_in(caller)) {
            *value = match object.zip(ivar).and_then(|(object, ivar)| aggregate(object, ivar, caller)) {
                Some((place, _)) => place,
                None => object_getIvar(object, ivar).map_or(std::ptr::null_mut(), Object::as_ptr),
            };
        }
        ivar
    }
}

/// `object_setIvar` by name; a GNU class's structure is copied from `value`. Returns the ivar, or null.
/// @header runtime.h
/// @attribute OBJC_ARC_UNAVAILABLE
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_setInstanceVariable(
    object: Option<Object>,
    name: *const c_char,
    value: *mut c_void,
) -> Option<Ivar> {
    with_return_address!(3, set_named)
}

unsafe extern "C-unwind" fn set_named(
    object: Option<Object>,
    name: *const c_char,
    value: *mut c_void,
    caller: ReturnAddress,
) -> Option<Ivar> {
    // SAFETY: the caller's promises; and the ivar is the object's own.
    unsafe {
        let ivar = find(object, name)?;
        match aggregate(object?, ivar, caller) {
            Some((place, size)) if value.is_null() => place.cast::<u8>().write_bytes(0, size),
            Some((place, size)) => place.copy_from(value, size),
            None => object_setIvar(object, Some(ivar), Object::from_ptr(value)),
        }
        Some(ivar)
    }
}

/// `object_setIvarWithStrongDefault` by name. Returns the ivar, or null if there is none.
/// @header runtime.h
/// @attribute OBJC_ARC_UNAVAILABLE
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_setInstanceVariableWithStrongDefault(
    object: Option<Object>,
    name: *const c_char,
    value: *mut c_void,
) -> Option<Ivar> {
    // SAFETY: the caller's promises; and the ivar is the object's own.
    unsafe { find(object, name).inspect(|&ivar| set(object, Some(ivar), Object::from_ptr(value), Ownership::Strong)) }
}

/// How an ivar holds its object: 0 if that is unknown, 1 strongly, 2 weakly, 3 unretained.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _class_getIvarMemoryManagement(_class: Option<Class>, ivar: Option<Ivar>) -> c_int {
    ivar.map_or(Ownership::Unknown, Ivar::ownership) as c_int
}
