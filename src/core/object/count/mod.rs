//! Retain, release and autorelease.
//!
//! The functions here honour a class's overrides, and skip the message when it has none. Those in [`root`] are what
//! a root class's own methods do.

pub(super) mod header;
pub(super) mod home;
pub mod root;

use super::isa::{Isa, Word};
use super::{Object, class_in, instance, pool};
use crate::core::class::{Class, Flags};
use home::Home;

/// An object's isa, its value, and its class's flags.
#[inline(always)]
fn inspect<'a>(object: Object) -> Option<(&'a Isa, Word, Flags)> {
    let isa = object.isa()?;
    let word = isa.load();
    Some((isa, word, class_in(word).flags()))
}

/// The home of an object with default counting whose count is in the object itself.
#[inline(always)]
pub(super) fn direct_home<'a>(object: Object) -> Option<Home<'a>> {
    let (isa, word, flags) = inspect(object)?;
    if flags.contains(Flags::DEFAULT_COUNTING) { Home::find_inline(isa, word, flags) } else { None }
}

#[inline(always)]
pub fn retain(object: Object) -> Object {
    #[inline(never)]
    fn in_general(object: Object) -> Object {
        match counted_by(object) {
            Counter::Runtime => root::retain_in_general(object),
            // SAFETY: -retain takes nothing and returns an object.
            Counter::Class => unsafe { send!(object, c"retain" => Option<Object>) }.unwrap_or(object),
            Counter::Nobody => object,
        }
    }
    if direct_home(object).is_some_and(Home::retain_inline) { object } else { in_general(object) }
}

#[inline(always)]
pub fn release(object: Object) {
    #[inline(never)]
    fn in_general(object: Object) {
        match counted_by(object) {
            Counter::Runtime => root::release_in_general(object),
            // SAFETY: -release takes and returns nothing.
            Counter::Class => unsafe { send!(object, c"release" => ()) },
            Counter::Nobody => {}
        }
    }
    let Some((isa, word, flags)) = inspect(object) else { return };
    if !flags.contains(Flags::DEFAULT_COUNTING) {
        return in_general(object);
    }
    if word.is_sole_reference() && dies_unobserved(flags) {
        // No other thread can reach the object and no code will see it again, so its count need not change.
        // SAFETY: that was the last reference.
        return unsafe { instance::dispose(object) };
    }
    match Home::find_inline(isa, word, flags).and_then(Home::release_inline) {
        Some(false) => {}
        Some(true) => root::begin_dealloc(object),
        None => in_general(object),
    }
}

#[inline]
fn dies_unobserved(flags: Flags) -> bool {
    flags & (Flags::DEFAULT_DEALLOC | Flags::HAS_CXX_DESTRUCT | Flags::CUSTOM_DEALLOC_INITIATION)
        == Flags::DEFAULT_DEALLOC
}

#[inline(always)]
pub fn autorelease(object: Object) -> Object {
    #[inline(never)]
    fn in_general(object: Object) -> Object {
        match counted_by(object) {
            Counter::Runtime => root::autorelease(object),
            Counter::Class => pool::add_by_message(object),
            Counter::Nobody => object,
        }
    }
    if direct_home(object).is_some_and(Home::needs_release) && pool::add_inline(object) {
        object
    } else {
        in_general(object)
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

enum Counter {
    Runtime,
    Class,
    Nobody,
}

#[inline(always)]
fn counted_by(object: Object) -> Counter {
    let Some(isa) = object.isa() else { return Counter::Nobody };
    let flags = class_in(isa.load()).declared_flags();
    if flags.contains(Flags::DEFAULT_COUNTING) {
        Counter::Runtime
    } else if flags.contains(Flags::PERMANENT_INSTANCES)
        || flags.contains(Flags::DEFAULT_CLASS_COUNTING | Flags::META)
        || flags.contains(Flags::BARE_ROOT | Flags::META)
    {
        // A bare root class seldom has +retain, and its -retain would count in the middle of the class.
        Counter::Nobody
    } else {
        Counter::Class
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
