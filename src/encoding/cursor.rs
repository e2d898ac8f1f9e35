//! A position in a NUL-terminated encoding.
//!
//! A cursor never moves past the terminator, which is what keeps every reader above it in bounds. It does not
//! measure the string first, so stepping through a long encoding from C stays linear.

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor<'a> {
    at: *const u8,
    text: PhantomData<&'a CStr>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a CStr) -> Self {
        Self { at: text.as_ptr().cast(), text: PhantomData }
    }

    /// # Safety
    /// `text` points into a NUL-terminated string that stays unchanged for `'a`.
    pub unsafe fn from_ptr(text: *const c_char) -> Self {
        Self { at: text.cast(), text: PhantomData }
    }

    pub fn as_ptr(self) -> *const c_char {
        self.at.cast()
    }

    /// The current byte; 0 at the end.
    pub fn peek(self) -> u8 {
        // SAFETY: the cursor is at or before the terminator.
        unsafe { *self.at }
    }

    /// Returns the current byte and steps over it, unless it is the terminator.
    pub fn take(&mut self) -> u8 {
        let byte = self.peek();
        self.at = self.at.wrapping_add(usize::from(byte != 0));
        byte
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        self.peek() == byte && self.take() != 0
    }

    /// Steps over the bytes that `wanted` accepts, and returns them.
    pub fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let start = *self;
        while wanted(self.peek()) && self.take() != 0 {}
        // SAFETY: `take` only moves forward.
        unsafe { self.since(start) }
    }

    /// The bytes from `start` to here.
    ///
    /// # Safety
    /// `start` is an earlier position in the same string.
    pub unsafe fn since(self, start: Self) -> &'a [u8] {
        // SAFETY: the caller's promise.
        unsafe { std::slice::from_raw_parts(start.at, self.at.addr() - start.at.addr()) }
    }
}
