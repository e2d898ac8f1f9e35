//! Class records that references must not point to.
//!
//! A class whose weakly linked superclass is missing becomes nil. One that `objc_getFutureClass` promised before it was
//! loaded moves into the record that was handed out.

use std::ffi::{CStr, CString, c_char};
use std::ptr;
use std::sync::atomic::AtomicPtr;

use crate::core::class::ro::{ClassRecord, Ro};
use crate::core::class::{Class, Flags, table};
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::{self, Map, memory};

struct State {
    replacements: Map<Class, Option<Class>>,
    futures: Map<CString, Class>,
}

static STATE: Guarded<State> = Guarded::new(State { replacements: sys::map(), futures: sys::map() });

/// The class of this name, or else the record that it will have once loaded. Until then it has only its name.
pub fn future_class(name: &CStr, runtime: &mut Runtime) -> Class {
    table::find(name, runtime).unwrap_or_else(|| {
        *STATE.get_mut(runtime).futures.entry(name.to_owned()).or_insert_with(|| {
            let name: *mut c_char = memory::copy_string(name.to_bytes());
            let ro = Box::leak(Box::new(Ro {
                flags: 0,
                name: AtomicPtr::new(name),
                ..Ro::builtin(c"", 0, 0, Flags::empty())
            }));
            // SAFETY: the `ro` and its name are leaked.
            Box::leak(Box::new(unsafe { ClassRecord::new(ptr::null(), ptr::null(), ro) })).class()
        })
    })
}

pub fn is_future(class: Class, runtime: &Runtime) -> bool {
    STATE.get(runtime).futures.values().any(|&future| future == class)
}

/// What a reference to `class` must hold.
#[doc(alias("remapClass"))]
pub(super) fn resolve(class: Class, runtime: &Runtime) -> Option<Class> {
    STATE.get(runtime).replacements.get(&class).copied().unwrap_or(Some(class))
}

pub(super) fn is_needed(runtime: &Runtime) -> bool {
    !STATE.get(runtime).replacements.is_empty()
}

/// Finds the replacements for newly mapped classes, and points the others' superclasses at replacements.
///
/// # Safety
/// The classes are in the default format.
pub(super) unsafe fn prepare(classes: impl Iterator<Item = Class> + Clone, runtime: &mut Runtime) {
    let state = STATE.get_mut(runtime);
    for class in classes.clone() {
        // SAFETY: the caller's promise.
        if class.superclass().is_none() && unsafe { Ro::of(class) }.flags & Ro::ROOT == 0 {
            state.replacements.insert(class, None);
        }
    }
    if state.replacements.is_empty() && state.futures.is_empty() {
        return;
    }
    for class in classes.clone() {
        if class.lineage().any(|ancestor| state.replacements.get(&ancestor) == Some(&None)) {
            state.replacements.insert(class, None);
        } else if let Some(future) = class.name_if_known().and_then(|name| state.futures.remove(name)) {
            // SAFETY: both are records in this format, and until now nothing but the future's name could be used.
            unsafe {
                let ro = (*class.as_ptr().cast::<ClassRecord>()).ro();
                let superclass = class.superclass().map_or(ptr::null_mut(), Class::as_ptr);
                future.as_ptr().cast::<ClassRecord>().write(ClassRecord::new(
                    class.metaclass().as_ptr().cast(),
                    superclass.cast(),
                    ro,
                ));
            }
            state.replacements.insert(class, Some(future));
        }
    }
    for class in classes {
        if let Some(class) = resolve(class, runtime).filter(|class| class.realized().is_none()) {
            class.set_superclass_words(class.superclass().and_then(|superclass| resolve(superclass, runtime)), runtime);
        }
    }
}
