//! A thread's variables in initial-exec TLS, which `thread_local!` cannot ask for and which costs half as much.
//! That storage is scarce when the library is opened with `dlopen`, so each variable stays small.

use std::ffi::c_void;

/// Defines `fn name() -> &'static Type`, which gives the calling thread's own value. No two may have one name.
macro_rules! per_thread {
    ($(#[$doc:meta])* fn $name:ident() -> $type:ty) => {
        std::arch::global_asm!(
            ".pushsection .tbss.robjc_thread,\"awT\",%nobits",
            ".balign {align}",
            concat!(".globl robjc_thread_", stringify!($name)),
            concat!(".hidden robjc_thread_", stringify!($name)),
            concat!(".type robjc_thread_", stringify!($name), ",%object"),
            concat!(".size robjc_thread_", stringify!($name), ",{size}"),
            concat!("robjc_thread_", stringify!($name), ": .zero {size}"),
            ".popsection",
            size = const size_of::<$type>(),
            align = const align_of::<$type>(),
        );

        $(#[$doc])*
        #[inline(always)]
        fn $name() -> &'static $type where $type: $crate::sys::thread::StartsAsZero {
            const { assert!(size_of::<$type>() <= 64) };
            let value: *const $type;
            // SAFETY: this is the psABI's initial-exec sequence, and the block has the type's layout.
            unsafe {
                #[cfg(target_arch = "x86_64")]
                std::arch::asm!(
                    "mov {0}, qword ptr fs:[0]",
                    concat!("add {0}, qword ptr [rip + robjc_thread_", stringify!($name), "@GOTTPOFF]"),
                    out(reg) value,
                    options(pure, nomem, nostack),
                );
                #[cfg(target_arch = "aarch64")]
                std::arch::asm!(
                    concat!("adrp {0}, :gottprel:robjc_thread_", stringify!($name)),
                    concat!("ldr {0}, [{0}, #:gottprel_lo12:robjc_thread_", stringify!($name), "]"),
                    "mrs {1}, tpidr_el0",
                    "add {0}, {0}, {1}",
                    out(reg) value,
                    out(reg) _,
                    options(pure, nomem, nostack),
                );
                &*value
            }
        }
    };
}

#[cold]
pub(super) fn arm_exit_hook() {
    // SAFETY: the key exists. Any value but null has its destructor called.
    unsafe { libc::pthread_setspecific(super::key(), std::ptr::dangling()) };
}

/// The destructor of the pthread key.
pub(super) unsafe extern "C" fn at_exit(_: *mut c_void) {
    // SAFETY: a key's destructor runs as its thread ends.
    unsafe { super::clean_up() };
}
