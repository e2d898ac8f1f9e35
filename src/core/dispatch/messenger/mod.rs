//! `objc_msgSend` and its relatives.
//!
//! Each architecture's file probes the cache in assembly and jumps to the method. Anything else goes through one
//! routine that saves every argument register, calls a function of this file, restores them and jumps to the function
//! that it returned. Those functions may change the saved receiver and selector.

#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
mod arch;

#[cfg(target_arch = "x86_64")]
pub(crate) use arch::{LOOKUP_BOUNDS, VECTORS, divert_lookups, look_up_or, objc_msgSend_stret};
pub use arch::{forwarder, nil_method, objc_msgSend, slow_path};

use super::{Imp, Sel, forward, interception, lookup, selector};
use crate::core::class::{Class, Method};
use crate::core::object::Object;

/// How a method gives its result. In memory means through a pointer that comes before the receiver.
#[derive(Clone, Copy, PartialEq)]
pub enum Returns {
    InRegisters,
    InMemory,
}

impl Returns {
    /// A selector without types gives `InRegisters`, whose forwarder serves both kinds.
    pub fn of(selector: Sel) -> Returns {
        Returns::new(selector.types().is_some_and(crate::encoding::returns_in_memory))
    }

    const fn new(in_memory: bool) -> Returns {
        if in_memory { Returns::InMemory } else { Returns::InRegisters }
    }
}

/// The first argument of a super send.
#[repr(C)]
pub struct Super {
    pub receiver: Option<Object>,
    pub class: Option<Class>,
}

/// The saved registers that hold a message's first two arguments.
#[repr(C)]
struct Message<Receiver, Selector> {
    receiver: Receiver,
    selector: Selector,
}

/// # Safety
/// `registers` are the saved integer argument registers of a call whose first two arguments have these types.
unsafe fn message<'a, const STRET: bool, R, S>(registers: *mut usize) -> &'a mut Message<R, S> {
    // SAFETY: the caller's promise.
    unsafe { &mut *registers.add(usize::from(STRET)).cast() }
}

fn method_or_forwarder<const STRET: bool>(class: Class, receiver: Object, selector: Option<Sel>) -> Imp {
    let selector = selector.unwrap_or_else(|| forward::unrecognized(receiver, None));
    lookup::method_for_message(class, receiver, selector).unwrap_or(forwarder(Returns::new(STRET)))
}

unsafe extern "C-unwind" fn send_missed<const STRET: bool>(registers: *mut usize) -> Imp {
    // SAFETY: the messenger has dealt with nil.
    let message = unsafe { message::<STRET, Object, Option<Sel>>(registers) };
    let imp = method_or_forwarder::<STRET>(message.receiver.class(), message.receiver, message.selector);
    message.selector.and_then(|selector| interception::of_send(message.receiver, selector)).unwrap_or(imp)
}

/// With `ABOVE`, the search starts at the superclass of the class given.
unsafe extern "C-unwind" fn super_send_missed<const STRET: bool, const ABOVE: bool>(registers: *mut usize) -> Imp {
    // SAFETY: the messenger has dealt with a null pointer and a nil receiver. The method gets the receiver in its place.
    let (receiver, class, selector) = unsafe {
        let Message { receiver: &mut Super { receiver, class }, selector } =
            *message::<STRET, &mut Super, Option<Sel>>(registers);
        message::<STRET, Option<Object>, Option<Sel>>(registers).receiver = receiver;
        (receiver.unwrap_unchecked(), class, selector)
    };
    let class = if ABOVE { class.and_then(Class::superclass) } else { class };
    let class = class.unwrap_or_else(|| forward::unrecognized(receiver, selector));
    method_or_forwarder::<STRET>(class, receiver, selector)
}

unsafe extern "C-unwind" fn forwarded<const STRET: bool>(registers: *mut usize) -> Imp {
    // A lookup with an untyped selector cannot know that the result goes through memory. Where the selector is shows it.
    // SAFETY: three registers are saved, and any value will do.
    let [_, second, third] = unsafe { registers.cast::<[usize; 3]>().read() };
    if cfg!(target_arch = "x86_64")
        && !STRET
        && second != 0
        && !selector::is_registered(second)
        && selector::is_registered(third)
    {
        // SAFETY: the receiver, which is not nil, and the selector are in the places for such a call.
        return unsafe { forwarded::<true>(registers) };
    }
    // SAFETY: the forwarder has dealt with nil.
    let message = unsafe { message::<STRET, Object, Option<Sel>>(registers) };
    let selector = message.selector.unwrap_or_else(|| forward::unrecognized(message.receiver, None));
    let (receiver, imp) = forward::route(message.receiver, selector, Returns::new(STRET));
    message.receiver = receiver;
    imp
}

/// For `method_invoke`, which has a method in the selector's place.
unsafe extern "C-unwind" fn invoked<const STRET: bool>(registers: *mut usize) -> Imp {
    // SAFETY: `method_invoke` has dealt with a null method. The receiver may be nil.
    unsafe {
        let method = message::<STRET, Option<Object>, Method>(registers).selector;
        message::<STRET, Option<Object>, Sel>(registers).selector = method.selector();
        method.imp().unwrap_or(forwarder(Returns::new(STRET)))
    }
}
