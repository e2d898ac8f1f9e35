//! GCC's fatal error. It is variadic, so `shim.c` formats the message.

use std::arch::naked_asm;
use std::ffi::c_char;

unsafe extern "C" {
    fn robjc_gcc_abort(format: *const c_char, ...) -> !;
}

/// Prints a message as `printf` would, and aborts.
/// @header none
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _objc_abort() -> ! {
    #[cfg(target_arch = "x86_64")]
    naked_asm!(".cfi_startproc", "jmp {}", ".cfi_endproc", sym robjc_gcc_abort);
    #[cfg(target_arch = "aarch64")]
    naked_asm!(".cfi_startproc", "bti c", "b {}", ".cfi_endproc", sym robjc_gcc_abort);
}
