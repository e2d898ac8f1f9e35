//! Keeps the runtime usable in a forked child: the fork happens with every lock held, so no table is half changed.

use super::lock;

pub fn install_handlers() {
    extern "C" fn prepare() {
        lock::lock_all();
    }

    extern "C" fn parent() {
        // SAFETY: `prepare` ran on this thread.
        unsafe { lock::unlock_all() }
    }

    extern "C" fn child() {
        parent();
        crate::class::initialize::after_fork();
        crate::object::after_fork();
    }

    // SAFETY: the handlers stay mapped, since the library is never unloaded.
    if unsafe { libc::pthread_atfork(Some(prepare), Some(parent), Some(child)) } != 0 {
        fatal!("out of memory while installing the fork handlers");
    }
}
