//! Weak references. Each `location` is a `__weak` variable, which only these functions may touch.

use crate::core::object::weak::{self, OnRefusal, Variable};
use crate::core::object::{self, Object};

/// Gives a weak variable its first value, as `objc_storeWeak` would.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_initWeak(location: *mut Option<Object>, value: Option<Object>) -> Option<Object> {
    // SAFETY: the caller's promise.
    weak::init(unsafe { Variable::at(location) }?, value, OnRefusal::Abort)
}

/// Gives a weak variable its first value, or nil if that object is deallocating.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_initWeakOrNil(
    location: *mut Option<Object>,
    value: Option<Object>,
) -> Option<Object> {
    // SAFETY: the caller's promise.
    weak::init(unsafe { Variable::at(location) }?, value, OnRefusal::StoreNil)
}

/// Sets a weak variable and returns its value. A deallocating object is fatal, or nil if its class is a GNU one.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_storeWeak(location: *mut Option<Object>, value: Option<Object>) -> Option<Object> {
    // SAFETY: the caller's promise.
    weak::store(unsafe { Variable::at(location) }?, value, OnRefusal::Abort)
}

/// Sets a weak variable, to nil if the object is deallocating, and returns its value.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_storeWeakOrNil(
    location: *mut Option<Object>,
    value: Option<Object>,
) -> Option<Object> {
    // SAFETY: the caller's promise.
    weak::store(unsafe { Variable::at(location) }?, value, OnRefusal::StoreNil)
}

/// A weak variable's object, retained; nil once that object is deallocating.
/// @header objc-arc.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_loadWeakRetained(location: *mut Option<Object>) -> Option<Object> {
    // SAFETY: the caller's promise.
    weak::load(unsafe { Variable::at(location) }?)
}

/// A weak variable's object, retained and autoreleased; nil once that object is deallocating.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_loadWeak(location: *mut Option<Object>) -> Option<Object> {
    // SAFETY: the caller's promise, and a load retains.
    unsafe { weak::load(Variable::at(location)?).map(|object| object::autorelease(object)) }
}

/// Ends a weak variable's life.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_destroyWeak(location: *mut Option<Object>) {
    // SAFETY: the caller's promise.
    if let Some(variable) = unsafe { Variable::at(location) } {
        weak::destroy(variable);
    }
}

/// Gives the weak variable `to` its first value from `from`.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_copyWeak(to: *mut Option<Object>, from: *mut Option<Object>) {
    // SAFETY: the caller's promise.
    if let (Some(to), Some(from)) = unsafe { (Variable::at(to), Variable::at(from)) } {
        weak::copy(to, from);
    }
}

/// Gives the weak variable `to` its first value from `from`, which may become nil.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_moveWeak(to: *mut Option<Object>, from: *mut Option<Object>) {
    // SAFETY: the caller's promise.
    if let (Some(to), Some(from)) = unsafe { (Variable::at(to), Variable::at(from)) } {
        weak::transfer(to, from);
    }
}
