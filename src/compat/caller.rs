//! Whose answer a caller expects, where the runtimes differ and no class says.

use std::ffi::CStr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::abi::gnu;

static HAS_LIBOBJC2_CLIENTS: AtomicBool = AtomicBool::new(false);

/// Hears of each library that an image of the older GNU ABIs was linked with.
pub fn gcc_image_needs(library: &CStr) {
    if library == c"libobjc.so.4.6" {
        HAS_LIBOBJC2_CLIENTS.store(true, Relaxed);
    }
}

pub fn expects_other_answers() -> bool {
    gnu::mode::is_on()
}

pub fn expects_inherited_conformance() -> bool {
    HAS_LIBOBJC2_CLIENTS.load(Relaxed)
}
