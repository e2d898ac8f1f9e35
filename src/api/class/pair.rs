//! Making and disposing of classes.

use std::ffi::c_char;

use super::locked;
use crate::core::class::Conventions;
use crate::core::class::{Class, Flags, pair, table};
use crate::core::runtime::Runtime;
use crate::sys::memory::c_str;

/// A new class and its metaclass, to be given ivars and then registered. Nil if the name is taken or the superclass is
/// not registered. `extra_bytes` follow each of the two records.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_allocateClassPair(
    superclass: Option<Class>,
    name: *const c_char,
    extra_bytes: usize,
) -> Option<Class> {
    // SAFETY: the API's contract.
    let name = unsafe { c_str(name) }.filter(|name| table::look_up(name).is_none())?;
    pair::allocate(superclass, name, extra_bytes, &mut Runtime::lock()).map(|class| *class)
}

/// Makes a class from `objc_allocateClassPair` known by its name.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerClassPair(class: Option<Class>) {
    locked(class, pair::register);
}

/// Frees a class from `objc_allocateClassPair`, which must have no instances. One with subclasses is left as it is.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_disposeClassPair(class: Option<Class>) {
    if let Some(class) = class {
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
    pair::set_superclass(class, superclass, &mut Runtime::lock());
    // No later message would do this, and such callers count on it.
    if class.follows(Conventions::INITIALIZES_NEW_SUPERCLASS) && class.flags().contains(Flags::INITIALIZE_BEGUN) {
        superclass.ensure_initialized();
    }
    old
}
