//! Common messages, answered without being sent where the class leaves them to `NSObject`.

use crate::core::class::{Class, Flags};
use crate::core::dispatch::Sel;
use crate::core::object::Object;
use crate::core::object::instance::creation;
use crate::services::builtin::introspection;
use crate::sys::Bool;

fn has_default_core(object: Object) -> bool {
    object.class().flags().contains(Flags::DEFAULT_CORE)
}

/// `[class new]`.
/// @header objc-abi.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_new(class: Option<Class>) -> Option<Object> {
    let class = class?;
    if has_default_core(class.into()) {
        return creation::alloc_init(class);
    }
    // SAFETY: +new takes nothing and returns an object.
    unsafe { send!(class, c"new" => Option<Object>) }
}

/// `[object self]`.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_self(object: Option<Object>) -> Option<Object> {
    // SAFETY: -self takes nothing and returns an object.
    if has_default_core(object?) { object } else { unsafe { send!(object?, c"self" => Option<Object>) } }
}

/// `[object class]`.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_class(object: Option<Object>) -> Option<Class> {
    introspection::reported_class(object?)
}

/// `[object isKindOfClass:class]`.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_isKindOfClass(object: Option<Object>, class: Option<Class>) -> Bool {
    match object {
        Some(object) if has_default_core(object) => introspection::descends_from(Some(object.class()), class),
        // SAFETY: -isKindOfClass: takes a class and returns a BOOL.
        Some(object) => unsafe { send!(object, c"isKindOfClass:", class => Bool) },
        None => 0,
    }
}

/// `[object respondsToSelector:selector]`.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_respondsToSelector(object: Option<Object>, selector: Option<Sel>) -> Bool {
    match object {
        Some(object) if has_default_core(object) => introspection::responds(Some(object.class()), selector),
        // SAFETY: -respondsToSelector: takes a selector and returns a BOOL.
        Some(object) => unsafe { send!(object, c"respondsToSelector:", selector => Bool) },
        None => 0,
    }
}
