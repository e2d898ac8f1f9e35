//! The frame that an exception is thrown from, on aarch64.

/// The body of a naked function that passes its argument to `$prepare` and the resulting exception to `$raise`.
/// It is in assembly to have a personality routine of its own, and as little for the unwinder to read as can be.
macro_rules! throw_frame {
    ($prepare:path, $raise:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            $crate::services::exception::throw_personality!(),
            "bti c",
            "stp x29, x30, [sp, #-32]!",
            ".cfi_def_cfa_offset 32",
            ".cfi_offset x29, -32",
            ".cfi_offset x30, -24",
            "mov x29, sp",
            "bl {prepare}",
            "str x0, [sp, #16]",
            "bl {raise}",
            "ldr x0, [sp, #16]",
            "bl {give_up}",
            "brk #1",
            ".cfi_endproc",
            prepare = sym $prepare,
            raise = sym $raise,
            depart = sym $crate::services::exception::throw::depart,
            give_up = sym $crate::services::exception::uncaught::give_up,
        )
    };
}

pub(crate) use throw_frame;
