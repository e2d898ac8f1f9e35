//! The variables through which GCC's library and libobjc2 let programs take part in lookup, and the calls to them.
//!
//! Programs assign to these directly, so each is read afresh at every use. Only `_objc_weak_load` runs under a lock.

#![allow(non_upper_case_globals)]

use std::ffi::{CStr, c_char, c_int};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Relaxed, Release};

use crate::core::class::Class;
use crate::core::class::method::StandIn;
use crate::core::dispatch::{Imp, Sel};
use crate::core::object::Object;
use crate::sys::hook::Hook;

/// C's `struct objc_slot`. Compiled code reads only the method.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Slot {
    owner: Option<Class>,
    cached_for: Option<Class>,
    pub types: *const c_char,
    /// Always 0, which tells callers not to keep the slot for the next message.
    version: c_int,
    pub method: Option<Imp>,
    selector: Option<Sel>,
}

/// C's `struct objc_slot2`. On libobjc2 it is the start of the method's record, and GNUstep-base passes it for a `Method`.
/// So here it is the start of a [`StandIn`].
#[repr(C)]
pub struct Slot2 {
    method: Option<Imp>,
}

/// What a lookup hands out, in both forms.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Slots {
    pub long: Slot,
    pub short: StandIn,
}

impl Slots {
    pub const fn new(selector: Option<Sel>, types: *const c_char, method: Option<Imp>) -> Slots {
        let long = Slot { owner: None, cached_for: None, types, version: 0, method, selector };
        Slots { long, short: StandIn::new(selector, types, method) }
    }
}

pub type FindClass = unsafe extern "C-unwind" fn(*const c_char) -> Option<Class>;

#[unsafe(no_mangle)]
pub static __objc_msg_forward: Hook<unsafe extern "C-unwind" fn(Sel) -> Option<Imp>> = Hook::empty();

#[unsafe(no_mangle)]
pub static __objc_msg_forward2: Hook<unsafe extern "C-unwind" fn(Option<Object>, Sel) -> Option<Imp>> = Hook::empty();

#[unsafe(no_mangle)]
pub static __objc_msg_forward3: Hook<unsafe extern "C-unwind" fn(Option<Object>, Sel) -> *const Slot> = Hook::empty();

#[unsafe(no_mangle)]
pub static objc_proxy_lookup: Hook<unsafe extern "C-unwind" fn(Object, Sel) -> Option<Object>> = Hook::empty();

#[unsafe(no_mangle)]
pub static _objc_lookup_class: Hook<FindClass> = Hook::empty();

#[unsafe(no_mangle)]
pub static _objc_weak_load: Hook<unsafe extern "C-unwind" fn(Object) -> Option<Object>> = Hook::empty();

/// Set by `objc_setGetUnknownClassHandler`.
pub static UNKNOWN_CLASS_HANDLER: Hook<FindClass> = Hook::empty();

/// Goes up whenever a lookup's answer may have changed.
#[unsafe(no_mangle)]
pub static objc_method_cache_version: AtomicU64 = AtomicU64::new(1);

/// Called under the runtime lock.
pub fn methods_changed() {
    objc_method_cache_version.store(objc_method_cache_version.load(Relaxed) + 1, Release);
}

/// A function to handle a message that has no method. The receiver is nil when the caller named a class instead.
pub fn forwarder(receiver: Option<Object>, selector: Sel) -> Option<Imp> {
    // SAFETY: each variable holds a function of its declared type.
    unsafe {
        let with_receiver = __objc_msg_forward2.get().and_then(|hook| hook(receiver, selector));
        let from_slot = || __objc_msg_forward3.get()?(receiver, selector).as_ref()?.method;
        with_receiver.or_else(from_slot).or_else(|| __objc_msg_forward.get()?(selector))
    }
}

/// Another object to send the message to.
pub fn proxy(receiver: Object, selector: Sel) -> Option<Object> {
    // SAFETY: as in `forwarder`.
    unsafe { objc_proxy_lookup.get()?(receiver, selector) }
}

/// What a weak load is to retain, for a class that counts for itself and has no `-retainWeakReference`: the object, or
/// nothing if it is being destroyed.
pub fn weak_load(object: Object) -> Option<Object> {
    // SAFETY: as in `forwarder`.
    _objc_weak_load.get().map_or(Some(object), |hook| unsafe { hook(object) })
}

/// A class that `objc_getClass` did not find.
pub fn unknown_class(name: &CStr) -> Option<Class> {
    // SAFETY: as in `forwarder`.
    [&UNKNOWN_CLASS_HANDLER, &_objc_lookup_class].iter().find_map(|hook| unsafe { hook.get()?(name.as_ptr()) })
}
