//! Turning freshly written memory into code.

use std::ffi::c_void;

use libc::{PROT_EXEC, PROT_READ};

use super::cancellation;

/// Makes the pages executable and no longer writable. Returns false if the system forbids it.
///
/// # Safety
/// They are a mapping of the caller's own.
pub unsafe fn seal(start: *mut c_void, size: usize) -> bool {
    // SAFETY: the caller's promise.
    unsafe {
        let is_sealed = libc::mprotect(start, size, PROT_READ | PROT_EXEC) == 0
            || cancellation::held_off(|| replace_with_file(start, size));
        if is_sealed {
            update_instruction_cache(start, size);
        }
        is_sealed
    }
}

/// A policy such as systemd's `MemoryDenyWriteExecute` lets no mapping become executable, but allows a new one of a file.
#[cfg(target_os = "linux")]
unsafe fn replace_with_file(start: *mut c_void, size: usize) -> bool {
    // SAFETY: the caller passes pages that it owns.
    unsafe {
        let file = libc::memfd_create(c"robjc code".as_ptr(), libc::MFD_CLOEXEC);
        if file < 0 {
            return false;
        }
        let is_mapped = libc::write(file, start, size) == size as isize
            && libc::mmap(start, size, PROT_READ | PROT_EXEC, libc::MAP_PRIVATE | libc::MAP_FIXED, file, 0) == start;
        libc::close(file);
        is_mapped
    }
}

#[cfg(target_os = "macos")]
unsafe fn replace_with_file(_: *mut c_void, _: usize) -> bool {
    false
}

/// It keeps itself up to date.
#[cfg(target_arch = "x86_64")]
unsafe fn update_instruction_cache(_: *mut c_void, _: usize) {}

#[cfg(target_arch = "aarch64")]
unsafe fn update_instruction_cache(start: *mut c_void, size: usize) {
    unsafe extern "C" {
        #[cfg(target_os = "linux")]
        fn __clear_cache(start: *mut c_void, end: *mut c_void);
        #[cfg(target_os = "macos")]
        fn sys_icache_invalidate(start: *mut c_void, size: usize);
    }
    // SAFETY: the caller passes a range that is mapped and readable.
    unsafe {
        #[cfg(target_os = "linux")]
        __clear_cache(start, start.byte_add(size));
        #[cfg(target_os = "macos")]
        sys_icache_invalidate(start, size);
    }
}
