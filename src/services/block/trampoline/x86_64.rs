//! Block trampolines on x86-64: the receiver takes the selector's place, and the block the receiver's.

use std::arch::naked_asm;

use super::{INVOKE, SPAN};

/// The second is for a result that goes through memory, whose address is the first argument.
pub const TEMPLATES: [extern "C" fn(); 2] = [plain, returning_in_memory];

macro_rules! template {
    ($name:ident, $receiver:literal, $selector:literal) => {
        #[unsafe(naked)]
        extern "C" fn $name() {
            naked_asm!(
                "2:",
                concat!("mov ", $selector, ", ", $receiver),
                // The distance is counted from the end of this instruction, 10 bytes in.
                concat!("mov ", $receiver, ", [rip + {distance}]"),
                concat!("jmp qword ptr [", $receiver, " + {invoke}]"),
                ".fill 16 - (. - 2b), 1, 0xcc",
                distance = const SPAN - 10,
                invoke = const INVOKE,
            )
        }
    };
}

template!(plain, "rdi", "rsi");
template!(returning_in_memory, "rsi", "rdx");
