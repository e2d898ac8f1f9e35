//! Looking methods up as slots.

use std::ptr;

use crate::compat::hooks::{Slot, Slot2, Slots};
use crate::compat::libobjc2::slot::{self, Found};
use crate::core::class::Class;
use crate::core::dispatch::messenger::Super;
use crate::core::dispatch::{Imp, Sel};
use crate::core::object::Object;

/// Every slot of the runtime's own is the start of a [`Slots`].
pub(super) fn short_form(slot: *const Slot) -> *mut Slot2 {
    slot.wrapping_byte_add(std::mem::offset_of!(Slots, short)).cast_mut().cast()
}

/// # Safety
/// `version` is null or writable.
unsafe fn report(found: Option<Found>, version: *mut u64) -> *mut Slot2 {
    // SAFETY: the caller's promise.
    if let Some(version) = unsafe { version.as_mut() } {
        *version = found.as_ref().map_or(0, |found| found.version);
    }
    found.map_or(ptr::null_mut(), |found| short_form(found.slot))
}

/// The slot whose method handles this message. `objc_proxy_lookup` may replace `*receiver`. The sender is ignored.
/// @header slot.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_msg_lookup_sender(
    receiver: *mut Option<Object>,
    selector: Option<Sel>,
    _sender: Option<Object>,
) -> *mut Slot {
    // SAFETY: the API's contract.
    match unsafe { receiver.as_mut() } {
        Some(receiver) => slot::for_send(receiver, selector).cast_mut(),
        None => slot::for_nil(selector).cast_mut(),
    }
}

/// The function that handles this message. `objc_proxy_lookup` may replace `*receiver`.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_msg_lookup2(receiver: *mut Option<Object>, selector: Option<Sel>) -> Option<Imp> {
    // SAFETY: the API's contract, and a lookup always gives a slot.
    unsafe { (*slot::for_send(receiver.as_mut().unwrap_or(&mut None), selector)).method }
}

/// The slot whose method handles this message. It stays right while `objc_method_cache_version` equals `*version`.
/// @header slot.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_slot_lookup_version(
    receiver: *mut Option<Object>,
    selector: Option<Sel>,
    version: *mut u64,
) -> *mut Slot2 {
    // SAFETY: the API's contract.
    unsafe { report(Some(slot::versioned(receiver.as_mut().unwrap_or(&mut None), selector)), version) }
}

#[inline]
fn super_slot(target: Option<&Super>, selector: Option<Sel>) -> *const Slot {
    match (target, selector) {
        (Some(&Super { receiver: Some(receiver), class: Some(class) }), Some(selector)) => {
            slot::for_super(receiver, class, selector)
        }
        _ => slot::for_nil(selector),
    }
}

/// The slot for a message to `super`, searching from the class that `target` names.
/// @header slot.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_slot_lookup_super(target: *mut Super, selector: Option<Sel>) -> *mut Slot {
    // SAFETY: the API's contract.
    super_slot(unsafe { target.as_ref() }, selector).cast_mut()
}

/// `objc_slot_lookup_super` with the shorter slot.
/// @header slot.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_slot_lookup_super2(target: *mut Super, selector: Option<Sel>) -> *mut Slot2 {
    // SAFETY: the API's contract.
    short_form(super_slot(unsafe { target.as_ref() }, selector))
}

/// The slot of the method that the class has or inherits, or null. It sends no message.
/// @header slot.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_get_slot(class: Option<Class>, selector: Option<Sel>) -> *mut Slot {
    let found = class.zip(selector).and_then(|(class, selector)| slot::of_class(class, selector));
    found.map_or(ptr::null_mut(), |found| found.slot.cast_mut())
}

/// `objc_get_slot` with the shorter slot, which stays right while `objc_method_cache_version` equals `*version`.
/// @header slot.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_get_slot2(
    class: Option<Class>,
    selector: Option<Sel>,
    version: *mut u64,
) -> *mut Slot2 {
    // SAFETY: the API's contract.
    unsafe { report(class.zip(selector).and_then(|(class, selector)| slot::of_class(class, selector)), version) }
}
