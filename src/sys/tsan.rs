//! Telling ThreadSanitizer the truth, in a program that was built with it.
//!
//! It does not see the runtime's atomics, but sees its calls to `malloc`, `memcpy` and the like. So it is told to ignore
//! what happens under a lock, and is told of each order that the API promises. The locks themselves are kept from it: an
//! order between threads that only shared a stripe would hide a real race.

use std::ffi::{c_char, c_int};

/// All null unless the sanitizer is in the process.
#[repr(C)]
struct Functions {
    acquire: Option<extern "C" fn(usize)>,
    release: Option<extern "C" fn(usize)>,
    /// These two cover writes as well.
    begin_ignoring: Option<extern "C" fn(*const c_char, c_int)>,
    end_ignoring: Option<extern "C" fn(*const c_char, c_int)>,
}

// Stable Rust cannot make a weak reference.
#[cfg(all(target_os = "linux", not(robjc_sanitized)))]
std::arch::global_asm!(
    ".pushsection .data.rel.ro.robjc_tsan,\"aw\"",
    ".balign 8",
    ".globl robjc_tsan",
    ".hidden robjc_tsan",
    "robjc_tsan:",
    ".irp name, __tsan_acquire, __tsan_release, AnnotateIgnoreReadsBegin, AnnotateIgnoreReadsEnd",
    ".weak \\name",
    ".quad \\name",
    ".endr",
    ".popsection",
);

#[cfg(all(target_os = "linux", not(robjc_sanitized)))]
unsafe extern "C" {
    #[link_name = "robjc_tsan"]
    safe static FUNCTIONS: Functions;
}

/// A runtime that is itself built with the sanitizer hides nothing from it.
#[cfg(any(not(target_os = "linux"), robjc_sanitized))]
static FUNCTIONS: Functions = Functions { acquire: None, release: None, begin_ignoring: None, end_ignoring: None };

#[inline(always)]
pub fn is_present() -> bool {
    FUNCTIONS.acquire.is_some()
}

/// What this thread has done so far comes before what follows a later [`acquire`] of this address, which must be mapped.
#[inline(always)]
pub fn release(address: usize) {
    FUNCTIONS.release.inspect(|release| release(address));
}

#[inline(always)]
pub fn acquire(address: usize) {
    FUNCTIONS.acquire.inspect(|acquire| acquire(address));
}

/// Out of line, since every lock would otherwise keep registers free for it.
#[cold]
#[inline(never)]
fn annotate(function: &Option<extern "C" fn(*const c_char, c_int)>) {
    function.inspect(|function| function(c"robjc".as_ptr(), 0));
}

#[inline(always)]
pub fn begin_ignoring() {
    if is_present() {
        annotate(&FUNCTIONS.begin_ignoring);
    }
}

#[inline(always)]
pub fn end_ignoring() {
    if is_present() {
        annotate(&FUNCTIONS.end_ignoring);
    }
}
