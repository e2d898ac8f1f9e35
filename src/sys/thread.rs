//! Per-thread state.
//!
//! It lives in initial-exec TLS, which `thread_local!` cannot ask for and which costs half as much. That storage is
//! scarce when the library is opened with `dlopen`, so [`Thread`] stays small. All zero is its first state.

use std::arch::{asm, global_asm};
use std::cell::Cell;
use std::ffi::c_void;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

#[repr(C)]
pub struct Thread {
    pub object: crate::object::PerThread,
    pub exception: crate::exception::PerThread,
    /// Whether this thread is inside the loop that calls `+load`.
    pub is_loading: Cell<bool>,
    pub(super) locks: super::lock::Held,
    has_exit_hook: Cell<bool>,
}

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

/// Nonzero, and unique among running threads. The thread that forks keeps its own in the child.
#[inline]
pub fn id() -> usize {
    std::ptr::from_ref(current()).addr()
}

/// Has `object::thread_exit` called when this thread ends, and again if asked for while it is ending.
#[inline]
pub fn clean_up_at_exit() {
    if !current().has_exit_hook.replace(true) {
        arm_exit_hook();
    }
}

#[cold]
fn arm_exit_hook() {
    /// The pthread key plus one.
    static KEY: AtomicUsize = AtomicUsize::new(0);

    extern "C" fn at_exit(_: *mut c_void) {
        current().has_exit_hook.set(false);
        crate::object::thread_exit();
    }

    // SAFETY: the key is created before it is used, and deleted only if no other thread has seen it.
    unsafe {
        if KEY.load(Acquire) == 0 {
            let mut key = 0;
            if libc::pthread_key_create(&mut key, Some(at_exit)) != 0 {
                fatal!("cannot create a thread key: the process has used them all");
            }
            if KEY.compare_exchange(0, key as usize + 1, AcqRel, Acquire).is_err() {
                libc::pthread_key_delete(key);
            }
        }
        libc::pthread_setspecific((KEY.load(Acquire) - 1) as libc::pthread_key_t, std::ptr::dangling());
    }
}
