//! Finding and changing methods.

use std::ffi::{CStr, c_char};
use std::ptr;

use crate::api::class::method::{
    class_getMethodImplementation, class_getMethodImplementation_stret, class_respondsToSelector,
};
use crate::core::class::{Class, Method, method};
use crate::core::dispatch::{Imp, Sel};
use crate::core::object::Object;
use crate::sys::memory::c_str;
use crate::sys::{Bool, results};

/// The rows of three parallel arrays. A null array stands for a column of nulls, and a row needs a selector.
unsafe fn rows<'a>(
    selectors: *const Option<Sel>,
    imps: *const Option<Imp>,
    types: *const *const c_char,
    count: u32,
) -> impl Iterator<Item = (Sel, Option<Imp>, Option<&'a CStr>)> {
    unsafe fn cell<T: Copy>(column: *const T, index: usize) -> Option<T> {
        // SAFETY: the caller's column has this row.
        (!column.is_null()).then(|| unsafe { column.add(index).read() })
    }

    // SAFETY: each array is null or has `count` items, and the types are null or terminated strings.
    (0..count as usize).filter_map(move |index| unsafe {
        Some((cell(selectors, index)??, cell(imps, index).flatten(), c_str(cell(types, index).unwrap_or(ptr::null()))))
    })
}

/// `class_addMethod` for `count` methods. Returns the selectors that the class had already, or null. Free the array.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_addMethodsBulk(
    class: Option<Class>,
    selectors: *const Option<Sel>,
    imps: *const Option<Imp>,
    types: *const *const c_char,
    count: u32,
    failed_count: *mut u32,
) -> *mut Option<Sel> {
    let class = class.map(Class::realize);
    // SAFETY: the API's contract.
    unsafe {
        let failed = rows(selectors, imps, types, count)
            .filter(|&(selector, imp, types)| !class.is_some_and(|it| method::add(it, selector.name(), imp, types)))
            .map(|(selector, ..)| selector);
        results::handles(Some(failed.collect()), failed_count)
    }
}

/// `class_replaceMethod` for `count` methods.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_replaceMethodsBulk(
    class: Option<Class>,
    selectors: *const Option<Sel>,
    imps: *const Option<Imp>,
    types: *const *const c_char,
    count: u32,
) {
    let Some(class) = class.map(Class::realize) else { return };
    // SAFETY: the API's contract.
    for (selector, imp, types) in unsafe { rows(selectors, imps, types, count) } {
        method::replace(class, selector.name(), imp, types);
    }
}

/// Writes a method's function and nothing else: caches and the runtime's shortcuts go on using the old one.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _method_setImplementationRawUnsafe(method: Option<Method>, imp: Option<Imp>) {
    if let Some(method) = method {
        method.store_imp(imp);
    }
}

/// `class_getMethodImplementation` for the object's class.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getMethodImplementation(object: Option<Object>, selector: Option<Sel>) -> Option<Imp> {
    class_getMethodImplementation(object.map(Object::class), selector)
}

/// `class_getMethodImplementation_stret` for the object's class.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getMethodImplementation_stret(
    object: Option<Object>,
    selector: Option<Sel>,
) -> Option<Imp> {
    class_getMethodImplementation_stret(object.map(Object::class), selector)
}

/// An old name for `class_getMethodImplementation`.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_lookupMethod(class: Option<Class>, selector: Option<Sel>) -> Option<Imp> {
    class_getMethodImplementation(class, selector)
}

/// An old name for `class_respondsToSelector`.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_respondsToMethod(class: Option<Class>, selector: Option<Sel>) -> Bool {
    class_respondsToSelector(class, selector)
}
