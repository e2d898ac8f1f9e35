//! Maps a span of trampolines and the span of data behind it.

use std::io::Error;
use std::ptr::null_mut;

use libc::{MAP_ANON, MAP_FAILED, MAP_PRIVATE, PROT_READ, PROT_WRITE};

use super::{Code, SPAN};
use crate::sys::executable;

/// The address of a new executable span filled with `code`. A writable span of zeroes follows it.
pub fn map(code: Code) -> usize {
    // SAFETY: every call after the first stays inside the new mapping.
    unsafe {
        let start = libc::mmap(null_mut(), 2 * SPAN, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
        if start == MAP_FAILED {
            fatal!("out of memory: cannot map {} bytes for block trampolines", 2 * SPAN);
        }
        std::slice::from_raw_parts_mut(start.cast::<Code>(), SPAN / size_of::<Code>()).fill(code);
        if !executable::seal(start, SPAN) {
            fatal!("cannot make block trampolines executable: {}", Error::last_os_error());
        }
        start as usize
    }
}
