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

/// Makes the instruction cache see code that was written as data.
///
/// # Safety
/// The range is mapped and readable.
pub unsafe fn publish_code(start: *mut u8, size: usize) {
    unsafe extern "C" {
        #[cfg(target_os = "linux")]
        fn __clear_cache(start: *mut u8, end: *mut u8);
        #[cfg(target_os = "macos")]
        fn sys_icache_invalidate(start: *mut u8, size: usize);
    }
    // SAFETY: the caller's promise.
    unsafe {
        #[cfg(target_os = "linux")]
        __clear_cache(start, start.add(size));
        #[cfg(target_os = "macos")]
        sys_icache_invalidate(start, size);
    }
}
