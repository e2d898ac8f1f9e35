//! Requests to Valgrind, which are instructions that do nothing on a real processor.

use std::arch::asm;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

const RUNNING_ON_VALGRIND: usize = 0x1001;
const MAKE_MEM_DEFINED: usize = 0x4d43_0002;

static IS_PRESENT: AtomicBool = AtomicBool::new(false);

fn request(code: usize, first: usize, second: usize) -> usize {
    let (words, mut answer) = ([code, first, second, 0, 0, 0], 0);
    // SAFETY: the rotations add up to two full turns, and the last instruction copies a register to itself.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!(
            "rol rdi, 3; rol rdi, 13; rol rdi, 61; rol rdi, 51; xchg rbx, rbx",
            in("rax") &words, inout("rdx") answer, options(nostack),
        );
        #[cfg(target_arch = "aarch64")]
        asm!(
            "ror x12, x12, #3", "ror x12, x12, #13", "ror x12, x12, #51", "ror x12, x12, #61", "orr x10, x10, x10",
            in("x4") &words, inout("x3") answer, options(nostack),
        );
    }
    answer
}

pub fn detect() {
    IS_PRESENT.store(request(RUNNING_ON_VALGRIND, 0, 0) != 0, Relaxed);
}

#[inline(always)]
pub fn is_present() -> bool {
    IS_PRESENT.load(Relaxed)
}

/// The same pointer, which memcheck then takes for initialized. It is for code that is right whatever the bits are.
pub fn as_defined<T>(mut pointer: *mut T) -> *mut T {
    if is_present() {
        request(MAKE_MEM_DEFINED, (&raw mut pointer).expose_provenance(), size_of_val(&pointer));
    }
    pointer
}
