//! The death of instances, in objc4's order: C++ and ARC ivars, then associations, then weak references.

use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::Ordering::Relaxed;

use crate::core::class::{Class, Flags, Realized, Shape};
use crate::core::dispatch::Sel;
use crate::core::object::count::counter::Counter;
use crate::core::object::side::{self, Place};
use crate::core::object::{Object, association, dying, weak};

/// # Safety
/// The ivars of `next` and its superclasses are constructed, and are not used again.
#[inline(never)]
pub(super) unsafe fn destruct_ivars(object: Object, mut next: Option<Realized>) {
    type Destructor = unsafe extern "C-unwind" fn(Object, Sel);
    let Some((isa, original)) = object.isa().map(|isa| (isa, isa.load(Relaxed))) else { return };
    while let Some(class) = next.filter(|class| class.flags().contains(Flags::HAS_CXX_DESTRUCT)) {
        if let Some(imp) = class.cxx_destruct() {
            // SAFETY: that is the signature of .cxx_destruct.
            unsafe { imp.cast::<Destructor>()(object, sel!(c".cxx_destruct")) }
        }
        next = class.parent();
    }
    // Under ARC, a root class that declares `id isa` clears it like any other ivar.
    if isa.load(Relaxed).is_null() {
        isa.store(original, Relaxed);
    }
}

/// Ends an object's life and leaves its memory to the caller.
///
/// # Safety
/// The object is not used again.
pub unsafe fn destruct(object: Object) {
    if !object.is_tagged() {
        // SAFETY: the caller's promise.
        unsafe {
            destruct_ivars(object, Some(object.class().realize()));
            clear_side_data(object);
        }
    }
}

/// Ends an object's life and frees it.
///
/// # Safety
/// The object is from [`create`](super::create) or `malloc`, and is not used again.
#[inline(never)]
pub unsafe fn dispose(object: Object) {
    #[inline(never)]
    unsafe fn in_general(object: Object) {
        let Some(class) = object.class_if_any().map(Class::realize) else {
            fatal!("object {object:p} has no class: it may have been freed already")
        };
        // SAFETY: the caller's promise.
        unsafe {
            destruct_ivars(object, Some(class));
            if !object.shape().is_some_and(|shape| free_if_unmarked(object, shape)) {
                clear_and_free(object);
            }
        }
    }
    // SAFETY: the caller's promise.
    unsafe {
        if !object.is_tagged() && !object.shape().is_some_and(|shape| dispose_quickly(object, shape)) {
            in_general(object);
        }
    }
}

/// [`dispose`] for an instance that has nothing to destruct and that no table mentions. False leaves it to that.
///
/// # Safety
/// As for [`dispose`], and `shape` is its class's.
#[inline(always)]
pub unsafe fn dispose_quickly(object: Object, shape: Shape) -> bool {
    // SAFETY: the caller's promise.
    !shape.flags.intersects(Flags::META | Flags::HAS_CXX_DESTRUCT) && unsafe { free_if_unmarked(object, shape) }
}

/// # Safety
/// As for [`dispose_quickly`].
#[inline(always)]
unsafe fn free_if_unmarked(object: Object, shape: Shape) -> bool {
    let place = Place::at_offset(shape.count_offset());
    if side::may_hold(object.address()) || place == Place::Side && shape.flags.contains(Flags::COUNT_HEADER) {
        return false;
    }
    // SAFETY: with no side entry, that is the object's place; and the caller's promise.
    unsafe {
        let counter = Counter::at(object, place);
        !is_marked(counter) && {
            libc::free(erase(object, counter));
            true
        }
    }
}

/// # Safety
/// As for [`dispose`], once the ivars are destructed.
#[inline(never)]
pub(super) unsafe fn clear_and_free(object: Object) {
    let Some(counter) = Counter::of(object) else { return };
    let may_be_watched = clear_side_data_in(counter, object);
    let block = erase(object, counter);
    // SAFETY: nothing refers to the object any more.
    unsafe {
        if !(may_be_watched && crate::upward::keeps_dead(object, block)) {
            libc::free(block);
        }
    }
}

/// Makes the memory stop looking like an object, and gives the start of its allocation.
#[inline(always)]
fn erase(object: Object, counter: Counter) -> *mut c_void {
    object.isa().inspect(|isa| isa.store(ptr::null_mut(), Relaxed));
    match counter {
        Counter::Header(header) => return object.as_ptr().wrapping_byte_sub(header.offset as usize),
        Counter::Trailer(trailer) => trailer.unseal(),
        Counter::Side(_) => dying::forget(object.address()),
    }
    object.as_ptr()
}

/// Whether a header or a trailer says that a table mentions its object.
#[inline(always)]
fn is_marked(counter: Counter) -> bool {
    !matches!(counter, Counter::Side(_)) && counter.marks() != Default::default()
}

/// Drops a dying object's associations, then its weak references, then its side entry.
///
/// # Safety
/// The object is dying.
#[inline]
#[doc(alias("clearDeallocating"))]
pub unsafe fn clear_side_data(object: Object) {
    if let Some(counter) = Counter::of(object) {
        clear_side_data_in(counter, object);
    }
}

/// True if it had to look in the tables.
#[inline(always)]
pub(super) fn clear_side_data_in(counter: Counter, object: Object) -> bool {
    let must_look = is_marked(counter) || side::may_hold(object.address());
    if must_look {
        clear_tables(counter, object);
    }
    dying::forget(object.address());
    must_look
}

#[inline(never)]
fn clear_tables(counter: Counter, object: Object) {
    if counter.marks().associations {
        association::clear(object);
    }
    // Read again: a value's -dealloc may have stored a weak reference to an owner that counts for itself.
    if counter.marks().weak {
        weak::clear(object);
    }
    side::remove(object.address());
}
