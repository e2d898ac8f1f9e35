//! The insides of GCC's dispatch that its library exports, and that some programs call. They act on the method caches.

use std::sync::atomic::AtomicPtr;

use crate::abi::gcc::records::Methods;
use crate::core::class::{Class, Method, table};
use crate::core::dispatch::{self, Imp, Sel, cache, lookup, messenger};
use crate::core::object::Object;
use crate::core::runtime::Runtime;
use crate::sys::Bool;

/// GCC's mark for a class with no dispatch table yet. No class here has such a table, so it stays null.
#[unsafe(no_mangle)]
pub static __objc_uninstalled_dtable: AtomicPtr<()> = AtomicPtr::new(std::ptr::null_mut());

/// The function that handles this message for the class's instances: the method, or else a forwarder.
/// @header none
#[unsafe(no_mangle)]
pub extern "C-unwind" fn get_imp(class: Option<Class>, selector: Option<Sel>) -> Option<Imp> {
    Some(lookup::for_send_from(class?, None, selector?))
}

/// The function that forwards this message.
/// @header none
#[unsafe(no_mangle)]
pub extern "C-unwind" fn __objc_get_forward_imp(receiver: Option<Object>, selector: Option<Sel>) -> Option<Imp> {
    let selector = selector?;
    Some(
        super::super::hooks::forwarder(receiver, selector)
            .unwrap_or(messenger::forwarder(messenger::Returns::of(selector))),
    )
}

/// Whether the object has a method for this selector.
/// @header none
#[unsafe(no_mangle)]
pub extern "C-unwind" fn __objc_responds_to(object: Option<Object>, selector: Option<Sel>) -> Bool {
    object.zip(selector).is_some_and(|(object, selector)| dispatch::responds(object.class(), selector)).into()
}

/// The same as `method_getImplementation`.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn method_get_imp(method: Option<Method>) -> Option<Imp> {
    method?.imp()
}

/// A method that returns its receiver.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn nil_method(receiver: Option<Object>, _selector: Option<Sel>) -> Option<Object> {
    receiver
}

/// The method for this selector in a list in GCC's format, or NULL.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn search_for_method_in_list(methods: Methods, selector: Option<Sel>) -> Option<Method> {
    let methods = methods.list()?;
    methods.intern();
    methods.find_text(selector?.text())
}

/// Puts a list in GCC's format, whose names are still strings, in front of the class's methods. It must stay for good.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_add_method_list(class: Option<Class>, methods: Methods) {
    if let Some((class, methods)) = class.zip(methods.list()) {
        class.realize().prepend_methods(methods, methods.intern(), &mut Runtime::lock());
    }
}

/// Makes the class and its subclasses notice method records that the caller changed in place.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn __objc_update_dispatch_table_for_class(class: Option<Class>) {
    if let Some(class) = class.and_then(Class::realized) {
        cache::flush(class, &mut Runtime::lock());
    }
}

/// The same as `__objc_update_dispatch_table_for_class`.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn __objc_install_premature_dtable(class: Option<Class>) {
    __objc_update_dispatch_table_for_class(class);
}

/// Makes every class notice that the caller changed these methods' IMPs in place. Either may be NULL.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn __objc_update_classes_with_methods(first: Option<Method>, second: Option<Method>) {
    let runtime = &mut Runtime::lock();
    first.into_iter().chain(second).for_each(|method| cache::imp_changed(method, runtime));
}

/// Prints how full the method caches are.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn __objc_print_dtable_stats() {
    let runtime = Runtime::lock();
    let classes = || table::all(&runtime).filter(|class| class.realized().is_some());
    let entries = classes().flat_map(|class| [class, class.metaclass()]).flat_map(cache::entries);
    inform!("{} realized classes have {} cached lookups", classes().count(), entries.count());
}
