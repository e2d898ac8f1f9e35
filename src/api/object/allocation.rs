//! Making and destroying instances.

use std::ffi::{c_uint, c_void};

use crate::compat::caller;
#[cfg(target_os = "linux")]
use crate::compat::foundation::mac::instances::Allocator;
use crate::core::class::{Class, Conventions, Flags, Shape};
use crate::core::object::Object;
use crate::core::object::instance::{self, creation};

#[inline]
fn is_closed_metaclass(class: Class) -> bool {
    class.is_meta() && class.realize().follows(Conventions::IGNORES_CLASS_OBJECTS)
}

/// A zeroed instance followed by `extra_bytes` more, with its C++ ivars constructed. Nil if memory runs out.
/// @header runtime.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_createInstance(class: Option<Class>, extra_bytes: usize) -> Option<Object> {
    #[inline(never)]
    fn in_general(class: Class, extra_bytes: usize) -> Option<Object> {
        create(Some(class).filter(|class| !is_closed_metaclass(*class.realize()))?, extra_bytes)
    }
    let shape = class?.shape().filter(|&shape| extra_bytes == 0 && is_runtimes(shape));
    shape.and_then(instance::create_quickly).or_else(|| in_general(class?, extra_bytes))
}

/// False if a Foundation may have to allocate and free the class's instances.
#[inline(always)]
fn is_runtimes(shape: Shape) -> bool {
    !shape.flags.contains(Flags::COUNTS_ITSELF) || !caller::has_mac_code()
}

#[inline]
fn create(class: Class, extra_bytes: usize) -> Option<Object> {
    #[cfg(target_os = "linux")]
    if let Some(allocator) = Allocator::of(|| Some(class)) {
        return allocator.create(class.realize(), extra_bytes);
    }
    instance::create(class.realize(), extra_bytes)
}

/// Makes up to `count` instances in `results`, and returns how many it made.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn class_createInstances(
    class: Option<Class>,
    extra_bytes: usize,
    results: *mut Option<Object>,
    count: c_uint,
) -> c_uint {
    let Some(class) = class.filter(|_| !results.is_null()) else { return 0 };
    let mut made = 0;
    for object in (0..count).filter_map(|_| create(class, extra_bytes)) {
        // SAFETY: `results` has room for `count` objects.
        unsafe { results.add(made as usize).write(Some(object)) };
        made += 1;
    }
    made
}

/// Makes an instance in zeroed memory that the caller owns, and constructs its C++ ivars.
/// @header runtime.h
/// @attribute OBJC_ARC_UNAVAILABLE
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_constructInstance(class: Option<Class>, bytes: *mut c_void) -> Option<Object> {
    // SAFETY: the caller's promise.
    unsafe { instance::construct(class?.realize(), bytes) }
}

/// Destroys an object's ivars, drops its associations and clears weak references to it. Returns its memory, unfreed.
/// @header runtime.h
/// @attribute OBJC_ARC_UNAVAILABLE
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_destructInstance(object: Option<Object>) -> *mut c_void {
    // SAFETY: the caller gives the object up.
    object.inspect(|&object| unsafe { instance::destruct(object) }).map_or(std::ptr::null_mut(), Object::as_ptr)
}

/// Drops the associations and weak references of an object whose memory the caller is about to free.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_clear_deallocating(object: Option<Object>) {
    if let Some(object) = object {
        // SAFETY: the caller gives the object up.
        unsafe { instance::clear_side_data(object) };
    }
}

/// Destructs an object and frees it, without sending `-dealloc`. Returns nil.
/// @header runtime.h
/// @attribute OBJC_ARC_UNAVAILABLE
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_dispose(object: Option<Object>) -> Option<Object> {
    #[inline(never)]
    unsafe fn in_general(object: Object) {
        #[cfg(target_os = "linux")]
        if let Some(allocator) = Allocator::of(|| object.class_if_any()) {
            // SAFETY: as below.
            return unsafe { allocator.dispose(object) };
        }
        if !object.class_if_any().is_some_and(is_closed_metaclass) {
            // SAFETY: the caller gives the object up.
            unsafe { instance::dispose(object) };
        }
    }
    let object = object?;
    // SAFETY: the caller gives the object up.
    unsafe {
        if !object.shape().is_some_and(|shape| is_runtimes(shape) && instance::dispose_quickly(object, shape)) {
            in_general(object);
        }
    }
    None
}

/// A bytewise copy of an object and of `extra_bytes` after it, with its own references to what its ARC ivars hold.
/// @header runtime.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_copy(object: Option<Object>, extra_bytes: usize) -> Option<Object> {
    #[cfg(target_os = "linux")]
    if let Some(allocator) = Allocator::of(|| object?.class_if_any()) {
        // SAFETY: as below.
        return unsafe { allocator.copy(object?, extra_bytes) };
    }
    // SAFETY: the caller's promise that the extra bytes exist.
    unsafe { instance::copy(object.filter(|object| !is_closed_metaclass(object.class()))?, extra_bytes) }
}

/// `[class alloc]`.
/// @header objc-abi.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_alloc(class: Option<Class>) -> Option<Object> {
    creation::alloc(class?)
}

/// `[class allocWithZone:nil]`.
/// @header objc-abi.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_allocWithZone(class: Option<Class>) -> Option<Object> {
    creation::alloc_with_zone(class?)
}

/// `[[class alloc] init]`.
/// @header objc-abi.h
/// @attribute OBJC_RETURNS_RETAINED
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_alloc_init(class: Option<Class>) -> Option<Object> {
    creation::alloc_init(class?)
}
