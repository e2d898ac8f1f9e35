//! Answers in the forms that C callers take.

use std::ffi::c_uint;

use crate::sys::memory;

/// A null-terminated copy for the caller to free, or null if there are no items. Their number goes to `count`.
pub unsafe fn list<T: Copy>(items: &[T], count: *mut c_uint) -> *mut T {
    // SAFETY: the caller passes null or a place for the count.
    if let Some(count) = unsafe { count.as_mut() } {
        *count = items.len() as c_uint;
    }
    memory::copy_list(items)
}

/// [`list`] for handles, which C sees as nullable.
pub unsafe fn handles<T: Copy>(items: Option<Vec<T>>, count: *mut c_uint) -> *mut Option<T> {
    const { assert!(size_of::<Option<T>>() == size_of::<T>()) };
    // SAFETY: as in `list`.
    unsafe { list(&items.unwrap_or_default(), count) }.cast()
}
