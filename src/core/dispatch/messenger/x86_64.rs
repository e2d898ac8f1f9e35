//! The x86-64 messengers. Only r10 and r11 are free: rax carries a variadic call's count of vector arguments.

use std::arch::naked_asm;
use std::mem::offset_of;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};

use super::{Returns, Super, forwarded, invoked, send_missed, super_send_missed};
use crate::core::class::Header;
use crate::core::dispatch::cache::{self, table};
use crate::core::dispatch::{Imp, Sel};
use crate::core::object::tagged;

const _: () = assert!(table::SLOT_SIZE == 16 && offset_of!(Super, receiver) == 0 && offset_of!(Super, class) == 8);

/// The widest vector registers: 0 until it is known, then [`SSE`], or [`AVX`] (which stands for AVX-512 too), or
/// [`AVX_WITH_USE`] if the processor also tells whether their upper halves are in use.
pub static VECTORS: AtomicU8 = AtomicU8::new(0);
const SSE: u8 = 1;
const AVX: u8 = 2;
const AVX_WITH_USE: u8 = 3;

/// What a send to nil does, by the kind of result. It zeroes the vector registers to their full width.
macro_rules! answer_nil {
    (in_registers) => {
        answer_nil!("xor eax, eax")
    };
    (long_double) => {
        answer_nil!("xor eax, eax; fldz")
    };
    (complex_long_double) => {
        answer_nil!("xor eax, eax; fldz; fldz")
    };
    // The ABI wants the pointer to a result in memory back.
    (in_memory) => {
        answer_nil!("mov rax, rdi")
    };
    ($first:literal) => {
        concat!(
            $first,
            "
            xor edx, edx
        22: cmp byte ptr [rip + {vectors}], {sse}
            jbe 23f
            vxorps xmm0, xmm0, xmm0
            vxorps xmm1, xmm1, xmm1
            ret
        23: je 24f
            call {detect_vectors}
            jmp 22b
        24: xorps xmm0, xmm0
            xorps xmm1, xmm1
            ret"
        )
    };
}

/// The body of a naked function that uses [`VECTORS`].
macro_rules! vector_asm {
    ([$($line:expr),* $(,)?], $($operands:tt)*) => {
        naked_asm!(
            ".cfi_startproc",
            $($line,)*
            ".cfi_endproc",
            // Raises the section's alignment, so that the function starts a cache line.
            ".p2align 6",
            vectors = sym VECTORS,
            sse = const SSE,
            detect_vectors = sym detect_vectors,
            $($operands)*
        )
    };
}

/// Defines an exported function that probes the cache of the class that `$find_class` leaves in r10.
///
/// Labels: 2 has the class, 7 is for a nil receiver, and 8 takes the slow path.
macro_rules! messenger {
    (
        $(#[$doc:meta])* $name:ident($selector:literal), $missed:expr, $nil:ident,
        find_class: [$($find_class:expr),*], on_hit: [$($on_hit:expr),*], out_of_line: [$($out_of_line:expr),*],
        $($operands:tt)*
    ) => {
        $(#[$doc])*
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $name() {
            vector_asm!(
                [
                    $($find_class,)*
                    "2:",
                    concat!("test ", $selector, ", ", $selector),
                    "jz 8f",
                    "mov r10, [r10 + {cache}]",
                    concat!("mov r11d, [", $selector, "]"),
                    "and r11d, [r10 + {mask}]",
                    "lea r10, [r10 + 2 * r11]",
                    concat!("mov r11, [", $selector, "]"),
                    "3:",
                    "cmp r11, [r10 + {key}]",
                    "jne 4f",
                    "mov r11, [r10 + {value}]",
                    "cmp r11, {last_marker}",
                    "jbe 8f",
                    $($on_hit,)*
                    "jmp r11",
                    "4:",
                    "add r10, 16",
                    "cmp qword ptr [r10 + {key} - 16], 0",
                    "jne 3b",
                    "8:",
                    "lea r11, [rip + {missed}]",
                    "jmp {slow_path}",
                    "7:",
                    answer_nil!($nil),
                    $($out_of_line,)*
                ],
                cache = const Header::CACHE_OFFSET,
                mask = const table::MASK_OFFSET,
                key = const table::KEY_OFFSET,
                value = const table::VALUE_OFFSET,
                last_marker = const cache::LAST_MARKER,
                missed = sym $missed,
                slow_path = sym slow_path,
                $($operands)*
            )
        }
    };
}

macro_rules! ordinary_send {
    ($(#[$doc:meta])* $name:ident($receiver:literal, $low_byte:literal, $selector:literal), $stret:literal, $nil:ident) => {
        messenger! {
            $(#[$doc])* $name($selector), send_missed::<$stret>, $nil,
            find_class: [
                concat!("test ", $receiver, ", ", $receiver),
                "jz 7f",
                concat!("test ", $low_byte, ", 7"),
                "jnz 5f",
                concat!("mov r10, [", $receiver, "]")
            ],
            on_hit: [],
            out_of_line: [
                // A tagged pointer: the index is the tag, or 8 plus the basic index, or 16 plus the extended index.
                "5:",
                concat!("mov r10, ", $receiver),
                "and r10d, 7",
                "cmp r10d, 7",
                "jne 6f",
                concat!("mov r10, ", $receiver),
                "shr r10d, 3",
                "and r10d, 7",
                "add r10d, 8",
                "cmp r10d, 15",
                "jne 6f",
                concat!("mov r10, ", $receiver),
                "shr r10d, 6",
                "movzx r10d, r10b",
                "add r10d, 16",
                "6:",
                "lea r11, [rip + {tagged_classes}]",
                "mov r10, [r11 + 8 * r10]",
                "test r10, r10",
                "jnz 2b",
                "jmp 8b"
            ],
            tagged_classes = sym tagged::CLASSES,
        }
    };
}

macro_rules! super_send {
    ($(#[$doc:meta])* $name:ident($super:literal, $selector:literal), $stret:literal, $above:literal, $nil:ident) => {
        messenger! {
            $(#[$doc])* $name($selector), super_send_missed::<$stret, $above>, $nil,
            find_class: [
                concat!("test ", $super, ", ", $super),
                "jz 7f",
                concat!("cmp qword ptr [", $super, "], 0"),
                "je 7f",
                concat!("mov r10, [", $super, " + 8]"),
                "test r10, r10",
                "jz 8f",
                ".if {above}",
                "mov r10, [r10 + {superclass}]",
                "test r10, r10",
                "jz 8f",
                ".endif"
            ],
            on_hit: [concat!("mov ", $super, ", [", $super, "]")],
            out_of_line: [],
            above = const $above as u8,
            superclass = const Header::SUPERCLASS_OFFSET,
        }
    };
}

/// Defines an exported function that takes the slow path unless one of these registers is null.
macro_rules! slow_entry {
    ($(#[$doc:meta])* $name:ident($($register:literal),*), $function:expr, $nil:ident) => {
        $(#[$doc])*
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $name() {
            vector_asm!(
                [
                    $(concat!("test ", $register, ", ", $register), "jz 7f",)*
                    "lea r11, [rip + {function}]",
                    "jmp {slow_path}",
                    "7:",
                    answer_nil!($nil),
                ],
                function = sym $function,
                slow_path = sym slow_path,
            )
        }
    };
}

ordinary_send!(objc_msgSend("rdi", "dil", "rsi"), false, in_registers);
ordinary_send!(objc_msgSend_fpret("rdi", "dil", "rsi"), false, long_double);
ordinary_send!(objc_msgSend_fp2ret("rdi", "dil", "rsi"), false, complex_long_double);
ordinary_send!(objc_msgSend_stret("rsi", "sil", "rdx"), true, in_memory);
super_send!(objc_msgSendSuper("rdi", "rsi"), false, false, in_registers);
super_send!(objc_msgSendSuper2("rdi", "rsi"), false, true, in_registers);
super_send!(objc_msgSendSuper_stret("rsi", "rdx"), true, false, in_memory);
super_send!(objc_msgSendSuper2_stret("rsi", "rdx"), true, true, in_memory);
slow_entry!(_objc_msgForward("rdi"), forwarded::<false>, in_registers);
slow_entry!(_objc_msgForward_stret("rsi"), forwarded::<true>, in_memory);
slow_entry!(method_invoke("rsi"), invoked::<false>, in_registers);
slow_entry!(method_invoke_stret("rdx"), invoked::<true>, in_memory);

/// [`look_up_or`] gives only a cached value above the first word, or one in the range that the other two bound.
pub static LOOKUP_BOUNDS: [AtomicUsize; 3] =
    [AtomicUsize::new(cache::LAST_MARKER), AtomicUsize::new(usize::MAX), AtomicUsize::new(0)];

/// From now on [`look_up_or`] leaves every method outside `code` to its fallback. Each call must give the same range.
pub fn divert_lookups(code: std::ops::Range<usize>) {
    LOOKUP_BOUNDS
        .iter()
        .zip([usize::MAX, code.start.max(cache::LAST_MARKER + 1), code.end])
        .for_each(|(word, bound)| word.store(bound, Relaxed));
}

/// The body of `objc_msg_lookup`: it gives a cached method, and leaves a nil receiver to `$nil` and all else to
/// `$fallback`. Compiled code for the same steps does not fit one cache line.
macro_rules! look_up_or {
    ($nil:path, $fallback:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "test rdi, rdi",
            "jz {nil}",
            "test dil, 7",
            "jnz 8f",
            "test rsi, rsi",
            "jz 8f",
            "mov rax, [rdi]",
            "mov rax, [rax + {cache}]",
            "mov rcx, [rsi]",
            "mov edx, [rax + {mask}]",
            "and edx, ecx",
            "3:",
            "cmp rcx, [rax + 2 * rdx + {key}]",
            "jne 4f",
            "mov rax, [rax + 2 * rdx + {value}]",
            "cmp rax, [rip + {bounds}]",
            "jbe 5f",
            "ret",
            "4:",
            "add rax, 16",
            "cmp qword ptr [rax + 2 * rdx + {key} - 16], 0",
            "jne 3b",
            "8:",
            "jmp {fallback}",
            "5:",
            "cmp rax, [rip + {bounds} + 8]",
            "jb 8b",
            "cmp rax, [rip + {bounds} + 16]",
            "jae 8b",
            "ret",
            ".cfi_endproc",
            ".p2align 6",
            cache = const $crate::core::class::Header::CACHE_OFFSET,
            mask = const $crate::core::dispatch::cache::table::MASK_OFFSET,
            key = const $crate::core::dispatch::cache::table::KEY_OFFSET,
            value = const $crate::core::dispatch::cache::table::VALUE_OFFSET,
            bounds = sym $crate::core::dispatch::messenger::LOOKUP_BOUNDS,
            nil = sym $nil,
            fallback = sym $fallback,
        )
    };
}
pub(crate) use look_up_or;

pub fn forwarder(returns: Returns) -> Imp {
    match returns {
        Returns::InRegisters => imp!(_objc_msgForward),
        Returns::InMemory => imp!(_objc_msgForward_stret),
    }
}

/// What a lookup on nil gives. Only a `long double` result needs its own, since the caller pops the x87 stack.
#[inline]
pub fn nil_method(selector: Option<Sel>) -> Imp {
    macro_rules! method {
        ($result:ident) => {{
            #[unsafe(naked)]
            unsafe extern "C" fn $result() {
                vector_asm!([answer_nil!($result)],)
            }
            imp!($result)
        }};
    }

    match selector.map_or([0; 2], Sel::first_type_codes) {
        [b'D', _] => method!(long_double),
        [b'j', b'D'] => method!(complex_long_double),
        // The first argument is nil unless the result is in memory, so this serves both.
        _ => method!(in_memory),
    }
}

/// Sets [`VECTORS`], and keeps every register.
#[unsafe(naked)]
unsafe extern "C" fn detect_vectors() {
    naked_asm!(
            ".cfi_startproc",
            ".irp register, rax, rbx, rcx, rdx",
            "push \\register",
            ".cfi_adjust_cfa_offset 8",
            ".endr",
            "mov eax, 1",
            "cpuid",
            "mov bl, {sse}",
            "bt ecx, 27", // OSXSAVE
            "jnc 2f",
            "xor ecx, ecx",
            "xgetbv",
            "test al, 4", // the kernel saves the AVX state
            "jz 2f",
            "mov eax, 13",
    "mov ecx, 1",
    "cpuid",
    "mov bl, {avx}",
    "test al, 4", // XGETBV takes 1
    "jz 2f",
    "mov bl, {avx_with_use}",
    "2:",
            "mov [rip + {vectors}], bl",
            ".irp register, rdx, rcx, rbx, rax",
            "pop \\register",
            ".cfi_adjust_cfa_offset -8",
            ".endr",
            "ret",
            ".cfi_endproc",
            vectors = sym VECTORS,
            sse = const SSE,
            avx = const AVX,
    avx_with_use = const AVX_WITH_USE,
        )
}

/// Calls the function in r11 with the saved integer arguments, then jumps to its result with all arguments restored.
///
/// XSAVE keeps the vectors at any width, and unlike wide moves it leaves unused upper halves marked as unused. It is slow,
/// so it is skipped where they are known to be unused.
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn slow_path() {
    /// SSE, AVX, and the upper halves of zmm0 to zmm15.
    const COMPONENTS: u32 = 0b100_0110;
    /// The end of the last of those components in the standard format.
    const AREA: usize = 1664;
    naked_asm!(
            ".cfi_startproc",
            "push rbp",
            ".cfi_def_cfa_offset 16",
            ".cfi_offset rbp, -16",
            "mov rbp, rsp",
            ".cfi_def_cfa_register rbp",
            ".irp register, rax, r9, r8, rcx, rdx, rsi, rdi",
            "push \\register",
            ".endr",
            "mov rdi, rsp",
            "sub rsp, {area}",
            "and rsp, -64",
            "2:",
            "cmp byte ptr [rip + {vectors}], {sse}",
            "ja 3f",
            "je 4f",
            "call {detect_vectors}",
            "jmp 2b",
            "3:",
    "cmp byte ptr [rip + {vectors}], {avx_with_use}",
    "jne 6f",
    "mov ecx, 1",
    "xgetbv",
    "test al, {upper_halves}",
    "jz 4f",
    "6:",
    "xor edx, edx",
    ".irp word, 0, 1, 2, 3, 4, 5, 6, 7", // the header must be zero
            "mov [rsp + 512 + 8 * \\word], rdx",
            ".endr",
            "mov eax, {components}",
            "xsave [rsp]",
            "call r11",
            "mov r11, rax",
            "stmxcsr [rsp + 24]", // keeps a rounding mode that +initialize set
            "xor edx, edx",
            "mov eax, {components}",
            "xrstor [rsp]",
            "jmp 5f",
            "4:",
            ".irp number, 0, 1, 2, 3, 4, 5, 6, 7",
            "movaps [rsp + 16 * \\number], xmm\\number",
            ".endr",
            "call r11",
            "mov r11, rax",
    "cmp byte ptr [rip + {vectors}], {sse}",
    "je 7f",
    "vzeroupper",
    "7:",
    ".irp number, 0, 1, 2, 3, 4, 5, 6, 7",
    "movaps xmm\\number, [rsp + 16 * \\number]",
            ".endr",
            "5:",
            "lea rsp, [rbp - 56]",
            ".irp register, rdi, rsi, rdx, rcx, r8, r9, rax, rbp",
            "pop \\register",
            ".endr",
            ".cfi_def_cfa rsp, 8",
            ".cfi_restore rbp",
            "jmp r11",
            ".cfi_endproc",
            area = const AREA,
            components = const COMPONENTS,
    upper_halves = const COMPONENTS & !0b10,
    avx_with_use = const AVX_WITH_USE,
            vectors = sym VECTORS,
            sse = const SSE,
            detect_vectors = sym detect_vectors,
        )
}
