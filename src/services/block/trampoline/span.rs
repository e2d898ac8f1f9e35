//! Maps a span of trampolines and the span of data behind it.

use std::ffi::c_void;
use std::io::Error;
use std::ptr::null_mut;

use libc::{MAP_ANON, MAP_FAILED, MAP_PRIVATE, PROT_EXEC, PROT_READ, PROT_WRITE};

use super::{Code, SPAN, arch};
use crate::sys::cancellation;

/// The address of a new executable span filled with `code`. A writable span of zeroes follows it.
pub fn map(code: Code) -> usize {
    // SAFETY: every call after the first stays inside the new mapping.
    unsafe {
        let start = libc::mmap(null_mut(), 2 * SPAN, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
        if start == MAP_FAILED {
            fatal!("out of memory: cannot map {} bytes for block trampolines", 2 * SPAN);
        }
        std::slice::from_raw_parts_mut(start.cast::<Code>(), SPAN / size_of::<Code>()).fill(code);
        if libc::mprotect(start, SPAN, PROT_READ | PROT_EXEC) != 0
            && !cancellation::held_off(|| replace_with_file(start))
        {
            fatal!("cannot make block trampolines executable: {}", Error::last_os_error());
        }
        arch::publish_code(start.cast(), SPAN);
        start as usize
    }
}

/// A policy such as systemd's `MemoryDenyWriteExecute` lets no mapping become executable, but allows a new one of a file.
#[cfg(target_os = "linux")]
unsafe fn replace_with_file(start: *mut c_void) -> bool {
    // SAFETY: the caller passes a span that it owns.
    unsafe {
        let file = libc::memfd_create(c"robjc trampolines".as_ptr(), libc::MFD_CLOEXEC);
        if file < 0 {
            return false;
        }
        let is_mapped = libc::write(file, start, SPAN) == SPAN as isize
            && libc::mmap(start, SPAN, PROT_READ | PROT_EXEC, MAP_PRIVATE | libc::MAP_FIXED, file, 0) == start;
        libc::close(file);
        is_mapped
    }
}

#[cfg(target_os = "macos")]
unsafe fn replace_with_file(_: *mut c_void) -> bool {
    false
}
