//! `NSObject`'s methods for making, counting, copying and freeing.

use std::ffi::c_void;

use crate::core::class::Class;
use crate::core::object::Object;
use crate::core::object::count::root;
use crate::core::object::instance::{self, creation};
use crate::sys::Bool;

const NO_ZONE: *mut c_void = std::ptr::null_mut();

pub extern "C-unwind" fn new(class: Class) -> Option<Object> {
    creation::alloc_init(class)
}

pub extern "C-unwind" fn alloc(class: Class) -> Option<Object> {
    creation::alloc_with_zone(class)
}

pub extern "C-unwind" fn alloc_with_zone(class: Class) -> Option<Object> {
    creation::root_alloc_with_zone(class)
}

pub unsafe extern "C-unwind" fn dealloc(object: Object) {
    // SAFETY: whoever sends -dealloc gives the object up.
    unsafe { instance::dispose(object) }
}

pub extern "C-unwind" fn retain(object: Object) -> Object {
    root::retain(object)
}

pub unsafe extern "C-unwind" fn release(object: Object) {
    // SAFETY: the sender gives up a reference.
    unsafe { root::release(object) }
}

pub unsafe extern "C-unwind" fn autorelease(object: Object) -> Object {
    // SAFETY: the sender gives up a reference.
    unsafe { root::autorelease(object) }
}

pub extern "C-unwind" fn retain_count(object: Object) -> usize {
    root::count(object)
}

pub extern "C-unwind" fn try_retain(object: Object) -> Bool {
    root::try_retain(object).into()
}

pub extern "C-unwind" fn is_deallocating(object: Object) -> Bool {
    root::is_deallocating(object).into()
}

pub extern "C-unwind" fn allows_weak_reference(object: Object) -> Bool {
    // SAFETY: the method takes nothing and returns a BOOL.
    (unsafe { send!(object, c"_isDeallocating" => Bool) } == 0).into()
}

pub extern "C-unwind" fn retain_weak_reference(object: Object) -> Bool {
    // SAFETY: the method takes nothing and returns a BOOL.
    unsafe { send!(object, c"_tryRetain" => Bool) }
}

pub extern "C-unwind" fn copy(object: Object) -> Option<Object> {
    // SAFETY: the method takes a zone and returns an object.
    unsafe { send!(object, c"copyWithZone:", NO_ZONE => Option<Object>) }
}

pub extern "C-unwind" fn mutable_copy(object: Object) -> Option<Object> {
    // SAFETY: the method takes a zone and returns an object.
    unsafe { send!(object, c"mutableCopyWithZone:", NO_ZONE => Option<Object>) }
}
