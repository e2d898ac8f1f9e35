//! Maps a span of trampolines and the span of data behind it.

use std::io::Error;
use std::ptr::null_mut;

use libc::{MAP_ANON, MAP_FAILED, MAP_PRIVATE, PROT_READ, PROT_WRITE};

use super::{SPAN, Span};
use crate::sys::{executable, own_text};

/// Defines `$name`, a span in the library's text that starts a page and repeats one trampoline.
macro_rules! template {
    ($name:ident, $distance:expr, $($line:expr),*) => {
        unsafe extern "C" {
            safe static $name: Span;
        }
        std::arch::global_asm!(
            ".text",
            ".balign {page}",
            ".globl {name}",
            super::span::hide!("{name}"),
            "{name}:",
            ".rept {count}",
            $($line,)*
            ".endr",
            name = sym $name,
            page = const PAGE,
            count = const SPAN / size_of::<super::Code>(),
            distance = const $distance,
            invoke = const INVOKE,
        );
    };
}

#[cfg(target_os = "linux")]
macro_rules! hide {
    ($symbol:literal) => {
        concat!(".hidden ", $symbol)
    };
}

#[cfg(target_os = "macos")]
macro_rules! hide {
    ($symbol:literal) => {
        concat!(".private_extern ", $symbol)
    };
}

pub(super) use {hide, template};

/// The address of a new executable span with the template's code. A writable span of zeroes follows it.
/// The caller holds the pool's lock.
pub fn map(template: &'static Span) -> usize {
    // SAFETY: every call after the first stays inside the new mapping.
    unsafe {
        let start = libc::mmap(null_mut(), 2 * SPAN, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
        if start == MAP_FAILED {
            fatal!("out of memory: cannot map {} bytes for block trampolines", 2 * SPAN);
        }
        if !own_text::map_again(template, start) {
            start.cast::<Span>().copy_from_nonoverlapping(template, 1);
            if !executable::seal(start, SPAN) {
                fatal!("cannot make block trampolines executable: {}", Error::last_os_error());
            }
        }
        start as usize
    }
}
