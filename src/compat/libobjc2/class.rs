//! Aliases, small objects, and the class functions that are left from GNUstep's first versions.

use std::ffi::{c_char, c_void};

use crate::core::class::{Class, table};
use crate::core::object::tagged;
use crate::core::runtime::Runtime;
use crate::sys::Bool;
use crate::sys::memory::c_str;

/// Makes lookups by this name find the class. Fails if the name leads to another.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_registerAlias_np(class: Option<Class>, alias: *const c_char) -> Bool {
    // SAFETY: the API's contract.
    let Some((class, alias)) = class.zip(unsafe { c_str(alias) }) else { return 0 };
    let runtime = &mut Runtime::lock();
    // A file's constructor calls this, when the class may still be waiting for its superclass.
    let class = if class.is_meta() { *class.realize_locked(runtime).non_meta() } else { class };
    table::add_alias(alias, class, runtime).into()
}

/// The class that has this alias. A class's own name is not one.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn alias_getClass(alias: *const c_char) -> Option<Class> {
    // SAFETY: the API's contract.
    let alias = unsafe { c_str(alias) }?;
    table::find(alias, &Runtime::lock()).filter(|class| class.name_if_known() != Some(alias))
}

/// The next class of a walk over all of them, or nil at its end. `*state` starts as null, and holds memory until then.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_next_class(state: *mut *mut c_void) -> Option<Class> {
    // SAFETY: the API's contract: the state is null, or what an earlier call left.
    let state = unsafe { state.cast::<Option<Box<std::vec::IntoIter<Class>>>>().as_mut() }?;
    let all = || Box::new(table::all(&Runtime::lock()).collect::<Vec<_>>().into_iter());
    let next = state.get_or_insert_with(all).next();
    if next.is_none() {
        *state = None;
    }
    next
}

/// Ends the program: no current runtime lets one class pose as another.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn class_pose_as(impostor: Option<Class>, original: Option<Class>) -> Option<Class> {
    let (impostor, original) = impostor.zip(original)?;
    fatal!("class '{impostor}' cannot pose as '{original}': replace the methods with class_replaceMethod instead")
}

/// Makes this the class of the pointers whose low three bits are `tag`. Fails unless that is from 1 to 6 and free.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerSmallObjectClass_np(class: Option<Class>, tag: usize) -> Bool {
    class.is_some_and(|class| tagged::register(tag, *class.realize())).into()
}
