//! Other names for the messengers, which older compilers and debug builds emit.

#[cfg(target_arch = "x86_64")]
macro_rules! jump {
    ($target:ident) => {
        std::arch::naked_asm!(".cfi_startproc", "jmp {}", ".cfi_endproc", sym $target)
    };
}

#[cfg(target_arch = "aarch64")]
macro_rules! jump {
    ($target:ident) => {
        std::arch::naked_asm!(".cfi_startproc", "hint #34", "b {}", ".cfi_endproc", sym $target)
    };
}

macro_rules! aliases {
    ($($alias:ident = $target:ident;)*) => {$(
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $alias() {
            unsafe extern "C-unwind" {
                fn $target();
            }
            jump!($target)
        }
    )*};
}

aliases! {
    objc_msgSend_noarg = objc_msgSend;
    objc_msgSend_debug = objc_msgSend;
    objc_msgSendSuper2_debug = objc_msgSendSuper2;
}

#[cfg(target_arch = "x86_64")]
aliases! {
    objc_msgSend_stret_debug = objc_msgSend_stret;
    objc_msgSend_fpret_debug = objc_msgSend_fpret;
    objc_msgSend_fp2ret_debug = objc_msgSend_fp2ret;
    objc_msgSendSuper2_stret_debug = objc_msgSendSuper2_stret;
}
