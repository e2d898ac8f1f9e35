//! The thunks for aarch64. They use x9, x10, x16 and x17, and each starts with `bti c`.

use std::arch::naked_asm;

use super::{bank, swap_selectors};
use crate::core::dispatch::{Imp, Name, messenger};
use crate::sys::aarch64::address_of;

pub const ARGUMENT_REGISTERS: usize = 8;

pub fn messenger(_is_shifted: bool) -> Imp {
    imp!(messenger::objc_msgSend)
}

#[unsafe(naked)]
pub unsafe extern "C-unwind" fn resend_simple() {
    naked_asm!(
        ".cfi_startproc",
        "hint #34",
        "ldr x1, [x1]",
        "ldur x1, [x1, #{selector}]",
        "b {send}",
        ".cfi_endproc",
        selector = const Name::SELECTOR_OFFSET,
        send = sym messenger::objc_msgSend,
    )
}

#[unsafe(naked)]
pub unsafe extern "C-unwind" fn resend() {
    naked_asm!(
        ".cfi_startproc",
        "hint #34",
        address_of!("x17", "{swap}"),
        "b {slow_path}",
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
        "3: hint #34",
        "adr x16, 3b",
        "b 4f",
        ".balign {size}",
        ".endr",
        "4:",
        "adr x17, 2b",
        "sub x16, x16, x17",
        address_of!("x17", "{slots}"),
        "add x16, x17, x16, lsl #1",
        "ldp x9, x10, [x16]",
        "cmp x1, x9",
        "csel x1, x10, x1, eq",
        "ldr x17, [x16, #16]",
        "br x17",
        ".cfi_endproc",
        count = const bank::COUNT,
        size = const bank::THUNK_SIZE,
        slots = sym bank::SLOTS,
    )
}
