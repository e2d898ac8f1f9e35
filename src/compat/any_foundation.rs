//! What holds for GNUstep-base however it was built.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::core::class::{self};
use crate::core::dispatch;
use crate::core::object::pool::FOREIGN;

/// Whether an object that is given the class of this name has just been deallocated.
pub fn marks_death(class: &std::ffi::CStr) -> bool {
    class == c"NSZombie"
}

/// Whether `NSAutoreleasePool` is built on these pools, as GNUstep's is for libobjc2. Then it empties a pool by popping
/// it, any number of times, and its `-autorelease` ends in `objc_autorelease`.
pub fn has_client_pools() -> bool {
    static FOUND: AtomicBool = AtomicBool::new(false);
    let is_client = |class| dispatch::responds(class, sel!(c"_ARCCompatibleAutoreleasePool"));
    if !FOUND.load(Relaxed)
        && FOREIGN.get().is_none()
        && class::table::look_up(c"NSAutoreleasePool").is_some_and(is_client)
    {
        FOUND.store(true, Relaxed);
    }
    FOUND.load(Relaxed)
}
