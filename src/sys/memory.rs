//! Memory for the runtime's tables, and results that the caller frees with `free`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::{CStr, c_char};
use std::ptr::NonNull;

/// The system's allocator, ending with the runtime's own fatal line when it has no more.
struct Checked;

#[global_allocator]
static ALLOCATOR: Checked = Checked;

// SAFETY: every call is passed on to `System` unchanged.
unsafe impl GlobalAlloc for Checked {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        checked(unsafe { System.alloc(layout) }, layout.size()).as_ptr()
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size()).as_ptr()
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.realloc(block, layout, size) }, size).as_ptr()
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn checked<T>(block: *mut T, size: usize) -> NonNull<T> {
    NonNull::new(block).unwrap_or_else(|| fatal!("out of memory: cannot allocate {size} bytes"))
}

/// Zeroed memory from `malloc`.
pub fn zeroed<T>(size: usize) -> NonNull<T> {
    checked(try_zeroed(size.max(1)).cast(), size)
}

/// Null if there is no memory.
#[inline(always)]
pub fn try_zeroed(size: usize) -> *mut u8 {
    /// Up to here `malloc` has a per-thread cache, which glibc's `calloc` does not use.
    const SMALL: usize = 1024;
    // SAFETY: the functions take any size, and the block is cleared only once it is known to exist.
    unsafe {
        if size > SMALL {
            return libc::calloc(1, size).cast();
        }
        // Hidden, or the compiler would turn the two steps back into `calloc`.
        let block = std::hint::black_box(libc::malloc(size)).cast::<u8>();
        // The commonest sizes are cleared without a call.
        match size {
            _ if block.is_null() => {}
            16..=32 => [0, size - 16].into_iter().for_each(|at| block.add(at).write_bytes(0, 16)),
            33..=64 => [0, size - 32].into_iter().for_each(|at| block.add(at).write_bytes(0, 32)),
            _ => block.write_bytes(0, size),
        }
        block
    }
}

/// Uninitialized memory from `malloc`, for this many items.
#[inline]
pub fn array<T>(count: usize) -> NonNull<T> {
    let size = count.saturating_mul(size_of::<T>());
    // SAFETY: `malloc` takes any size.
    checked(unsafe { libc::malloc(size) }.cast(), size)
}

/// A copy of `items` from `malloc`, followed by one zeroed item. Null if there are none.
pub fn copy_list<T: Copy>(items: &[T]) -> *mut T {
    if items.is_empty() {
        return std::ptr::null_mut();
    }
    let copy = array::<T>(items.len() + 1).as_ptr();
    // SAFETY: the new block has room for the items.
    unsafe {
        copy.copy_from_nonoverlapping(items.as_ptr(), items.len());
        copy.add(items.len()).write_bytes(0, 1);
    }
    copy
}

/// A terminated copy of `text` from `malloc`.
pub fn copy_string(text: &[u8]) -> *mut c_char {
    let copy = array::<u8>(text.len() + 1).as_ptr();
    // SAFETY: the new block has room for the text and its terminator.
    unsafe {
        copy.copy_from_nonoverlapping(text.as_ptr(), text.len());
        copy.add(text.len()).write(0);
    }
    copy.cast()
}

/// # Safety
/// `text` is null, or a terminated string that lives as long as the result is used.
pub unsafe fn c_str<'a>(text: *const c_char) -> Option<&'a CStr> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

/// The last field of a record that only a compiler writes. Safe code cannot make one, so it cannot make the record, whose
/// pointers can then be trusted though they are public.
#[repr(C)]
pub struct Emitted([u8; 0]);
