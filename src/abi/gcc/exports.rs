//! What code from a GNU compiler calls and links against, to register its classes and to find them.

use std::ffi::{c_char, c_int};

use crate::abi::gcc::{self, records::Module};
use crate::core::class::Class;
use crate::core::class::{recent, table};
use crate::core::runtime::Runtime;
use crate::loader::waiting;
use crate::sys::log::Text;
use crate::sys::memory::c_str;

/// A file that uses one of the runtime's classes refers to such a symbol, so that the linker can check that it exists.
#[unsafe(no_mangle)]
pub static __objc_class_name_Object: c_int = 0;
#[unsafe(no_mangle)]
pub static __objc_class_name_Protocol: c_int = 0;
#[unsafe(no_mangle)]
pub static __objc_class_name_NXConstantString: c_int = 0;

/// Registers the classes, categories and constants of one source file.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn __objc_exec_class(module: Option<&'static Module>) {
    if let Some(module) = module {
        gcc::register(module);
    }
}

#[inline(never)]
unsafe fn find_by_text(name: *const c_char) -> Option<Class> {
    // SAFETY: the API's contract.
    unsafe {
        let class = table::get_class(name);
        if class.is_none() {
            waiting::refuse_cycle(c_str(name)?, &Runtime::lock());
        }
        class
    }
}

#[inline]
unsafe fn require(name: *const c_char) -> Class {
    #[inline(never)]
    unsafe fn by_text(name: *const c_char) -> Class {
        // SAFETY: the API's contract.
        unsafe {
            find_by_text(name)
                .unwrap_or_else(|| fatal!("cannot find class '{}'", Text(c_str(name).unwrap_or(c"(null)"))))
        }
    }
    // SAFETY: the API's contract.
    recent::by_literal(name).unwrap_or_else(|| unsafe { by_text(name) })
}

/// The same as `objc_getClass`.
/// @header gnustep-public.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_lookup_class(name: *const c_char) -> Option<Class> {
    // SAFETY: the API's contract.
    recent::by_literal(name).or_else(|| unsafe { find_by_text(name) })
}

/// The class of this name. If there is none, it ends the program.
/// @header gnustep-public.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_get_class(name: *const c_char) -> Option<Class> {
    // SAFETY: the API's contract.
    Some(unsafe { require(name) })
}

/// The metaclass of the class of this name. If there is none, it ends the program.
/// @header gnustep-public.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_get_meta_class(name: *const c_char) -> Option<Class> {
    // SAFETY: the API's contract.
    Some(unsafe { require(name) }.metaclass())
}
