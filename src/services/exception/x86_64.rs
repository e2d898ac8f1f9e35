//! The frame that an exception is thrown from, on x86-64.

/// The body of a naked function that passes its argument to `$prepare` and the resulting exception to `$raise`.
/// It is in assembly to have a personality routine of its own, and as little for the unwinder to read as can be.
macro_rules! throw_frame {
    ($prepare:path, $raise:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            $crate::services::exception::throw_personality!(),
            "push rax",
            ".cfi_def_cfa_offset 16",
            "call {prepare}",
            "mov [rsp], rax",
            "mov rdi, rax",
            "call qword ptr [rip + {raise}@GOTPCREL]",
            "mov rdi, [rsp]",
            "call {give_up}",
            "ud2",
            ".cfi_endproc",
            prepare = sym $prepare,
            raise = sym $raise,
            depart = sym $crate::services::exception::throw::depart,
            give_up = sym $crate::services::exception::uncaught::give_up,
        )
    };
}

pub(crate) use throw_frame;
