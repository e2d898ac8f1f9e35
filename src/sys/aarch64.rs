//! The one piece of aarch64 assembly that ELF and Mach-O spell differently.

/// Two instructions that put the address of one of the library's own symbols in a register.
#[cfg(target_os = "linux")]
macro_rules! address_of {
    ($register:literal, $symbol:literal) => {
        concat!("adrp ", $register, ", ", $symbol, "\nadd ", $register, ", ", $register, ", :lo12:", $symbol)
    };
}

#[cfg(target_os = "macos")]
macro_rules! address_of {
    ($register:literal, $symbol:literal) => {
        concat!("adrp ", $register, ", ", $symbol, "@PAGE\nadd ", $register, ", ", $register, ", ", $symbol, "@PAGEOFF")
    };
}

pub(crate) use address_of;
