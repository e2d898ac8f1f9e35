//! Making and disposing of classes.

use std::ffi::c_char;

use super::locked;
use crate::compat::caller;
#[cfg(target_os = "linux")]
use crate::compat::drop_in_pair;
use crate::core::class::Conventions;
use crate::core::class::{Class, Flags, pair, table};
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::core::runtime::Runtime;
use crate::sys::memory::c_str;

/// A new class and its metaclass, to be given ivars and then registered. Nil if the name is taken or the superclass is
/// not registered. `extra_bytes` follow each of the two records.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_allocateClassPair(
    superclass: Option<Class>,
    name: *const c_char,
    extra_bytes: usize,
) -> Option<Class> {
    with_return_address!(3, allocate)
}

#[cfg_attr(target_os = "macos", expect(unused_variables))]
unsafe extern "C-unwind" fn allocate(
    superclass: Option<Class>,
    name: *const c_char,
    extra_bytes: usize,
    caller: ReturnAddress,
) -> Option<Class> {
    // SAFETY: the API's contract.
    let name = unsafe { c_str(name) }?;
    #[cfg(target_os = "linux")]
    if caller::expects_drop_in(caller) {
        return drop_in_pair::allocate(superclass, name, extra_bytes);
    }
    if table::look_up(name).is_some() {
        return None;
    }
    pair::allocate(superclass.map(|it| *it.realize()), name, extra_bytes, &mut Runtime::lock()).map(|class| *class)
}

/// Makes a class from `objc_allocateClassPair` known by its name.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerClassPair(class: Option<Class>) {
    with_return_address!(1, register)
}

#[cfg_attr(target_os = "macos", expect(unused_variables))]
extern "C" fn register(class: Option<Class>, caller: ReturnAddress) {
    #[cfg(target_os = "linux")]
    if caller::expects_drop_in(caller) {
        locked(class, drop_in_pair::register);
        return;
    }
    locked(class, pair::register);
}

/// Frees a class from `objc_allocateClassPair`, which must have no instances. One with subclasses is left as it is.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_disposeClassPair(class: Option<Class>) {
    with_return_address!(1, dispose)
}

unsafe extern "C-unwind" fn dispose(class: Option<Class>, caller: ReturnAddress) {
    // The drop-in keeps a class for good once it is registered.
    let is_kept = |class: &Class| !class.flags().contains(Flags::CONSTRUCTING) && caller::expects_drop_in(caller);
    if let Some(class) = class.filter(|class| !is_kept(class)) {
        // SAFETY: the API's contract.
        unsafe { pair::dispose(class.realize()) }
    }
}

/// A registered copy of a class under another name, with its own instance methods and the same metaclass.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_duplicateClass(
    original: Option<Class>,
    name: *const c_char,
    extra_bytes: usize,
) -> Option<Class> {
    // SAFETY: the API's contract.
    let name = unsafe { c_str(name) }?;
    locked(original, |original, runtime| pair::duplicate(original, name, extra_bytes, runtime))?.map(|class| *class)
}

/// Moves a class under another, and returns its old superclass. The ivars of a class that is in use do not move.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_setSuperclass(class: Option<Class>, superclass: Option<Class>) -> Option<Class> {
    let (class, superclass) = class.zip(superclass)?;
    let old = class.superclass();
    pair::set_superclass(class, *superclass.realize(), &mut Runtime::lock());
    // No later message would do this, and such callers count on it.
    if class.follows(Conventions::INITIALIZES_NEW_SUPERCLASS) && class.flags().contains(Flags::INITIALIZE_BEGUN) {
        superclass.ensure_initialized();
    }
    old
}
