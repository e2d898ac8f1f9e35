//! Changing an object's class.
//!
//! Neither class can be taken on trust. A library may set the class of uninitialized stack memory, so the old isa may be
//! any bits, and it may mark a freed object with a new class that is no address at all. The old class is read only if it
//! is in [`COUNTED`]. Even then, the object is taken to have a header or a trailer (see [`counter`]) only if that is
//! sealed.

use std::ffi::c_void;
use std::sync::atomic::Ordering::{Acquire, Release};

use crate::core::class::Header;
use crate::core::class::{Class, Flags, Realized, Shape};
use crate::core::object::count::counter::{self, Counter};
use crate::core::object::side::{self, Place};
use crate::core::object::{Object, dying};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::open_table::{OpenTable, Writer};
use crate::sys::{tsan, valgrind};
use crate::upward;

/// The addresses of the classes whose instances have a header or a trailer.
static COUNTED: OpenTable = OpenTable::new();
static COUNTED_WRITER: Mutex<Writer> = lock::mutex(Rank::Leaf, Writer::new());

/// Returns where the class's instances keep their count, and adds the class to [`COUNTED`] if that is a header or a
/// trailer. Call it before the class has such an instance.
#[cold]
pub(super) fn note_counted(class: Realized) -> Place {
    let (place, address) = (Place::for_new(class), class.as_ptr().addr());
    if place != Place::Side {
        side::begin_keeping();
        if tsan::is_present() {
            counter::take_care();
        }
        let writer = &mut COUNTED_WRITER.lock();
        if COUNTED.rows_of(address).next().is_none() {
            COUNTED.add(address, [0; 3], writer);
        }
        // Last, since other threads make instances as soon as they see it.
        if is_settled(place, class.flags()) {
            place.make_usual(class);
        }
    }
    place
}

/// The count offset of objects with this isa, which may be any bits. `None` if [`COUNTED`] was being written.
#[inline(always)]
fn usual_offset(isa: *mut Header) -> Option<i32> {
    if isa.is_null() || !COUNTED.read(|| COUNTED.rows_of(isa.addr()).next().is_some())? {
        return Some(0);
    }
    // SAFETY: the table has only classes.
    Some(unsafe { Class::from_ptr(isa) }?.count_offset(Flags::empty()))
}

/// Drops what is kept about a class that is being freed. This may release objects, so no lock may be held.
pub fn forget_class(class: Class) {
    super::clear_side_data_in(Counter::Side(class.into()), class.into());
    let writer = &mut COUNTED_WRITER.lock();
    if let Some((index, _)) = COUNTED.rows_of(class.as_ptr().addr()).next() {
        COUNTED.remove(index, writer);
    }
}

/// Whether a change of class has only to store the isa, whatever the object and its old class.
#[inline(always)]
pub fn has_nothing_to_keep() -> bool {
    !side::keeps_anything()
}

/// [`set_class`], where the count stays where it is and no table mentions the object. It makes no call. `None` leaves
/// it to that, as does a realized class that `is_ready` refuses. `IS_BARE` spares it the looks that
/// [`has_nothing_to_keep`] has answered.
///
/// # Safety
/// As for [`set_class`], and `IS_BARE` is false unless that function has just said yes.
#[inline(always)]
pub unsafe fn set_class_quickly<const IS_BARE: bool>(
    object: Object,
    class: *mut c_void,
    is_ready: impl FnOnce(Shape) -> bool,
) -> Option<*mut c_void> {
    let isa = object.isa().filter(|_| IS_BARE || !side::may_hold(object.address()) && !valgrind::is_present())?;
    let old = isa.load(Acquire);
    let offset = if IS_BARE { 0 } else { usual_offset(old)? };
    // SAFETY: the caller's promise.
    let keeps_its_place = match class.cast::<usize>().is_aligned().then(|| unsafe { Class::from_ptr(class) }).flatten()
    {
        None => offset == 0,
        Some(new) => {
            let new = new.shape().filter(|&new| is_ready(new))?;
            // SAFETY: the word lies beside the object, and is only compared.
            let is_sealed = || match unsafe { Counter::at(object, Place::at_offset(offset)) } {
                Counter::Header(header) => header.is_sealed(),
                counter => matches!(counter, Counter::Trailer(_)),
            };
            match offset {
                0 => !new.flags.intersects(Flags::COUNT_HEADER | Flags::COUNT_TRAILER | Flags::MARKS_DEATH),
                _ => new.count_offset() == offset && !new.flags.contains(Flags::MARKS_DEATH) && is_sealed(),
            }
        }
    };
    keeps_its_place.then(|| {
        if !IS_BARE && (old.is_null() || !class.cast::<usize>().is_aligned()) {
            dying::forget(object.address());
        }
        isa.store(class.cast(), Release);
        old.cast()
    })
}

/// `object_setClass`: returns the old class. A `class` that is misaligned, or is a library's zombie class, means that
/// the library has deallocated the object, so its associated objects and weak references are cleared.
///
/// # Safety
/// `class` is null, misaligned or a class. The object's memory is valid, though its isa need not be.
pub unsafe fn set_class(object: Object, class: *mut c_void) -> *mut c_void {
    let Some(isa) = object.isa() else { return object.class().as_ptr().cast() };
    // SAFETY: the caller's promise.
    let new = class.cast::<usize>().is_aligned().then(|| unsafe { Class::from_ptr(class) }).flatten();
    let old = valgrind::as_defined(isa.load(Acquire));
    if old.is_null() {
        dying::forget(object.address());
    }
    prepare(object, old, new, class.is_null());
    // This is no atomic swap, so two racing calls may return the same old class.
    isa.store(class.cast(), Release);
    old.cast()
}

/// Keeps the object's count findable once it has the `new` class, or clears its side data if `new` marks it as dead.
fn prepare(object: Object, old_isa: *mut Header, new: Option<Class>, is_to_nil: bool) {
    let recorded = Place::recorded(object.address());
    let usual = || {
        let offset = usual_offset(old_isa).or_else(|| {
            let _no_writer = COUNTED_WRITER.lock();
            usual_offset(old_isa)
        });
        offset.map(Place::at_offset)
    };
    let (believed, new) = (recorded.or_else(usual).unwrap_or(Place::Side), new.map(Class::realize));
    // SAFETY: the word lies beside the object, and a header's seal is checked before any other use.
    let (place, counter) = match unsafe { Counter::at(object, believed) } {
        Counter::Header(header) if !header.is_sealed() => (Place::Side, Counter::Side(object)),
        counter @ Counter::Side(_) => (Place::Side, counter),
        counter => (believed, counter),
    };
    match new {
        Some(new) if !new.flags().contains(Flags::MARKS_DEATH) => {
            upward::class_changed(object, Some(*new), !old_isa.is_null());

            if place != Place::for_new(new)
                || !is_settled(place, new.flags())
                || recorded.is_some_and(|recorded| recorded != place)
            {
                place.record(object.address());
            } else if place != Place::usual(*new, Flags::empty()) {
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

/// False for the trailer of a class under construction, where an ivar may yet be added.
#[inline(always)]
pub(super) fn is_settled(place: Place, flags: Flags) -> bool {
    !matches!(place, Place::Trailer(_)) || !flags.contains(Flags::CONSTRUCTING)
}
