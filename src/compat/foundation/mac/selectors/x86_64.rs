//! The thunks for x86-64, where a result in memory moves the selector from rsi to rdx. They use only r10 and r11.

use std::arch::naked_asm;

use super::{bank, swap_selectors};
use crate::core::dispatch::{Imp, Name, messenger};

pub const ARGUMENT_REGISTERS: usize = 6;

pub fn messenger(is_shifted: bool) -> Imp {
    if is_shifted { imp!(messenger::objc_msgSend_stret) } else { imp!(messenger::objc_msgSend) }
}

#[unsafe(naked)]
pub unsafe extern "C-unwind" fn resend_simple() {
    naked_asm!(
        ".cfi_startproc",
        "mov rsi, [rsi]",
        "mov rsi, [rsi + {selector}]",
        "jmp {send}",
        ".cfi_endproc",
        selector = const Name::SELECTOR_OFFSET,
        send = sym messenger::objc_msgSend,
    )
}

#[unsafe(naked)]
pub unsafe extern "C-unwind" fn resend() {
    naked_asm!(
        ".cfi_startproc",
        "lea r11, [rip + {swap}]",
        "jmp {slow_path}",
        ".cfi_endproc",
        swap = sym swap_selectors,
        slow_path = sym messenger::slow_path,
    )
}

#[unsafe(naked)]
pub unsafe extern "C-unwind" fn bank() {
    naked_asm!(
        ".cfi_startproc",
        "2:",
        ".rept {count}",
        "3: lea r10, [rip + 3b]",
        "jmp 4f",
        ".balign {size}",
        ".endr",
        "4:",
        "lea r11, [rip + 2b]",
        "sub r10, r11",
        "lea r11, [rip + {slots}]",
        "lea r10, [r11 + 2 * r10]",
        "cmp rsi, [r10]",
        "cmove rsi, [r10 + 8]",
        "cmp rdx, [r10]",
        "cmove rdx, [r10 + 8]",
        "jmp [r10 + 16]",
        ".cfi_endproc",
        count = const bank::COUNT,
        size = const bank::THUNK_SIZE,
        slots = sym bank::SLOTS,
    )
}
