//! The steps of GCC's loader that its library exports, for programs that build its records by hand.

use std::ffi::c_char;
use std::sync::atomic::{AtomicI8, AtomicU32};

use crate::abi::gcc::records::{Declarations, Methods, SelectorRecord};
use crate::abi::gcc::{Abi, Compiler, module, protocol};
use crate::core::class::{Class, Method, Protocol, table};
use crate::core::runtime::Runtime;
use crate::sys::Bool;

/// GCC's library exports these two and never sets them.
#[unsafe(no_mangle)]
pub static __objc_class_links_resolved: AtomicI8 = AtomicI8::new(0);
#[unsafe(no_mangle)]
pub static __objc_dangling_categories: AtomicI8 = AtomicI8::new(0);
/// Selectors have no indices here, so it stays 0.
#[unsafe(no_mangle)]
pub static __objc_selector_max_index: AtomicU32 = AtomicU32::new(0);

/// GCC sets its parts up one by one. Here each of these sets up the whole runtime, if nothing has yet.
macro_rules! start_up {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        pub extern "C" fn $name() {
            drop(Runtime::lock());
        }
    )*};
}

start_up! {
    __objc_accessors_init, __objc_force_linking, __objc_init_class_tables, __objc_init_dispatch_tables,
    __objc_init_selector_tables, __objc_linking, __objc_protocols_init, __objc_sync_init
}

/// Returns 0: threads need no setting up.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn __objc_init_thread_system() -> std::ffi::c_int {
    0
}

/// Registers a class record as gcc would write it. Returns NO, and does nothing, if its name is taken.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __objc_init_class(class: Option<Class>) -> Bool {
    let Some(class) = class else { return 0 };
    crate::abi::gnu::mode::turn_on();
    let runtime = &mut Runtime::lock();
    let is_new =
        crate::abi::gcc::records::unregistered_name(class).is_some_and(|name| table::find(name, runtime).is_none());
    if is_new {
        // SAFETY: the API's contract.
        unsafe { module::add_class(class, Abi::Gcc, Compiler::Gcc, class.as_ptr().addr(), runtime) };
    }
    is_new.into()
}

/// The same as `__objc_init_class`.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __objc_add_class_to_hash(class: Option<Class>) -> Bool {
    // SAFETY: the API's contract.
    unsafe { __objc_init_class(class) }
}

/// Links the classes and attaches the categories that were waiting for a class which now exists.
/// @header none
#[unsafe(no_mangle)]
pub extern "C-unwind" fn __objc_resolve_class_links() {
    crate::loader::definitions::catch_up();
}

/// Registers a protocol record as gcc would write it, under the name that it holds.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __objc_protocols_add_protocol(_name: *const c_char, protocol: Option<Protocol>) {
    // SAFETY: the API's contract.
    unsafe { protocol::add(protocol.into_iter(), Compiler::Gcc, &mut Runtime::lock()) };
}

fn register_selectors(methods: impl Iterator<Item = Method>) {
    methods.for_each(|method| _ = method.selector());
}

/// Registers the typed selectors of a method list in GCC's format.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __objc_register_selectors_from_list(methods: Methods) {
    if let Some(methods) = methods.list() {
        methods.intern();
        register_selectors(methods.iter());
    }
}

/// Registers the typed selectors of a registered class's methods.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn __objc_register_selectors_from_class(class: Option<Class>) {
    if let Some(class) = class {
        register_selectors(class.realize().methods(&Runtime::lock()));
    }
}

/// Registers the typed selectors of a protocol's list of methods in GCC's format.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __objc_register_selectors_from_description_list(methods: Declarations) {
    protocol::declarations(&methods);
}

/// Makes selectors of an array of names and types that ends with a null name. It must stay for good.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __objc_register_selectors_from_module(first: *const SelectorRecord) {
    // SAFETY: the API's contract.
    let records = unsafe { SelectorRecord::table(first) };
    module::add_selectors(records);
    for selector in records.iter().map(SelectorRecord::selector) {
        crate::core::dispatch::selector::register_typed(selector.name(), selector.types());
    }
}

/// Has no effect: a root class answers to its instance methods already, since its metaclass inherits from it.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn __objc_register_instance_methods_to_class(_class: Option<Class>) {}

/// Has no effect, as in GCC's library when it is built without a garbage collector.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn __objc_generate_gc_type_description(_class: Option<Class>) {}
