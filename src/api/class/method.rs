//! Methods.

use std::ffi::{CStr, c_char, c_uint};

use super::locked;
use crate::compat::caller;
use crate::core::class::Conventions;
use crate::core::class::method::{self, Description};
use crate::core::class::{Class, Method};
use crate::core::dispatch::messenger::Returns;
use crate::core::dispatch::{Imp, Sel, lookup};
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::core::runtime::Runtime;
use crate::sys::memory::c_str;
use crate::sys::{Bool, results};

/// The method that instances use for this selector, inherited or not. If there is none, the resolver is asked.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getInstanceMethod(class: Option<Class>, selector: Option<Sel>) -> Option<Method> {
    lookup::method(class?, selector?)
}

/// The method that the class itself uses for this selector.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getClassMethod(class: Option<Class>, selector: Option<Sel>) -> Option<Method> {
    lookup::method(class.map(|class| if class.is_meta() { class } else { class.metaclass() })?, selector?)
}

/// The function that a message to an instance would call: the method, or else a forwarder. It sends `+initialize`.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getMethodImplementation(class: Option<Class>, selector: Option<Sel>) -> Option<Imp> {
    let (class, selector) = (class?, selector?);
    Some(crate::api::message::to_call_with(selector, class, move || lookup::for_send_from(class, None, selector)))
}

/// `class_getMethodImplementation`, for a method that returns a structure through memory.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getMethodImplementation_stret(
    class: Option<Class>,
    selector: Option<Sel>,
) -> Option<Imp> {
    Some(
        lookup::method_for_send(class?, selector?)
            .unwrap_or(crate::core::dispatch::messenger::forwarder(Returns::InMemory)),
    )
}

/// Whether instances have a method for this selector.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_respondsToSelector(class: Option<Class>, selector: Option<Sel>) -> Bool {
    class.zip(selector).is_some_and(|(class, selector)| lookup::responds(class, selector)).into()
}

/// The class's own methods in lookup order, those that a category hides included. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_copyMethodList(class: Option<Class>, count: *mut c_uint) -> *mut Option<Method> {
    // SAFETY: the API's contract.
    unsafe {
        locked(class, |class, runtime| {
            results::collect(class.method_count(runtime), class.methods(runtime).map(Some), count)
        })
        .unwrap_or_else(|| results::handles(None, count))
    }
}

/// Adds a method, which may override an inherited one. Fails if the class has its own. The types are copied.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_addMethod(
    class: Option<Class>,
    selector: Option<Sel>,
    imp: Option<Imp>,
    types: *const c_char,
) -> Bool {
    with_return_address!(4, add)
}

unsafe extern "C" fn add(
    class: Option<Class>,
    selector: Option<Sel>,
    imp: Option<Imp>,
    types: *const c_char,
    caller: ReturnAddress,
) -> Bool {
    // SAFETY: the API's contract.
    let types = unsafe { c_str(types) };
    if (imp.is_none() || types.is_none_or(CStr::is_empty)) && caller::expects_drop_in(caller) {
        return 0;
    }
    class
        .zip(selector)
        .is_some_and(|(class, selector)| method::add(class.realize(), selector.name(), imp, types))
        .into()
}

/// Gives the class's own method a new function and returns the old one; if it has none, adds it and returns null.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_replaceMethod(
    class: Option<Class>,
    selector: Option<Sel>,
    imp: Option<Imp>,
    types: *const c_char,
) -> Option<Imp> {
    with_return_address!(4, replace)
}

unsafe extern "C" fn replace(
    class: Option<Class>,
    selector: Option<Sel>,
    imp: Option<Imp>,
    types: *const c_char,
    caller: ReturnAddress,
) -> Option<Imp> {
    // SAFETY: the API's contract.
    let (class, name, types) = (class?.realize(), selector?.name(), unsafe { c_str(types) });
    let found = class.find_method(name, &mut Runtime::lock());
    let inherited = found.filter(|&(owner, _)| owner != class).map(|(_, method)| method);
    let is_incomplete = imp.is_none() || types.is_none_or(CStr::is_empty);
    if (inherited.is_some() || is_incomplete) && caller::expects_drop_in(caller) {
        // The drop-in changes the method wherever it finds it, and adds none that is incomplete.
        let ((_, method), _) = found.zip(types)?;
        return method::set_imp(method, imp?);
    }
    method::replace(class, name, imp, types).or_else(|| {
        inherited.filter(|_| class.follows(Conventions::REPLACING_GIVES_INHERITED) && !caller::has_mac_code())?.imp()
    })
}

/// The method's selector.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_getName(method: Option<Method>) -> Option<Sel> {
    method.map(Method::remembered_selector)
}

/// The method's function.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_getImplementation(method: Option<Method>) -> Option<Imp> {
    method?.imp()
}

/// The encoding of the method's result and arguments.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_getTypeEncoding(method: Option<Method>) -> *const c_char {
    method.map_or(std::ptr::null(), Method::types_ptr)
}

/// The method's selector and types. Do not free it.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_getDescription(method: Option<Method>) -> *mut Description {
    method.map_or(std::ptr::null_mut(), |method| method.description(&mut Runtime::lock()))
}

/// Gives the method a new function and returns the old one. Every later message uses the new one.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_setImplementation(method: Option<Method>, imp: Option<Imp>) -> Option<Imp> {
    method::set_imp(method?, imp?)
}

/// Swaps the functions of two methods.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_exchangeImplementations(first: Option<Method>, second: Option<Method>) {
    if let (Some(first), Some(second)) = (first, second) {
        method::exchange(first, second);
    }
}
