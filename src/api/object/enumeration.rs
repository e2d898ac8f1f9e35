//! What `for (... in ...)` does when its collection changes.

use std::ffi::c_void;

use crate::core::object::Object;
use crate::sys::hook::Hook;

type Handler = unsafe extern "C-unwind" fn(Option<Object>);

static HANDLER: Hook<Handler> = Hook::empty();

/// Sets the function that `objc_enumerationMutation` calls.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_setEnumerationMutationHandler(handler: Option<unsafe extern "C-unwind" fn(Option<Object>)>) {
    HANDLER.replace(handler);
}

/// Reports that a collection changed while it was being enumerated: to the handler, or else fatally.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_enumerationMutation(collection: Option<Object>) {
    match HANDLER.get().or_else(next_definition) {
        // SAFETY: a handler takes the collection.
        Some(handler) => unsafe { handler(collection) },
        None => fatal!(
            "mutation detected during 'for(... in ...)'  enumeration of object {:#x}.",
            collection.map_or(0, Object::address)
        ),
    }
}

/// GNUstep's Foundation has its own definition, which raises an exception. It must stay in effect when this library
/// comes first in the search order.
fn next_definition() -> Option<Handler> {
    if cfg!(target_os = "macos") {
        return None;
    }
    // SAFETY: the name is a terminated string, and any function of that name is a handler.
    unsafe {
        let function = libc::dlsym(libc::RTLD_NEXT, c"objc_enumerationMutation".as_ptr());
        std::mem::transmute::<*mut c_void, Option<Handler>>(function)
    }
}
