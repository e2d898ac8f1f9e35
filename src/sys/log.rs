//! The `objc[pid]:` lines on standard error.
//!
//! A line is built on the stack and written in one call, so this works without memory and under any lock. Control
//! characters are escaped, because names come from the program.

use std::ffi::CStr;
use std::fmt::{self, Write};

use super::cancellation;

/// Prints one line.
macro_rules! inform {
    ($($format:tt)*) => { $crate::sys::log::line(format_args!($($format)*)) };
}

/// Prints one line and aborts.
macro_rules! fatal {
    ($($format:tt)*) => { $crate::sys::log::last_line(format_args!($($format)*)) };
}

/// Shows a C string without allocating.
pub struct Text<'a>(pub &'a CStr);

impl fmt::Display for Text<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for chunk in self.0.to_bytes().utf8_chunks() {
            write!(out, "{}{}", chunk.valid(), chunk.invalid().escape_ascii())?;
        }
        Ok(())
    }
}

#[cold]
pub fn line(message: fmt::Arguments) {
    let mut line = Line { bytes: [0; 1024], length: 0 };
    // Neither write can fail: a full buffer is flushed.
    let _ = write!(line, "objc[{}]: {message}", std::process::id());
    line.push(b'\n');
    line.flush();
}

#[cold]
pub fn last_line(message: fmt::Arguments) -> ! {
    line(message);
    std::process::abort()
}

/// A panic must not unwind into C.
pub fn abort_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload().downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.payload().downcast_ref::<&str>().copied()).unwrap_or_default();
        match panic.location() {
            Some(place) => fatal!("internal error at {place}: {message}"),
            None => fatal!("internal error: {message}"),
        }
    }));
}

struct Line {
    bytes: [u8; 1024],
    length: usize,
}

impl Line {
    fn push(&mut self, byte: u8) {
        if self.length == self.bytes.len() {
            self.flush();
        }
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    fn flush(&mut self) {
        // SAFETY: the first `length` bytes are in the buffer.
        cancellation::held_off(|| unsafe { libc::write(libc::STDERR_FILENO, self.bytes.as_ptr().cast(), self.length) });
        self.length = 0;
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            if character.is_control() {
                character.escape_default().for_each(|part| self.push(part as u8));
            } else {
                character.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| self.push(byte));
            }
        }
        Ok(())
    }
}
