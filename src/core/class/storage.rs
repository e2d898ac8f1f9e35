//! Memory that a class owns: records and strings whose addresses callers keep, freed with the class.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::NonNull;

use crate::sys::memory;

#[derive(Default)]
pub struct Storage(Vec<*mut c_void>);

impl Storage {
    pub fn keep<T>(&mut self, value: T) -> NonNull<T> {
        const { assert!(!std::mem::needs_drop::<T>() && align_of::<T>() <= 16) };
        let block = memory::zeroed::<T>(size_of::<T>());
        // SAFETY: the block is new, and large and aligned enough.
        unsafe { block.write(value) };
        self.0.push(block.as_ptr().cast());
        block
    }

    pub fn keep_bytes(&mut self, bytes: &[u8]) -> *const c_char {
        let copy = memory::copy_string(bytes);
        self.0.push(copy.cast());
        copy
    }

    /// Gives up the blocks without freeing them.
    pub fn keep_for_good(mut self) {
        self.0.clear();
    }

    pub fn keep_string(&mut self, text: Option<&CStr>) -> *const c_char {
        text.map_or(std::ptr::null(), |text| self.keep_bytes(text.to_bytes()))
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        // SAFETY: each block came from `malloc`.
        self.0.iter().for_each(|&block| unsafe { libc::free(block) });
    }
}
