//! `objc_msgSend` and its relatives for x86-64. Only r10 and r11 are free. Each searches as `Table::place` does.

use std::arch::naked_asm;
use std::mem::offset_of;
use std::sync::atomic::AtomicUsize;

use super::table::{Entry, MULTIPLIER, Table};
use crate::next;
use crate::thread::Thread;

const _: () = assert!(offset_of!(Thread, visible_table) == 0 && offset_of!(Entry, name) == 0);

/// Leaves the class in r10, or goes to label 8.
macro_rules! find_class {
    (receiver $first:literal) => {
        concat!("test ", $first, ", 7; jnz 8f; mov r10, [", $first, "]")
    };
    (super $first:literal) => {
        concat!("cmp qword ptr [", $first, "], 0; je 8f; mov r10, [", $first, " + 8]")
    };
    (above $first:literal) => {
        concat!(find_class!(super $first), "; test r10, r10; jz 8f; mov r10, [r10 + 8]")
    };
}

macro_rules! on_hit {
    (receiver $first:literal) => {
        ""
    };
    ($kind:ident $first:literal) => {
        concat!("mov ", $first, ", [", $first, "]")
    };
}

macro_rules! messengers {
    ($($name:ident($kind:ident $first:literal, $selector:literal);)*) => {
        $(
            #[allow(non_snake_case)]
            mod $name {
                pub static NEXT: super::AtomicUsize = super::AtomicUsize::new(0);
            }

            #[unsafe(naked)]
            #[unsafe(no_mangle)]
            unsafe extern "C-unwind" fn $name() {
                naked_asm!(
                    ".cfi_startproc",
                    "mov r11, [rip + robjc_probe_thread@GOTTPOFF]",
                    "mov r11, fs:[r11]",
                    "test r11, r11",
                    "jz 8f",
                    concat!("test ", $first, ", ", $first),
                    "jz 8f",
                    concat!("test ", $selector, ", ", $selector),
                    "jz 8f",
                    find_class!($kind $first),
                    // Two more registers wait in the red zone.
                    "mov [rsp - 8], rax",
                    "mov [rsp - 16], rbx",
                    concat!("mov rbx, [", $selector, "]"),
                    "mov eax, r10d",
                    "xor eax, ebx",
                    "imul rax, rax, {multiplier}",
                    "shr rax, 20",
                    "and rax, [r11 + {mask}]",
                    "add rax, [r11 + {entries}]",
                    "2:",
                    "cmp rbx, [rax]",
                    "jne 4f",
                    "cmp r10, [rax + {class}]",
                    "jne 4f",
                    "mov r11, [r11 + {current_version}]",
                    "mov r11, [r11]",
                    "cmp r11, [rax + {version}]",
                    "jne 7f",
                    "mov r11, [rax + {imp}]",
                    "test r11, r11",
                    "jz 7f",
                    "mov r10, [rax + {counter}]",
                    "inc qword ptr [r10]",
                    "mov rax, [rsp - 8]",
                    "mov rbx, [rsp - 16]",
                    on_hit!($kind $first),
                    "jmp r11",
                    "4:",
                    "add rax, {size}",
                    "cmp qword ptr [rax - {size}], 0",
                    "jne 2b",
                    "7:",
                    "mov rax, [rsp - 8]",
                    "mov rbx, [rsp - 16]",
                    "8:",
                    "jmp [rip + {next}]",
                    ".cfi_endproc",
                    ".p2align 6",
                    multiplier = const MULTIPLIER,
                    mask = const offset_of!(Table, mask),
                    entries = const offset_of!(Table, entries),
                    current_version = const offset_of!(Table, version),
                    class = const offset_of!(Entry, class),
                    version = const offset_of!(Entry, version),
                    imp = const offset_of!(Entry, imp),
                    counter = const offset_of!(Entry, counter),
                    size = const size_of::<Entry>(),
                    next = sym $name::NEXT,
                )
            }
        )*

        pub fn find_next() {
            $(
                let name = std::ffi::CStr::from_bytes_with_nul(concat!(stringify!($name), "\0").as_bytes());
                next::find(&$name::NEXT, name.expect("it is terminated"));
            )*
        }
    };
}

messengers! {
    objc_msgSend(receiver "rdi", "rsi");
    objc_msgSend_fpret(receiver "rdi", "rsi");
    objc_msgSend_stret(receiver "rsi", "rdx");
    objc_msgSendSuper(super "rdi", "rsi");
    objc_msgSendSuper2(above "rdi", "rsi");
    objc_msgSendSuper_stret(super "rsi", "rdx");
    objc_msgSendSuper2_stret(above "rsi", "rdx");
}
