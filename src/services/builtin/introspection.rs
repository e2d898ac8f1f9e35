//! `NSObject`'s methods for asking what an object is.
//!
//! An instance answers for the class that `-class` reports, so that a subclass can hide itself. A class answers for
//! its metaclass.

use crate::core::class::{Class, Flags, Protocol};
use crate::core::dispatch::{self, Sel};
use crate::core::object::Object;
use crate::sys::Bool;

/// `[object class]`.
#[inline]
pub fn reported_class(object: Object) -> Option<Class> {
    let class = object.class();
    if class.flags() & (Flags::DEFAULT_CORE | Flags::META) == Flags::DEFAULT_CORE {
        return Some(class);
    }
    // SAFETY: the method takes nothing and returns a class.
    unsafe { send!(object, c"class" => Option<Class>) }
}

#[inline]
pub fn descends_from(class: Option<Class>, ancestor: Option<Class>) -> Bool {
    class.zip(ancestor).is_some_and(|(class, ancestor)| class.inherits_from(ancestor)).into()
}

#[inline]
pub fn responds(class: Option<Class>, selector: Option<Sel>) -> Bool {
    class.zip(selector).is_some_and(|(class, selector)| dispatch::responds(class, selector)).into()
}

pub(super) extern "C" fn class(object: Object) -> Class {
    object.class()
}

pub(super) extern "C-unwind" fn superclass(object: Object) -> Option<Class> {
    reported_class(object)?.superclass()
}

pub(super) extern "C" fn class_superclass(class: Class) -> Option<Class> {
    class.superclass()
}

pub(super) extern "C-unwind" fn is_member(object: Object, _: Sel, class: Option<Class>) -> Bool {
    (reported_class(object) == class).into()
}

pub(super) extern "C" fn class_is_member(class: Class, _: Sel, metaclass: Option<Class>) -> Bool {
    (Some(class.metaclass()) == metaclass).into()
}

pub(super) extern "C-unwind" fn is_kind(object: Object, _: Sel, ancestor: Option<Class>) -> Bool {
    descends_from(reported_class(object), ancestor)
}

pub(super) extern "C" fn class_is_kind(class: Class, _: Sel, ancestor: Option<Class>) -> Bool {
    descends_from(Some(class.metaclass()), ancestor)
}

pub(super) extern "C" fn is_subclass(class: Class, _: Sel, ancestor: Option<Class>) -> Bool {
    descends_from(Some(class), ancestor)
}

pub(super) extern "C-unwind" fn is_ancestor(class: Class, _: Sel, object: Option<Object>) -> Bool {
    descends_from(object.and_then(reported_class), Some(class))
}

pub(super) extern "C-unwind" fn responds_to(object: Object, _: Sel, selector: Option<Sel>) -> Bool {
    responds(reported_class(object), selector)
}

pub(super) extern "C-unwind" fn class_responds_to(class: Class, _: Sel, selector: Option<Sel>) -> Bool {
    responds(Some(class.metaclass()), selector)
}

pub(super) extern "C-unwind" fn instances_respond_to(class: Class, _: Sel, selector: Option<Sel>) -> Bool {
    responds(Some(class), selector)
}

pub(super) extern "C-unwind" fn conforms(object: Object, selector: Sel, protocol: Option<Protocol>) -> Bool {
    reported_class(object).map_or(0, |class| class_conforms(class, selector, protocol))
}

pub(super) extern "C" fn class_conforms(class: Class, _: Sel, protocol: Option<Protocol>) -> Bool {
    protocol.is_some_and(|protocol| class.conformance(protocol).is_some()).into()
}

pub(super) extern "C" fn is_equal(object: Object, _: Sel, other: Option<Object>) -> Bool {
    (Some(object) == other).into()
}

pub(super) extern "C-unwind" fn debug_description(object: Object) -> Option<Object> {
    // SAFETY: the method takes nothing and returns an object.
    unsafe { send!(object, c"description" => Option<Object>) }
}
