//! Block trampolines on aarch64: the receiver takes the selector's place, and the block the receiver's.

use std::arch::naked_asm;

use super::{INVOKE, SPAN};

/// One is enough, because the address of a result that goes through memory has a register to itself.
pub const TEMPLATES: [extern "C" fn(); 1] = [plain];

/// The copies lie in unguarded pages and need no `bti`. Jumping through x16 satisfies the block's own `bti c`.
#[unsafe(naked)]
extern "C" fn plain() {
    naked_asm!(
        "2:",
        "mov x1, x0",
        "ldr x0, 2b + {distance}",
        "ldr x16, [x0, #{invoke}]",
        "br x16",
        distance = const SPAN,
        invoke = const INVOKE,
    )
}
