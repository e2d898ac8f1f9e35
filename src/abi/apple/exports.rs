//! What code of this ABI calls to load, and the functions that only its classes serve.

use std::ffi::{c_char, c_void};
use std::sync::atomic::AtomicPtr;

use crate::core::class::Class;
use crate::core::runtime::Runtime;
use crate::sys::Bool;
use crate::sys::memory::c_str;

/// The class of this name, or else the pointer that it will have once an image of Apple's ABI defines it.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_getFutureClass(name: *const c_char) -> Option<Class> {
    // SAFETY: the API's contract.
    unsafe { c_str(name) }.map(|name| super::remap::future_class(name, &mut Runtime::lock()))
}

/// Whether the class came from `objc_getFutureClass` and no image has defined it yet.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _class_isFutureClass(class: Option<Class>) -> Bool {
    class.is_some_and(|class| super::remap::is_future(class, &Runtime::lock())).into()
}

/// Reads a class reference that may point to a stub, whose initializer then gives the class.
/// @header objc-abi.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_loadClassref(reference: *mut Option<Class>) -> Option<Class> {
    // SAFETY: the API's contract.
    unsafe { super::stub::load_class_reference(reference.cast::<AtomicPtr<_>>().as_ref()?) }
}

/// Called by the start object, which the linker adds to each image, before the image's constructors.
/// @header none
#[cfg(target_os = "linux")]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _robjc_image_start(record: *const c_void) {
    // SAFETY: the start object passes its own record.
    if let Some(record) = unsafe { record.cast::<super::elf::Start>().as_ref() } {
        super::elf::start(record);
    }
}

/// Called by the start object after the image's destructors.
/// @header none
#[cfg(target_os = "linux")]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _robjc_image_stop(record: *const c_void) {
    // SAFETY: the start object passes its own record.
    if let Some(record) = unsafe { record.cast::<super::elf::Start>().as_ref() } {
        super::elf::stop(record);
    }
}
