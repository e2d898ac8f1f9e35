//! Each thread's state, in initial-exec TLS: `thread_local!` may call `malloc`, and the messengers read this in assembly.

use std::cell::Cell;

use crate::messages::table::Table;

/// It starts as zeroes.
#[repr(C)]
pub struct Thread {
    /// What the messengers search, or null to have the runtime see the next message.
    pub visible_table: Cell<*mut Table>,
    pub table: Cell<*mut Table>,
    /// The inverted address of an object whose method is about to be looked up without being sent.
    pub is_asked_for_method: Cell<usize>,
    pub is_noting_message: Cell<bool>,
    /// Inside the next allocator, or holding the heap's lock: calls to the allocator go straight through.
    pub is_busy: Cell<bool>,
    /// It holds the heap's lock for a fork, and other libraries' fork handlers may still allocate.
    pub is_forking: Cell<bool>,
    pub is_looking_up: Cell<bool>,
    id: Cell<u32>,
}

std::arch::global_asm!(
    ".pushsection .tbss.robjc_probe_thread,\"awT\",%nobits",
    ".balign 8",
    ".globl robjc_probe_thread",
    ".hidden robjc_probe_thread",
    ".type robjc_probe_thread,%object",
    ".size robjc_probe_thread,{size}",
    "robjc_probe_thread: .zero {size}",
    ".popsection",
    size = const size_of::<Thread>(),
);

#[inline(always)]
pub fn current() -> &'static Thread {
    let thread: *const Thread;
    // SAFETY: this is the psABI's initial-exec sequence, and the block has the type's layout.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!(
            "mov {0}, qword ptr fs:[0]",
            "add {0}, qword ptr [rip + robjc_probe_thread@GOTTPOFF]",
            out(reg) thread,
            options(pure, nomem, nostack),
        );
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!(
            "adrp {0}, :gottprel:robjc_probe_thread",
            "ldr {0}, [{0}, #:gottprel_lo12:robjc_probe_thread]",
            "mrs {1}, tpidr_el0",
            "add {0}, {0}, {1}",
            out(reg) thread,
            out(reg) _,
            options(pure, nomem, nostack),
        );
        &*thread
    }
}

impl Thread {
    /// The id that debuggers and `ps` show.
    pub fn id(&self) -> u32 {
        if self.id.get() == 0 {
            self.renew_id();
        }
        self.id.get()
    }

    pub fn renew_id(&self) {
        // SAFETY: the call takes no arguments.
        self.id.set(unsafe { libc::syscall(libc::SYS_gettid) } as u32);
    }

    #[inline]
    pub fn while_busy<R>(&self, work: impl FnOnce() -> R) -> R {
        let before = self.is_busy.replace(true);
        let result = work();
        self.is_busy.set(before);
        result
    }
}

/// Runs `work` so that the program cannot tell: `errno` is kept, and the thread cannot be cancelled in it.
pub fn unnoticed<R>(work: impl FnOnce() -> R) -> R {
    unsafe extern "C" {
        safe fn __errno_location() -> &'static Cell<i32>;
    }
    let errno = __errno_location().get();
    let result = crate::sys::cancellation::held_off(work);
    __errno_location().set(errno);
    result
}
