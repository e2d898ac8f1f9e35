//! The rest of what objc4 offers compilers, which clang does not use with the flags that pkg-config gives.
//!
//! On macOS a name that robjc lacks binds silently to Apple's runtime, which would misread robjc's classes. So these
//! functions exist, and end the program with their name.

macro_rules! refused {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        pub extern "C" fn $name() -> ! {
            fatal!("{} is not supported: compile with the flags that pkg-config gives for robjc", stringify!($name))
        }
    )*};
}

refused!(objc_msgLookup, objc_msgLookupSuper2);

#[cfg(target_arch = "x86_64")]
refused!(objc_msgLookup_stret, objc_msgLookup_fpret, objc_msgLookup_fp2ret, objc_msgLookupSuper2_stret);

#[cfg(target_arch = "x86_64")]
refused!(objc_msgSend_fixup, objc_msgSend_stret_fixup, objc_msgSend_fpret_fixup, objc_msgSend_fp2ret_fixup);

#[cfg(target_arch = "x86_64")]
refused!(objc_msgSendSuper2_fixup, objc_msgSendSuper2_stret_fixup);
