//! Lookups that answer with a slot. GNUstep's 1.x ABI makes its super sends through them, and either ABI all its sends
//! where the compiler does not use `objc_msgSend`.

#![allow(non_upper_case_globals)]

mod exports;
mod table;

use std::cell::Cell;
use std::ptr;
use std::sync::atomic::Ordering::Relaxed;

use crate::compat::hooks::{self, Slot, Slot2, Slots};
use crate::core::class::Class;
use crate::core::dispatch::cache::{self, Entry};
use crate::core::dispatch::{Imp, Sel, forward, interception, lookup, messenger};
use crate::core::object::Object;
use crate::core::runtime::Runtime;
use crate::encoding;
use crate::sys::hook::Hook;
use crate::sys::memory::c_str;

#[unsafe(no_mangle)]
static _objc_selector_type_mismatch: Hook<unsafe extern "C-unwind" fn(Class, Sel, *const Slot) -> *const Slot> =
    Hook::empty();

#[unsafe(no_mangle)]
static _objc_selector_type_mismatch2: Hook<unsafe extern "C-unwind" fn(Class, Sel, *const Slot2) -> Option<Imp>> =
    Hook::empty();

pub struct Found {
    pub slot: *const Slot,
    /// The slot is right for as long as `objc_method_cache_version` has this value. 0 for the answer of a hook.
    pub version: u64,
}

#[inline]
fn warm(class: Class, selector: Sel) -> Option<&'static Slot> {
    match cache::get(class, selector) {
        Entry::Imp(imp) => table::find(selector.key(), imp),
        _ => None,
    }
}

/// The slot for a message. A proxy hook may replace the receiver.
#[inline]
pub fn for_send(receiver: &mut Option<Object>, selector: Option<Sel>) -> *const Slot {
    if let (Some(object), Some(selector)) = (*receiver, selector)
        && _objc_selector_type_mismatch.get().is_none()
        && _objc_selector_type_mismatch2.get().is_none()
        && let Some(slot) = warm(object.class(), selector)
    {
        return slot;
    }
    versioned(receiver, selector).slot
}

/// The same with the version, which takes the runtime lock.
#[inline(never)]
pub fn versioned(receiver: &mut Option<Object>, selector: Option<Sel>) -> Found {
    loop {
        let Some((object, selector)) = receiver.zip(selector) else {
            return Found { slot: for_nil(selector), version: 0 };
        };
        let class = object.class();
        if let Some(found) = lookup::method_for_message(class, object, selector).and_then(|_| of_class(class, selector))
        {
            return interception::of_lookup(object, selector).map_or(found, |imp| temporary(selector, imp));
        }
        match hooks::proxy(object, selector).filter(|&proxy| proxy != object) {
            Some(proxy) => *receiver = Some(proxy),
            None => return temporary(selector, forward::imp(class, Some(object), selector)),
        }
    }
}

/// The slot for a message to `super`, searching from `class`.
#[inline]
pub fn for_super(receiver: Object, class: Class, selector: Sel) -> *const Slot {
    #[cold]
    #[inline(never)]
    fn miss(receiver: Object, class: Class, selector: Sel) -> *const Slot {
        match lookup::method_for_message(class, receiver, selector).and_then(|_| of_method(class, selector)) {
            Some((slot, _)) => slot,
            None => temporary(selector, forward::imp(class, Some(receiver), selector)).slot,
        }
    }

    warm(class, selector).map_or_else(|| miss(receiver, class, selector), ptr::from_ref)
}

/// Its method returns zero.
#[inline(never)]
pub fn for_nil(selector: Option<Sel>) -> *const Slot {
    let method = messenger::nil_method(selector);
    table::find(ptr::null(), method).unwrap_or_else(|| table::intern(None, None, method))
}

/// The slot of the method that `class` has now. Neither `+initialize` nor the resolver runs.
pub fn of_class(class: Class, selector: Sel) -> Option<Found> {
    let (slot, version) = of_method(class, selector)?;
    Some(match mismatch_choice(class, selector, slot) {
        Some(method) => temporary(selector, method),
        None => Found { slot, version },
    })
}

fn of_method(class: Class, selector: Sel) -> Option<(&'static Slot, u64)> {
    let runtime = &mut Runtime::lock();
    let (_, method) = class.realize_locked(runtime).find_method(selector.name(), runtime)?;
    let slot = table::intern(Some(method.selector()), method.types(), method.imp()?);
    Some((slot, hooks::objc_method_cache_version.load(Relaxed)))
}

/// What a hook wants to run instead, if the selector's types are not the method's.
fn mismatch_choice(class: Class, selector: Sel, slot: &Slot) -> Option<Imp> {
    let (old_hook, new_hook) = (_objc_selector_type_mismatch.get(), _objc_selector_type_mismatch2.get());
    // SAFETY: a slot's types are null or a string, and each variable holds a function of its declared type.
    unsafe {
        if (old_hook.is_none() && new_hook.is_none()) || encoding::same_signature(selector.types()?, c_str(slot.types)?)
        {
            return None;
        }
        match new_hook {
            Some(hook) => hook(class, selector, exports::short_form(slot)),
            None => old_hook?(class, selector, slot).as_ref()?.method,
        }
    }
}

/// A hook may make a new function for every message, so its answer goes in a slot that the thread's next one reuses.
fn temporary(selector: Sel, method: Imp) -> Found {
    thread_local! {
        static SLOT: Cell<Slots> = const { Cell::new(Slots::new(None, ptr::null(), None)) };
    }
    SLOT.set(Slots::new(Some(selector), selector.types_ptr(), Some(method)));
    Found { slot: SLOT.with(Cell::as_ptr).cast(), version: 0 }
}
