//! Retain, release and autorelease.
//!
//! The functions here honour a class's overrides, and skip the message when it has none. Those in [`root`] are what
//! a root class's own methods do.

pub(super) mod header;
pub(super) mod home;
pub mod root;

use super::{Object, class_in, instance, pool};
use crate::class::Flags;
use home::Home;

#[inline]
pub fn retain(object: Object) -> Object {
    #[inline(never)]
    fn by_message(object: Object) -> Object {
        // SAFETY: -retain takes nothing and returns an object.
        if is_sent_messages(object) { unsafe { send!(object, c"retain" => Object) } } else { object }
    }
    let Some(isa) = object.isa() else { return object };
    let word = isa.load();
    let flags = class_in(word).flags();
    if !flags.contains(Flags::DEFAULT_COUNTING) {
        return by_message(object);
    }
    Home::find(isa, word, flags).retain();
    object
}

#[inline]
pub fn release(object: Object) {
    #[inline(never)]
    fn by_message(object: Object) {
        if is_sent_messages(object) {
            // SAFETY: -release takes and returns nothing.
            unsafe { send!(object, c"release" => ()) }
        }
    }
    let Some(isa) = object.isa() else { return };
    let word = isa.load();
    let flags = class_in(word).flags();
    if !flags.contains(Flags::DEFAULT_COUNTING) {
        by_message(object);
    } else if word.is_sole_reference() && dies_unobserved(flags) {
        // No other thread can reach the object and no code will see it again, so its count need not change.
        // SAFETY: that was the last reference.
        unsafe { instance::dispose(object) }
    } else if Home::find(isa, word, flags).release() {
        root::begin_dealloc(object);
    }
}

#[inline]
fn dies_unobserved(flags: Flags) -> bool {
    flags & (Flags::DEFAULT_DEALLOC | Flags::HAS_CXX_DESTRUCT | Flags::CUSTOM_DEALLOC_INITIATION)
        == Flags::DEFAULT_DEALLOC
}

#[inline]
pub fn autorelease(object: Object) -> Object {
    if object.is_tagged() || has_default_counting(object) {
        root::autorelease(object)
    } else if is_sent_messages(object) {
        pool::add_by_message(object)
    } else {
        object
    }
}

/// Whether the retain count is one.
pub fn is_unique(object: Object) -> bool {
    if object.is_tagged() || has_default_counting(object) {
        return root::count(object) == 1;
    }
    // SAFETY: -retainCount takes nothing and returns a number.
    unsafe { send!(object, c"retainCount" => usize) == 1 }
}

#[inline]
pub(super) fn has_default_counting(object: Object) -> bool {
    object.class().flags().contains(Flags::DEFAULT_COUNTING)
}

/// A GNU root class seldom has `+retain`, and its `-retain` would count in the middle of the class.
#[inline]
fn is_sent_messages(object: Object) -> bool {
    let flags = object.class().declared_flags();
    !flags.contains(Flags::PERMANENT_INSTANCES) && !flags.contains(Flags::GNU_OBJECTS | Flags::META)
}

/// Retains the object that `find` gives, under the lock that it gives with it, but never runs `+initialize` there.
#[inline]
pub(super) fn retain_under_lock<Guard>(mut find: impl FnMut() -> Option<(Guard, Object)>) -> Option<Object> {
    let mut prepared = None;
    loop {
        let (guard, object) = find()?;
        let class = object.class();
        // A class that this thread is initializing stays unfinished, hence `prepared`.
        if object.is_tagged() || class.flags().contains(Flags::INITIALIZED) || prepared == Some(class) {
            return Some(retain(object));
        }
        drop(guard);
        class.ensure_initialized();
        prepared = Some(class);
    }
}
