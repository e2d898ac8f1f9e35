//! What this runtime can do, in GNUstep's terms.

use std::ffi::{c_int, c_void};

use crate::core::dispatch::Sel;

/// The numbers of `<objc/capabilities.h>` that the answer is no for: dispatch by type, the low-memory profile,
/// developer mode, garbage collection and tracing hooks.
const LACKING: [c_int; 5] = [6, 7, 8, 12, 17];
const COUNT: c_int = 18;

/// Whether the runtime has one of the `OBJC_CAP_` capabilities.
/// @header capabilities.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_test_capability(capability: c_int) -> c_int {
    ((0..COUNT).contains(&capability) && !LACKING.contains(&capability)).into()
}

/// Fails with `ENOTSUP`, as in every runtime without `OBJC_CAP_TRACING`.
/// @header hooks.h
/// @type _hook: objc_tracing_hook
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerTracingHook(_selector: Option<Sel>, _hook: *const c_void) -> c_int {
    libc::ENOTSUP
}

/// Warns if developer mode is asked for: a class that is loaded again never replaces the first.
/// @header developer.h
/// @type mode: enum objc_developer_mode_np
#[unsafe(no_mangle)]
pub extern "C" fn objc_setDeveloperMode_np(mode: c_int) {
    if mode != 0 {
        inform!("objc_setDeveloperMode_np: there is no developer mode; the first class of a name keeps it");
    }
}

/// With 0, an object passed to `__cxa_throw` is caught by its declared class, not its own. Returns the previous value.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_set_apple_compatible_objcxx_exceptions(is_compatible: c_int) -> c_int {
    (!crate::services::exception::hooks::MATCHES_STATIC_TYPE
        .swap(is_compatible == 0, std::sync::atomic::Ordering::Relaxed))
    .into()
}
