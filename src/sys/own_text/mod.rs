//! Mapping pages of the runtime's own code a second time, which systems that forbid new code still allow.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use std::ffi::c_void;

/// Puts `code`, whole pages of the runtime's text, at `place`. Returns false, with `place` as it was, if it cannot.
///
/// # Safety
/// `place` starts a mapping of the caller's own, as long as `code`. A lock that `fork` takes is held, so that no
/// child inherits a call half done.
pub unsafe fn map_again(code: &'static [u8], place: *mut c_void) -> bool {
    // SAFETY: the caller's promise.
    unsafe { system::map_again(code, place) }
}
