//! Associated objects.

use std::ffi::c_void;

use crate::core::object::Object;
use crate::core::object::association::{self, Policy};
use crate::sys::hook::Hook;

/// How an associated object is held: one of the `OBJC_ASSOCIATION_` constants.
#[allow(non_camel_case_types)]
pub type objc_AssociationPolicy = usize;

/// Takes the place of `objc_setAssociatedObject`, and should call the hook that it replaced.
#[allow(non_camel_case_types)]
pub type objc_hook_setAssociatedObject = Option<
    unsafe extern "C-unwind" fn(
        object: Option<Object>,
        key: *const c_void,
        value: Option<Object>,
        policy: objc_AssociationPolicy,
    ),
>;

type Setter = unsafe extern "C-unwind" fn(Option<Object>, *const c_void, Option<Object>, objc_AssociationPolicy);

static SETTER: Hook<Setter> = Hook::new(set);

unsafe extern "C-unwind" fn set(object: Option<Object>, key: *const c_void, value: Option<Object>, policy: usize) {
    match (object, value) {
        // SAFETY: the caller passes one of the header's policies.
        (Some(object), _) => unsafe { association::set(object, key.addr(), value, Policy(policy)) },
        (None, Some(value)) => fatal!("objc_setAssociatedObject called on nil with the value {value:p}"),
        (None, None) => {}
    }
}

/// Attaches `value` to an object under `key`, which is compared and never read. A nil value removes the association.
/// @header runtime.h
/// @type policy: objc_AssociationPolicy
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setAssociatedObject(
    object: Option<Object>,
    key: *const c_void,
    value: Option<Object>,
    policy: objc_AssociationPolicy,
) {
    if let Some(setter) = SETTER.get() {
        // SAFETY: a hook has this function's contract, under which the key is opaque.
        unsafe {
            setter(object, key, value, policy);
        }
    }
}

/// The value attached to an object under `key`, or nil.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_getAssociatedObject(object: Option<Object>, key: *const c_void) -> Option<Object> {
    association::get(object?, key.addr())
}

/// Removes all of an object's associations.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_removeAssociatedObjects(object: Option<Object>) {
    if let Some(object) = object {
        association::remove_all(object);
    }
}

/// Installs a hook. The one it replaces is in `old_hook` before the new one can be called.
/// @header runtime.h
/// @type hook: objc_hook_setAssociatedObject
/// @type old_hook: objc_hook_setAssociatedObject *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_setHook_setAssociatedObject(
    hook: objc_hook_setAssociatedObject,
    old_hook: *mut objc_hook_setAssociatedObject,
) {
    // SAFETY: `old_hook` is null or the caller's variable.
    unsafe { SETTER.chain(hook, old_hook) }
}
