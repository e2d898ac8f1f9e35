//! Another Objective-C runtime in the process, which the dynamic loader may find before this one.
//!
//! GCC's is replaced if nothing has registered with it yet, which leaves the process as `LD_PRELOAD` would have. A
//! runtime that has classes already cannot be, since it has rewritten their records.

use std::ffi::CStr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::loader::Image;
use crate::loader::elf::{self, rebind};

const SHARED_EXPORT: &CStr = c"objc_getClass";

static HAS_LOOKED: AtomicBool = AtomicBool::new(false);
static IS_DISPLACED: AtomicBool = AtomicBool::new(false);

/// Returns false if another runtime has the program's classes. The first call, from the runtime's constructor or from a
/// library that is initialized even earlier, replaces that runtime or says that it cannot. No lock may be held.
pub fn settle() -> bool {
    if !HAS_LOOKED.swap(true, Relaxed)
        && let Some(own) = elf::containing(rebind::own_address()).filter(|image| !image.is_executable)
        && let Some(other) = winner(&own)
    {
        IS_DISPLACED.store(true, Relaxed);
        inform!(
            "another runtime, {other}, started first and has this program's classes, which robjc can neither use nor \
             observe; run the program with LD_PRELOAD={own}"
        );
    }
    !IS_DISPLACED.load(Relaxed)
}

/// The other runtime, if it is found first and cannot be replaced.
fn winner(own: &Image) -> Option<Image> {
    if elf::global_symbol(SHARED_EXPORT).is_some_and(|address| own.range.contains(&address)) {
        return None;
    }
    let (other, is_unused) = elf::find_map(|object| {
        object.definition(SHARED_EXPORT).filter(|_| object.definition(c"_robjc_image_start").is_none())?;
        // SAFETY: this is GCC's count of selectors, which the first module raises.
        let is_zero = |address| unsafe { std::ptr::with_exposed_provenance::<u32>(address).read() } == 0;
        let is_unused = object.definition(c"__objc_selector_max_index").is_some_and(|count| is_zero(count.address()));
        // A program or a tool may wrap that one function, but only a runtime registers modules too.
        object.definition(c"__objc_exec_class").or(object.definition(c"__objc_load"))?;
        Some((object.image(), is_unused))
    })?;
    // SAFETY: the runtime's exports do the work of their namesakes.
    if is_unused && unsafe { rebind::redirect(other.range.start, &rebind::own_exports(|_| true)) } {
        return None;
    }
    // SAFETY: the name is terminated.
    let in_use = unsafe { libc::dlsym(libc::RTLD_DEFAULT, SHARED_EXPORT.as_ptr()) };
    other.range.contains(&in_use.addr()).then_some(other)
}
