//! Changing an object's class.
//!
//! Neither class can be taken on trust. Foundation sets the class of uninitialized stack memory, so the old isa may
//! be any bits, and it marks a freed object with a new class that is no address at all. The old class is read only if
//! it is known to have made instances that hold their own count.

use std::ffi::c_void;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::core::class::{Class, Flags, Realized};
use crate::core::object::count::home::{self, Home};
use crate::core::object::isa::{Isa, Word};
use crate::core::object::{Object, class_in, side};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{self, Set};

/// The addresses of the classes that have [`Flags::HAS_COUNTED_INSTANCES`].
static COUNTED: Mutex<Set<usize>> = lock::mutex(Rank::Leaf, sys::set());
/// False in a program that has only objects that count for themselves, which so never takes that lock.
static HAS_COUNTED_CLASSES: AtomicBool = AtomicBool::new(false);

/// Call it before an instance of the class has a packed isa or a header.
#[cold]
pub(super) fn note_counted(class: Realized) {
    HAS_COUNTED_CLASSES.store(true, Relaxed);
    COUNTED.lock().insert(Object::from(*class).address());
    class.set_flags(Flags::HAS_COUNTED_INSTANCES);
}

/// Drops what is kept about a class that is being freed. This may release objects, so no lock may be held.
pub fn forget_class(class: Class) {
    let object = Object::from(class);
    if let Some(isa) = object.isa() {
        super::clear_side_data_in(Home::Isa(isa, Word(0)), object);
    }
    COUNTED.lock().remove(&object.address());
}

/// Gives the old class. A `class` that is misaligned, or is a library's class for dead objects, tells of the object's death.
///
/// # Safety
/// `class` is null, misaligned or a class. The object's memory is valid, though its isa need not be.
#[inline]
pub unsafe fn set_class(object: Object, class: *mut c_void) -> *mut c_void {
    let needs_care = HAS_COUNTED_CLASSES.load(Relaxed)
        || side::may_hold(object.address())
        || as_class(class).is_some_and(|new| new.realized().is_none_or(|new| home::wants_header(new.flags())));
    match object.isa() {
        Some(isa) if !needs_care => class_bits(isa.overwrite(class as usize)),
        _ => set_class_with_care(object, class),
    }
}

#[inline]
fn as_class(class: *mut c_void) -> Option<Class> {
    (!class.is_null() && class.addr().is_multiple_of(align_of::<usize>())).then(|| class_in(Word(class as usize)))
}

#[inline]
fn class_bits(word: Word) -> *mut c_void {
    (if word.is_packed() { word.class_address() } else { word.0 }) as *mut c_void
}

#[cold]
#[inline(never)]
fn set_class_with_care(object: Object, class: *mut c_void) -> *mut c_void {
    match object.isa() {
        Some(isa) => class_bits(change_isa(object, isa, class as usize, as_class(class).map(Class::realize))),
        None => Object::from(object.class()).as_ptr(),
    }
}

fn change_isa(object: Object, isa: &Isa, class_address: usize, new: Option<Realized>) -> Word {
    let word = isa.load();
    let is_counted = HAS_COUNTED_CLASSES.load(Relaxed) && COUNTED.lock().contains(&word.class_address());
    let home = match is_counted {
        true => Home::find(isa, word, class_in(word).flags()),
        false => Home::find(isa, Word(0), Flags::empty()),
    };
    let is_packed = is_counted && word.is_packed();
    let has_header = matches!(home, Home::Header(_));

    if class_address != 0 && new.is_none_or(|new| crate::upward::marks_death(*new)) {
        if !is_packed && word.is_packed() {
            isa.swap(word.class_address());
        }
        super::clear_side_data_in(home, object);
    }
    let Some(new) = new else { return isa.swap(class_address) };

    let flags = new.flags();
    let stays_packed = is_packed && super::wants_packed_isa(flags);
    if has_header != home::wants_header(flags) {
        home::record_misfit(object.address(), has_header);
    } else if (has_header || stays_packed) && !flags.contains(Flags::HAS_COUNTED_INSTANCES) {
        note_counted(new);
    }
    if is_packed { isa.set_class(class_address, stays_packed) } else { isa.swap(class_address) }
}
