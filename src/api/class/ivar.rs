//! Instance variables.

use std::ffi::{c_char, c_uint};
use std::ptr;

use super::locked;
use crate::compat::caller;
use crate::core::class::ivar::Strength;
use crate::core::class::{Class, Flags, InstanceLayout, Ivar};
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::sys::memory::c_str;
use crate::sys::{Bool, results};

/// The ivar of this name, inherited or not.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_getInstanceVariable(class: Option<Class>, name: *const c_char) -> Option<Ivar> {
    // SAFETY: the API's contract.
    let name = unsafe { c_str(name) }?;
    class?.ivar_named(name)
}

/// `class_getInstanceVariable` of the metaclass, which has only its root class's ivars.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_getClassVariable(class: Option<Class>, name: *const c_char) -> Option<Ivar> {
    // SAFETY: the API's contract.
    unsafe { class_getInstanceVariable(class.map(Class::metaclass), name) }
}

/// The class's own ivars. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_copyIvarList(class: Option<Class>, count: *mut c_uint) -> *mut Option<Ivar> {
    // SAFETY: the API's contract.
    unsafe {
        locked(class, |class, runtime| results::list(class.ivars(runtime), count).cast())
            .unwrap_or_else(|| results::handles(None, count))
    }
}

/// Adds an ivar to a class that is allocated and not yet registered. Its alignment is 2 to the power given.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_addIvar(
    class: Option<Class>,
    name: *const c_char,
    size: usize,
    log2_alignment: u8,
    types: *const c_char,
) -> Bool {
    with_return_address!(5, add)
}

unsafe extern "C" fn add(
    class: Option<Class>,
    name: *const c_char,
    size: usize,
    log2_alignment: u8,
    types: *const c_char,
    caller: ReturnAddress,
) -> Bool {
    // SAFETY: the API's contract.
    let (name, types) = unsafe { (c_str(name).filter(|name| !name.is_empty()), c_str(types)) };
    let Some(alignment) = 1u32.checked_shl(log2_alignment.into()) else { return 0 };
    let is_known = |name| locked(class, |class, runtime| class.find_ivar(name, runtime)).flatten().is_some();
    if (size == 0 || types.is_none() || name.is_none_or(is_known)) && caller::expects_drop_in(caller) {
        return 0;
    }
    let (types, layout) = (types.unwrap_or_default(), InstanceLayout { size, alignment: alignment as usize });
    (locked(class, |class, runtime| class.add_ivar(name, types, layout, runtime)) == Some(true)).into()
}

/// The ivar's name.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn ivar_getName(ivar: Option<Ivar>) -> *const c_char {
    ivar.map_or(ptr::null(), |ivar| ivar.record().name)
}

/// The encoding of the ivar's type.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn ivar_getTypeEncoding(ivar: Option<Ivar>) -> *const c_char {
    ivar.map_or(ptr::null(), |ivar| ivar.record().types)
}

/// How many bytes into an instance the ivar is.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn ivar_getOffset(ivar: Option<Ivar>) -> isize {
    ivar.map_or(0, Ivar::offset)
}

fn layout(class: Option<Class>, strength: Strength) -> *const u8 {
    locked(class, |class, runtime| class.ivar_layout(strength, runtime)).unwrap_or_default()
}

unsafe fn set_layout(class: Option<Class>, strength: Strength, kind: &str, layout: *const u8, caller: ReturnAddress) {
    if caller::expects_drop_in(caller) {
        return;
    }
    // SAFETY: the API's contract.
    let layout = unsafe { c_str(layout.cast()) };
    locked(class, |class, runtime| {
        if class.flags().contains(Flags::CONSTRUCTING) {
            class.set_ivar_layout(strength, layout, runtime);
        } else {
            inform!("*** Can't set {kind} layout for already-registered class '{class}'");
        }
    });
}

/// Which words of the class's own ivars are strong: each byte is a number to skip, then in its low half a number to count.
/// @header runtime.h
/// @type return: robjc_ivar_layout
#[unsafe(no_mangle)]
pub extern "C" fn class_getIvarLayout(class: Option<Class>) -> *const u8 {
    layout(class, Strength::Strong)
}

/// Which words of the class's own ivars are weak.
/// @header runtime.h
/// @type return: robjc_ivar_layout
#[unsafe(no_mangle)]
pub extern "C" fn class_getWeakIvarLayout(class: Option<Class>) -> *const u8 {
    layout(class, Strength::Weak)
}

/// Sets what `class_getIvarLayout` gives, for a class that is not yet registered. The layout is copied.
/// @header runtime.h
/// @type layout: robjc_ivar_layout
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_setIvarLayout(class: Option<Class>, layout: *const u8) {
    with_return_address!(2, set_strong_layout)
}

unsafe extern "C" fn set_strong_layout(class: Option<Class>, layout: *const u8, caller: ReturnAddress) {
    // SAFETY: the API's contract.
    unsafe { set_layout(class, Strength::Strong, "ivar", layout, caller) }
}

/// Sets what `class_getWeakIvarLayout` gives, for a class that is not yet registered. The layout is copied.
/// @header runtime.h
/// @type layout: robjc_ivar_layout
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_setWeakIvarLayout(class: Option<Class>, layout: *const u8) {
    with_return_address!(2, set_weak_layout)
}

unsafe extern "C" fn set_weak_layout(class: Option<Class>, layout: *const u8, caller: ReturnAddress) {
    // SAFETY: the API's contract.
    unsafe { set_layout(class, Strength::Weak, "weak ivar", layout, caller) }
}
