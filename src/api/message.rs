//! Looking messages up and forwarding them. `objc_msgSend` and its relatives are in `dispatch::messenger`.

use std::ffi::c_void;

#[cfg(target_os = "linux")]
use crate::compat::{caller, foundation::mac::selectors};
use crate::core::class::Class;
use crate::core::dispatch::messenger::{self, Returns, Super};
use crate::core::dispatch::{Imp, Sel, forward, lookup};
use crate::core::object::Object;

/// The function that handles this message: the method, a forwarder, or for nil one that returns zero.
/// @header message.h by hand
#[cfg_attr(target_arch = "x86_64", unsafe(naked))]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_msg_lookup(receiver: Option<Object>, selector: Option<Sel>) -> Option<Imp> {
    #[cfg(target_arch = "x86_64")]
    messenger::look_up_or!(look_up_on_nil, look_up);
    #[cfg(not(target_arch = "x86_64"))]
    look_up(receiver, selector)
}

#[cfg(target_arch = "x86_64")]
extern "C" fn look_up_on_nil(_: Option<Object>, selector: Option<Sel>) -> Imp {
    messenger::nil_method(selector)
}

#[inline]
extern "C-unwind" fn look_up(receiver: Option<Object>, selector: Option<Sel>) -> Option<Imp> {
    Some(match (receiver, selector) {
        #[cfg(target_os = "linux")]
        (Some(receiver), Some(selector)) if caller::has_mac_code() => selectors::look_up(receiver, selector),
        (Some(receiver), Some(selector)) => lookup::for_send(receiver, selector),
        _ => messenger::nil_method(selector),
    })
}

/// `objc_msg_lookup`, searching from the class that `target` names.
/// @header message.h by hand
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_msg_lookup_super(target: *mut Super, selector: Option<Sel>) -> Option<Imp> {
    // SAFETY: the API's contract.
    Some(match (unsafe { target.as_ref() }, selector) {
        (Some(&Super { receiver: Some(receiver), class: Some(class) }), Some(selector)) => {
            to_call_with(selector, class, move || lookup::for_super(class, receiver, selector))
        }
        _ => messenger::nil_method(selector),
    })
}

/// The answer of a search from `class`, for a caller that will pass `selector` on to it.
#[inline]
pub(super) fn to_call_with(selector: Sel, class: Class, search: impl Fn() -> Imp) -> Imp {
    #[cfg(target_os = "linux")]
    if caller::has_mac_code() {
        return selectors::for_keeping(class, selector, search);
    }
    #[cfg(target_os = "macos")]
    let _ = (selector, class);
    search()
}

/// Sets the functions that get, with all their arguments, the messages that nothing else handles. The second is for
/// methods that return a structure through memory.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_setForwardHandler(handler: *mut c_void, stret_handler: *mut c_void) {
    for (returns, handler) in [(Returns::InRegisters, handler), (Returns::InMemory, stret_handler)] {
        // SAFETY: the caller passes null or a function.
        forward::set_handler(returns, unsafe { Imp::from_address(handler.expose_provenance()) });
    }
}
