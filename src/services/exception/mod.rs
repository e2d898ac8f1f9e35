//! Exceptions: one throw path and one personality routine for every ABI.
//!
//! An exception is thrown in the shape of a C++ one, so that C++ code can catch, keep and rethrow it. Nothing here
//! needs a C++ runtime, though; when the process has one, its per-thread books are kept straight.

#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
mod arch;
mod cxx;
pub mod handler;
mod header;
pub mod hooks;
mod lsda;
pub mod personality;
pub mod throw;
pub mod type_info;
pub mod uncaught;
pub mod unwinder;

pub(crate) use arch::throw_frame;
pub use cxx::image_loaded;

pub use header::Exception;

/// The directive that gives a throwing frame its personality routine.
#[cfg(target_os = "linux")]
macro_rules! throw_personality {
    () => {
        ".cfi_personality 0x1b, {depart}"
    };
}

/// The C++ runtime is always known here, and Mach-O has room for only three personality routines in an image.
#[cfg(target_os = "macos")]
macro_rules! throw_personality {
    () => {
        "/* {depart} */"
    };
}

pub(crate) use throw_personality;
