//! `objc_retain` and `objc_release` for an object in a given register, which Xcode's clang calls on arm64 to save a move.
//!
//! Only the argument's place is unusual: the result is in x0, and a call may change what any C function may. There are no
//! forms for x16 to x18, which belong to the linker and the system.

use std::arch::naked_asm;

use crate::core::object::{self, Object};

macro_rules! register_forms {
    ($($register:literal: $retain:ident, $release:ident;)*) => {$(
        register_forms!($register, $retain, retain);
        register_forms!($register, $release, release);
    )*};
    ($register:literal, $name:ident, $target:ident) => {
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $name() {
            naked_asm!(".cfi_startproc", "bti c", concat!("mov x0, ", $register), "b {}", ".cfi_endproc", sym $target)
        }
    };
}

register_forms! {
    "x0": objc_retain_x0, objc_release_x0;
    "x1": objc_retain_x1, objc_release_x1;
    "x2": objc_retain_x2, objc_release_x2;
    "x3": objc_retain_x3, objc_release_x3;
    "x4": objc_retain_x4, objc_release_x4;
    "x5": objc_retain_x5, objc_release_x5;
    "x6": objc_retain_x6, objc_release_x6;
    "x7": objc_retain_x7, objc_release_x7;
    "x8": objc_retain_x8, objc_release_x8;
    "x9": objc_retain_x9, objc_release_x9;
    "x10": objc_retain_x10, objc_release_x10;
    "x11": objc_retain_x11, objc_release_x11;
    "x12": objc_retain_x12, objc_release_x12;
    "x13": objc_retain_x13, objc_release_x13;
    "x14": objc_retain_x14, objc_release_x14;
    "x15": objc_retain_x15, objc_release_x15;
    "x19": objc_retain_x19, objc_release_x19;
    "x20": objc_retain_x20, objc_release_x20;
    "x21": objc_retain_x21, objc_release_x21;
    "x22": objc_retain_x22, objc_release_x22;
    "x23": objc_retain_x23, objc_release_x23;
    "x24": objc_retain_x24, objc_release_x24;
    "x25": objc_retain_x25, objc_release_x25;
    "x26": objc_retain_x26, objc_release_x26;
    "x27": objc_retain_x27, objc_release_x27;
    "x28": objc_retain_x28, objc_release_x28;
}

extern "C-unwind" fn retain(object: Option<Object>) -> Option<Object> {
    object.map(object::retain)
}

unsafe extern "C-unwind" fn release(object: Option<Object>) {
    if let Some(object) = object {
        // SAFETY: the caller gives up a reference.
        unsafe { object::release(object) };
    }
}
