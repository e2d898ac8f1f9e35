//! Questions about classes that realize none of them.

use std::ffi::{c_char, c_uint};

use crate::api::image;
use crate::core::class::{Class, table};
use crate::core::runtime::Runtime;
use crate::sys::{Bool, results};

/// Whether the class's record has the mark that Swift's compiler sets.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _class_isSwift(class: Option<Class>) -> Bool {
    class.is_some_and(Class::is_swift).into()
}

/// The classes of the image at `path`. Free the array.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_copyClassesForImage(path: *const c_char, count: *mut c_uint) -> *mut Option<Class> {
    // SAFETY: the API's contract.
    unsafe { results::handles(Some(image::classes_of(path)), count) }
}

/// `objc_getClassList` for crash reporters: it neither waits nor allocates, and gives `SIZE_MAX` if the runtime is busy.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _objc_getRealizedClassList_trylock(buffer: *mut Option<Class>, capacity: usize) -> usize {
    let Some(runtime) = Runtime::try_lock() else { return usize::MAX };
    if !buffer.is_null() {
        for (index, class) in table::all(&runtime).take(capacity).enumerate() {
            // SAFETY: the buffer has room for `capacity` classes.
            unsafe { buffer.add(index).write(Some(class)) };
        }
    }
    table::all(&runtime).count()
}
