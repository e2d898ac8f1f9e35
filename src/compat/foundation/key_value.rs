//! Key-value coding reads an ivar that has no getter directly. For a weak ivar that gives its ticket, which is no object.

use std::ffi::CStr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::wrapped::Wrapped;
use crate::core::dispatch::Sel;
use crate::core::object::weak::{self, Variable};
use crate::core::object::{self, Object};

type Getter = unsafe extern "C-unwind" fn(Object, Sel, Option<Object>) -> usize;

const NAMES: [&CStr; 2] = [c"valueForKey:", c"storedValueForKey:"];
static ORIGINALS: [Wrapped<Getter>; 2] = [const { Wrapped::new() }; _];

/// Wraps `NSObject`'s two getters, once.
pub fn read_weak_ivars() {
    static IS_DONE: AtomicBool = AtomicBool::new(false);
    if let Some(root) = super::pool_class().superclass().filter(|_| !IS_DONE.load(Acquire)) {
        for (index, wrapper) in [get::<0> as Getter, get::<1>].into_iter().enumerate() {
            // SAFETY: that is the methods' type.
            unsafe { ORIGINALS[index].wrap(root, NAMES[index], wrapper as *const ()) };
        }
        // They are in a category, which may come later than the first weak reference.
        IS_DONE.store(ORIGINALS[0].original().is_some(), Release);
    }
}

unsafe extern "C-unwind" fn get<const INDEX: usize>(receiver: Object, selector: Sel, key: Option<Object>) -> usize {
    // SAFETY: these are the method's arguments.
    let mut value = ORIGINALS[INDEX].original().map_or(0, |original| unsafe { original(receiver, selector, key) });
    if !weak::is_ticket(value) {
        return value;
    }
    // SAFETY: a variable that holds a ticket may be copied, and a load retains.
    unsafe { weak::load(Variable::at(&raw mut value).expect("not null")).map(|object| object::autorelease(object)) }
        .map_or(0, Object::address)
}
