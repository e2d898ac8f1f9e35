//! Retain, release and autorelease.
//!
//! The functions here honour a class's overrides, and skip the message when it has none. Those in [`root`] are what
//! a root class's own methods do.

pub(super) mod counter;
pub(super) mod header;
pub mod root;
pub(super) mod trailer;

use super::{Object, instance, pool};
use crate::core::class::{Class, Flags};
use crate::core::dispatch::lookup;
use counter::Counter;
pub use counter::take_care;

/// The counter of an object with default counting, if it is beside the object.
#[inline(always)]
pub(super) fn direct_counter<'a>(object: Object) -> Option<Counter<'a>> {
    Counter::inline(object, Flags::DEFAULT_COUNTING)
}

#[inline(always)]
pub fn retain(object: Object) -> Object {
    #[inline(never)]
    fn in_general(object: Object) -> Object {
        match counted_by(object) {
            CountedBy::Runtime => root::retain_in_general(object),
            // SAFETY: -retain takes nothing and returns an object.
            CountedBy::Class => unsafe { send!(object, c"retain" => Option<Object>) }.unwrap_or(object),
            CountedBy::Nobody => object,
        }
    }
    if direct_counter(object).is_some_and(Counter::share_inline) { object } else { in_general(object) }
}

/// # Safety
/// The caller gives up a reference that it owns.
#[inline(always)]
pub unsafe fn release(object: Object) {
    #[inline(never)]
    unsafe fn in_general(object: Object) {
        match counted_by(object) {
            // SAFETY: the caller's promise.
            CountedBy::Runtime => unsafe { root::release_in_general(object) },
            // SAFETY: -release takes and returns nothing.
            CountedBy::Class => unsafe { send!(object, c"release" => ()) },
            CountedBy::Nobody => {}
        }
    }
    // SAFETY: the caller's promise, and only the last reference ends the object's life.
    unsafe {
        let Some(counter) = direct_counter(object) else { return in_general(object) };
        if counter.is_sole_reference() && dies_unobserved(object.class().flags()) {
            // No other thread can reach the object and no code will see it again, so its count need not change.
            return instance::dispose(object);
        }
        match counter.release_inline() {
            Some(false) => {}
            Some(true) => root::begin_dealloc(object),
            None => in_general(object),
        }
    }
}

#[inline]
fn dies_unobserved(flags: Flags) -> bool {
    flags & (Flags::DEFAULT_DEALLOC | Flags::HAS_CXX_DESTRUCT | Flags::CUSTOM_DEALLOC_INITIATION)
        == Flags::DEFAULT_DEALLOC
}

/// # Safety
/// The caller gives up a reference that it owns.
#[inline(always)]
pub unsafe fn autorelease(object: Object) -> Object {
    #[inline(never)]
    unsafe fn in_general(object: Object) -> Object {
        // SAFETY: the caller's promise.
        unsafe {
            match counted_by(object) {
                CountedBy::Runtime => root::autorelease(object),
                CountedBy::Class => pool::add_by_message(object),
                CountedBy::Nobody => object,
            }
        }
    }
    // SAFETY: the caller's promise.
    unsafe {
        if direct_counter(object).is_some_and(Counter::needs_release) && pool::add_inline(object) {
            object
        } else {
            in_general(object)
        }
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

enum CountedBy {
    Runtime,
    Class,
    Nobody,
}

#[inline(always)]
fn counted_by(object: Object) -> CountedBy {
    if object.is_tagged() {
        return CountedBy::Nobody;
    }
    let flags = object.class().declared_flags();
    if flags.contains(Flags::DEFAULT_COUNTING) {
        CountedBy::Runtime
    } else if flags.contains(Flags::PERMANENT_INSTANCES)
        || flags.contains(Flags::DEFAULT_CLASS_COUNTING | Flags::META)
        || flags.contains(Flags::BARE_ROOT | Flags::META)
        || flags.contains(Flags::META) && lookup::existing(object.class(), sel!(c"release")).is_none()
    {
        // A bare root class seldom has +retain, and its -retain would count in the middle of the class.
        CountedBy::Nobody
    } else {
        CountedBy::Class
    }
}

/// Lets a getter retain under its lock without running `+initialize` there.
#[derive(Default)]
pub(super) struct LockedRetain {
    /// A class that this thread is itself initializing stays unfinished, so each is tried once.
    prepared: Option<Class>,
}

impl LockedRetain {
    /// Retains and unlocks. `None` means that it unlocked and initialized instead, so the caller must look again.
    #[inline(always)]
    pub fn retain<Guard>(&mut self, object: Object, guard: Guard) -> Option<Object> {
        let class = object.class();
        if object.is_tagged() || class.flags().contains(Flags::INITIALIZED) || self.prepared == Some(class) {
            return Some(retain(object));
        }
        drop(guard);
        self.prepared = Some(*class.ensure_initialized());
        None
    }
}
