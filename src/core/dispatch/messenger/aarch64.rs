//! The aarch64 messengers. They use x9 to x11, x16 and x17; x8 carries the address of a result in memory, so there are no
//! `_stret` forms. Jumps go through x17, which a `bti c` at the method's start accepts.
//!
//! The slots' addresses depend on the table pointer, which is published with release order. The IMP is loaded with
//! acquire order, since a jump orders no later load: the method must see what `+initialize` or a swizzler wrote first.

use std::arch::naked_asm;
use std::mem::offset_of;

use super::{Returns, Super, forwarded, invoked, send_missed, super_send_missed};
use crate::core::class::Header;
use crate::core::dispatch::cache::{self, table};
use crate::core::dispatch::{Imp, Sel};
use crate::core::object::tagged;
use crate::sys::aarch64::address_of;

const _: () = assert!(table::SLOT_SIZE == 16);
const _: () = assert!(offset_of!(Super, receiver) == 0 && offset_of!(Super, class) == 8);

/// Defines an exported function that probes the cache of the class that `$find_class` leaves in x16.
///
/// Labels: 2 has the class, 7 is for a nil receiver, and 8 takes the slow path.
macro_rules! messenger {
    (
        $name:ident, $missed:expr,
        find_class: [$($find_class:expr),*], on_hit: [$($on_hit:expr),*], out_of_line: [$($out_of_line:expr),*],
        $($operands:tt)*
    ) => {
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $name() {
            naked_asm!(
                ".cfi_startproc",
                "hint #34", // bti c
                $($find_class,)*
                "2:",
                "cbz x1, 8f",
                "ldr x10, [x16, #{cache}]",
                "ldr x9, [x1]",
                "ldr w11, [x10, #{mask}]",
                "and x11, x9, x11",
                "add x10, x10, x11, lsl #1",
                "3:",
                "ldr x11, [x10, #{key}]",
                "cmp x11, x9",
                "b.ne 4f",
                "add x17, x10, #{value}",
                "ldar x17, [x17]",
                "cmp x17, #{last_marker}",
                "b.ls 8f",
                $($on_hit,)*
                "br x17",
                "4:",
                "add x10, x10, #16",
                "cbnz x11, 3b",
                "8:",
                address_of!("x17", "{missed}"),
                "b {slow_path}",
                "7:",
                "b {nil}",
                $($out_of_line,)*
                ".cfi_endproc",
                // Raises the section's alignment, so that the fast path starts a cache line.
                ".p2align 6",
                cache = const Header::CACHE_OFFSET,
                mask = const table::MASK_OFFSET,
                key = const table::KEY_OFFSET,
                value = const table::VALUE_OFFSET,
                last_marker = const cache::LAST_MARKER,
                missed = sym $missed,
                slow_path = sym slow_path,
                nil = sym zero_registers,
                $($operands)*
            )
        }
    };
}

messenger! {
    objc_msgSend, send_missed::<false>,
    find_class: ["cbz x0, 7f", "ands x9, x0, #7", "b.ne 5f", "ldr x16, [x0]"],
    on_hit: [],
    out_of_line: [
        // A tagged pointer: the index is the tag, or 8 plus the basic index, or 16 plus the extended index.
        "5:",
        "cmp x9, #7",
        "b.ne 6f",
        "ubfx x9, x0, #3, #3",
        "add x9, x9, #8",
        "cmp x9, #15",
        "b.ne 6f",
        "ubfx x9, x0, #6, #8",
        "add x9, x9, #16",
        "6:",
        address_of!("x10", "{tagged_classes}"),
        "ldr x16, [x10, x9, lsl #3]",
        "cbnz x16, 2b",
        "b 8b"
    ],
    tagged_classes = sym tagged::CLASSES,
}

macro_rules! super_send {
    ($name:ident, $above:literal) => {
        messenger! {
            $name, super_send_missed::<false, $above>,
            find_class: [
                "cbz x0, 7f",
                "ldp x9, x16, [x0]",
                "cbz x9, 7f",
                "cbz x16, 8f",
                ".if {above}",
                "ldr x16, [x16, #{superclass}]",
                "cbz x16, 8f",
                ".endif"
            ],
            on_hit: ["ldr x0, [x0]"],
            out_of_line: [],
            above = const $above as u8,
            superclass = const Header::SUPERCLASS_OFFSET,
        }
    };
}

super_send!(objc_msgSendSuper, false);
super_send!(objc_msgSendSuper2, true);

/// Defines an exported function that takes the slow path unless one of these registers is null.
macro_rules! slow_entry {
    ($name:ident($($register:literal),*), $function:expr) => {
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $name() {
            naked_asm!(
                ".cfi_startproc",
                "hint #34",
                $(concat!("cbz ", $register, ", 2f"),)*
                address_of!("x17", "{function}"),
                "b {slow_path}",
                "2:",
                "b {nil}",
                ".cfi_endproc",
                nil = sym zero_registers,
                function = sym $function,
                slow_path = sym slow_path,
            )
        }
    };
}

slow_entry!(_objc_msgForward("x0"), forwarded::<false>);
slow_entry!(method_invoke("x1"), invoked::<false>);

pub fn forwarder(_: Returns) -> Imp {
    imp!(_objc_msgForward)
}

/// What a lookup on nil gives.
#[inline]
pub fn nil_method(_: Option<Sel>) -> Imp {
    imp!(zero_registers)
}

#[unsafe(naked)]
unsafe extern "C" fn zero_registers() {
    naked_asm!(
        ".cfi_startproc",
        "hint #34",
        "mov x0, #0",
        "mov x1, #0",
        "movi v0.2d, #0",
        "movi v1.2d, #0",
        "movi v2.2d, #0",
        "movi v3.2d, #0",
        "ret",
        ".cfi_endproc",
    )
}

/// Calls the function in x17 with the saved integer arguments, then jumps to its result with all arguments restored.
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn slow_path() {
    naked_asm!(
        ".cfi_startproc",
        "stp x29, x30, [sp, #-16]!",
        ".cfi_def_cfa_offset 16",
        ".cfi_offset x29, -16",
        ".cfi_offset x30, -8",
        "mov x29, sp",
        ".cfi_def_cfa x29, 16",
        "sub sp, sp, #208",
        "stp x0, x1, [sp]",
        "stp x2, x3, [sp, #16]",
        "stp x4, x5, [sp, #32]",
        "stp x6, x7, [sp, #48]",
        "str x8, [sp, #64]",
        "stp q0, q1, [sp, #80]",
        "stp q2, q3, [sp, #112]",
        "stp q4, q5, [sp, #144]",
        "stp q6, q7, [sp, #176]",
        "mov x0, sp",
        "blr x17",
        "mov x17, x0",
        "ldp x0, x1, [sp]",
        "ldp x2, x3, [sp, #16]",
        "ldp x4, x5, [sp, #32]",
        "ldp x6, x7, [sp, #48]",
        "ldr x8, [sp, #64]",
        "ldp q0, q1, [sp, #80]",
        "ldp q2, q3, [sp, #112]",
        "ldp q4, q5, [sp, #144]",
        "ldp q6, q7, [sp, #176]",
        "mov sp, x29",
        "ldp x29, x30, [sp], #16",
        ".cfi_def_cfa sp, 0",
        ".cfi_restore x29",
        ".cfi_restore x30",
        "br x17",
        ".cfi_endproc",
    )
}
