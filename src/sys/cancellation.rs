//! The runtime has no cancellation points: its callers expect none, and it may hold a lock.

use std::ffi::c_int;

const PTHREAD_CANCEL_DISABLE: c_int = if cfg!(target_os = "macos") { 0 } else { 1 };

unsafe extern "C" {
    safe fn pthread_setcancelstate(state: c_int, old_state: &mut c_int) -> c_int;
}

/// For calls such as `write` and `nanosleep`, which would act on a pending `pthread_cancel`. `work` must not unwind.
pub fn held_off<T>(work: impl FnOnce() -> T) -> T {
    let mut state = 0;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &mut state);
    let result = work();
    pthread_setcancelstate(state, &mut state);
    result
}
