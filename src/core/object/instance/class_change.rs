//! Changing an object's class.
//!
//! Neither class can be taken on trust. A library may set the class of uninitialized stack memory, so the old isa may be
//! any bits, and it may mark a freed object with a new class that is no address at all. The old class is read only if it
//! is known to have made instances with a header or a trailer, and that is believed only if it bears its seal.

use std::ffi::c_void;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};

use crate::core::class::{Class, Flags, Realized};
use crate::core::object::Object;
use crate::core::object::count::counter::{self, Counter};
use crate::core::object::side::{self, Place};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{self, Map, tsan};
use crate::upward;

/// The classes that have [`Flags::HAS_COUNTED_INSTANCES`], by address.
static COUNTED: Mutex<Map<usize, Realized>> = lock::mutex(Rank::Leaf, sys::map());

/// False in a program whose objects all count for themselves, which so never takes that lock.
static HAS_COUNTED_CLASSES: AtomicBool = AtomicBool::new(false);

/// Call it before an instance of the class has a header or a trailer.
#[cold]
pub(super) fn note_counted(class: Realized) {
    if tsan::is_present() {
        counter::take_care();
    }
    HAS_COUNTED_CLASSES.store(true, Relaxed);
    COUNTED.lock().insert(class.as_ptr().addr(), class);
    class.set_flags(Flags::HAS_COUNTED_INSTANCES);
}

/// Drops what is kept about a class that is being freed. This may release objects, so no lock may be held.
pub fn forget_class(class: Class) {
    super::clear_side_data_in(Counter::Side(class.into()), class.into());
    COUNTED.lock().remove(&class.as_ptr().addr());
}

/// Gives the old class. A `class` that is misaligned, or is a library's class for dead objects, tells of the object's
/// death.
///
/// # Safety
/// `class` is null, misaligned or a class. The object's memory is valid, though its isa need not be.
#[inline]
pub unsafe fn set_class(object: Object, class: *mut c_void) -> *mut c_void {
    let Some(isa) = object.isa() else { return object.class().as_ptr().cast() };
    // SAFETY: the caller's promise.
    let new = class.cast::<usize>().is_aligned().then(|| unsafe { Class::from_ptr(class) }).flatten();
    let old = isa.load(Acquire);
    if HAS_COUNTED_CLASSES.load(Relaxed)
        || side::may_hold(object.address())
        || new.is_some_and(|new| new.realized().is_none_or(|new| Place::for_new(new) != Place::Side))
    {
        prepare(object, old.addr(), new.map(Class::realize), class.is_null());
        return isa.swap(class.cast(), AcqRel).cast();
    }
    // Of two racing calls, both may give the first class.
    isa.store(class.cast(), Release);
    old.cast()
}

/// Sees to it that the object's count is found under its `new` class, or else ends its life.
#[cold]
#[inline(never)]
fn prepare(object: Object, old_isa: usize, new: Option<Realized>, is_to_nil: bool) {
    let recorded = Place::recorded(object.address());
    let usual = || COUNTED.lock().get(&old_isa).map(|&class| Place::for_new(class));
    let believed = recorded.or_else(|| HAS_COUNTED_CLASSES.load(Relaxed).then(usual)?).unwrap_or(Place::Side);
    // SAFETY: the word lies beside the object, and a header's seal is checked before any other use.
    let (place, counter) = match unsafe { Counter::at(object, believed) } {
        Counter::Header(header) if !header.is_sealed() => (Place::Side, Counter::Side(object)),
        counter @ Counter::Side(_) => (Place::Side, counter),
        counter => (believed, counter),
    };
    match new {
        Some(new) if !upward::marks_death(*new) => {
            upward::class_changed(object, Some(*new), old_isa != 0);
            if place != Place::for_new(new) || recorded.is_some_and(|recorded| recorded != place) {
                place.record(object.address());
            } else if place != Place::Side && !new.flags().contains(Flags::HAS_COUNTED_INSTANCES) {
                note_counted(new);
            }
        }
        _ if is_to_nil && place != Place::Side => place.record(object.address()),
        _ if is_to_nil => {}
        _ => {
            super::clear_side_data_in(counter, object);
            // The object may still be given to `object_dispose`, which must find the start of its memory.
            if place == Place::Header && new.is_some() {
                place.record(object.address());
            }
            upward::class_changed(object, None, true);
        }
    }
}
