//! The thread's state in initial-exec TLS, which `thread_local!` cannot ask for and which costs half as much.
//! That storage is scarce when the library is opened with `dlopen`, so [`Thread`] stays small.

use std::arch::{asm, global_asm};
use std::ffi::c_void;

use super::Thread;

const _: () = assert!(size_of::<Thread>() <= 384);

global_asm!(
    ".pushsection .tbss.robjc_thread,\"awT\",%nobits",
    ".balign {align}",
    ".globl robjc_thread",
    ".hidden robjc_thread",
    ".type robjc_thread,%object",
    "robjc_thread: .zero {size}",
    ".size robjc_thread,{size}",
    ".popsection",
    size = const size_of::<Thread>(),
    align = const align_of::<Thread>(),
);

/// This thread's state. `Thread` is not `Sync`, so the reference cannot reach another thread.
#[inline(always)]
pub fn current() -> &'static Thread {
    let thread: *const Thread;
    // SAFETY: this is the psABI's initial-exec sequence; the block has `Thread`'s layout and zero is valid for it.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!(
            "mov {0}, qword ptr fs:[0]",
            "add {0}, qword ptr [rip + robjc_thread@GOTTPOFF]",
            out(reg) thread,
            options(pure, nomem, nostack),
        );
        #[cfg(target_arch = "aarch64")]
        asm!(
            "adrp {0}, :gottprel:robjc_thread",
            "ldr {0}, [{0}, #:gottprel_lo12:robjc_thread]",
            "mrs {1}, tpidr_el0",
            "add {0}, {0}, {1}",
            out(reg) thread,
            out(reg) _,
            options(pure, nomem, nostack),
        );
        &*thread
    }
}

/// The destructor of the pthread key.
pub extern "C" fn at_exit(_: *mut c_void) {
    super::clean_up();
}
