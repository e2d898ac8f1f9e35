//! Another Objective-C runtime in the process, which the dynamic loader may find before this one.
//!
//! GCC's is replaced if nothing has registered with it yet, which leaves the process as `LD_PRELOAD` would have. A
//! runtime that has classes already cannot be, since it has rewritten their records.

use std::ffi::CStr;

use crate::loader::elf::{self, rebind};

const SHARED_EXPORT: &CStr = c"objc_getClass";

/// Called from the runtime's constructor, with no lock held.
pub fn settle() {
    let Some(own) = elf::containing(rebind::own_address()).filter(|image| !image.is_executable) else { return };
    if elf::global_symbol(SHARED_EXPORT).is_some_and(|address| own.range.contains(&address)) {
        return;
    }
    let other = elf::find_map(|object| {
        object.definition(SHARED_EXPORT).filter(|_| object.definition(c"_robjc_image_start").is_none())?;
        // SAFETY: this is GCC's count of selectors, which the first module raises.
        let is_zero = |address| unsafe { std::ptr::with_exposed_provenance::<u32>(address).read() } == 0;
        let is_unused = object.definition(c"__objc_selector_max_index").is_some_and(|count| is_zero(count.address()));
        Some((object.image(), is_unused))
    });
    let Some((other, is_unused)) = other else { return };
    if is_unused && rebind::redirect(other.range.start, &rebind::own_exports(|_| true)) {
        return;
    }
    // SAFETY: the name is terminated.
    let in_use = unsafe { libc::dlsym(libc::RTLD_DEFAULT, SHARED_EXPORT.as_ptr()) };
    if other.range.contains(&in_use.addr()) {
        inform!(
            "another runtime, {other}, started first and has this program's classes, which robjc can neither use nor \
             observe; run the program with LD_PRELOAD={own}"
        );
    }
}
