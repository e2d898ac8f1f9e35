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

/// [`list`] for `length` items that are not in one array.
#[inline]
pub unsafe fn collect<T: Copy>(length: usize, items: impl Iterator<Item = T>, count: *mut c_uint) -> *mut T {
    let list = if length == 0 { std::ptr::null_mut() } else { memory::array::<T>(length + 1).as_ptr() };
    // SAFETY: the list has room for `length` items and the null, and `count` is null or writable.
    unsafe {
        let stored = items
            .fold(0, |index, item| {
                if index < length {
                    list.add(index).write(item);
                }
                index + 1
            })
            .min(length);
        if length != 0 {
            list.add(stored).write_bytes(0, 1);
        }
        count.as_mut().into_iter().for_each(|count| *count = stored as c_uint);
    }
    list
}
