//! Block trampolines on x86-64: the receiver takes the selector's place, and the block the receiver's.

use super::span::template;
use super::{INVOKE, SPAN, Span};

/// The largest that the system may have. Under Rosetta the machine's pages are arm64's.
pub const PAGE: usize = if cfg!(target_os = "macos") { 16 << 10 } else { 4 << 10 };

/// The second is for a result that goes through memory, whose address is the first argument.
pub static TEMPLATES: [&Span; 2] = [&robjc_trampolines, &robjc_trampolines_stret];

macro_rules! with_registers {
    ($name:ident, $receiver:literal, $selector:literal) => {
        template!(
            $name,
            // The distance is counted from the end of the load, 10 bytes in.
            SPAN - 10,
            concat!("mov ", $selector, ", ", $receiver),
            concat!("mov ", $receiver, ", [rip + {distance}]"),
            concat!("jmp qword ptr [", $receiver, " + {invoke}]"),
            ".p2align 4, 0xcc"
        );
    };
}

with_registers!(robjc_trampolines, "rdi", "rsi");
with_registers!(robjc_trampolines_stret, "rsi", "rdx");
