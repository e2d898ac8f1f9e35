//! Making and copying instances.

mod class_change;
pub mod creation;
mod death;

use std::ffi::c_void;

pub use class_change::{forget_class, has_nothing_to_keep, set_class, set_class_quickly};
use death::{clear_and_free, clear_side_data_in, destruct_ivars};
pub use death::{clear_side_data, destruct, dispose, dispose_quickly};

use super::count::counter::Counter;
use super::count::header::Header;
use super::count::trailer::Trailer;
use super::side::Place;
use super::{Object, dying, side};

use crate::core::class::Class;
use crate::core::class::{Flags, Realized, Shape};
use crate::core::dispatch::{Imp, Sel};
use crate::sys::memory;
use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::Release;

/// What `malloc` guarantees.
const MALLOC_ALIGNMENT: usize = 16;

/// Zeroed memory straight from the allocator, so that a program may `free` an instance and its checking tools see each.
#[inline(always)]
fn zeroed(size: usize, alignment: usize) -> Option<NonNull<c_void>> {
    if alignment <= MALLOC_ALIGNMENT {
        return NonNull::new(memory::try_zeroed(size).cast());
    }
    let mut block = ptr::null_mut();
    // SAFETY: the function takes any size, and the block is cleared only once it is known to exist.
    unsafe {
        libc::posix_memalign(&mut block, alignment, size);
        NonNull::new(block).inspect(|block| block.cast::<u8>().write_bytes(0, size))
    }
}

/// Instances start with an isa even if their root class declares none.
#[inline]
fn size_of_instance(shape: Shape) -> usize {
    shape.instance_size().max(size_of::<usize>())
}

/// A zeroed instance whose C++ ivars are not constructed yet, or `None` if there is no memory for it.
pub(super) fn allocate(shape: Shape, extra_bytes: usize) -> Option<Object> {
    let class = shape.class;
    let usual = match Place::at_offset(shape.count_offset()) {
        Place::Side if shape.flags.intersects(Flags::COUNT_HEADER | Flags::COUNT_TRAILER) => {
            class_change::note_counted(class)
        }
        usual => usual,
    };
    let place = match usual {
        // The extra bytes begin where a trailer would be.
        Place::Trailer(_) if extra_bytes != 0 || !class_change::is_settled(usual, shape.flags) => Place::Side,
        _ => usual,
    };
    let object = allocate_with(place, shape, shape.alignment().max(MALLOC_ALIGNMENT), extra_bytes)?;
    if place != usual {
        place.record(object.address());
    }
    Some(object)
}

#[inline(always)]
fn allocate_with(place: Place, shape: Shape, alignment: usize, extra_bytes: usize) -> Option<Object> {
    let class = shape.class;
    let (before, after) = match place {
        Place::Header => (alignment, extra_bytes),
        Place::Trailer(_) => (0, size_of::<Trailer>()),
        Place::Side => (0, extra_bytes),
    };
    let block = zeroed((before + size_of_instance(shape)).checked_add(after)?, alignment)?;
    // SAFETY: the block has room for the instance, and for what goes before or after it.
    let object = unsafe {
        let object = block.byte_add(before);
        object.cast::<Class>().write(*class);
        match place {
            Place::Header => object.cast::<Header>().sub(1).write(Header::new(before as u32)),
            Place::Trailer(offset) => object.byte_add(offset as usize).cast().write(Trailer::new()),
            Place::Side => dying::forget(object.addr().get()),
        }
        Object(object)
    };
    if side::may_hold(object.address()) {
        note_birth(object, class);
    }
    Some(object)
}

#[cold]
#[inline(never)]
fn note_birth(object: Object, class: Realized) {
    forget_predecessor(object);
    crate::upward::born(object, Some(*class));
}

/// [`create`] with no extra bytes, for most classes once they have had an instance. `None` leaves it to that.
#[inline(always)]
pub fn create_quickly(shape: Shape) -> Option<Object> {
    if shape.flags.intersects(Flags::META | Flags::HAS_CXX_CONSTRUCT) || shape.alignment() > MALLOC_ALIGNMENT {
        return None;
    }
    // Each arm gets its own copy of the steps.
    match Place::at_offset(shape.count_offset()) {
        Place::Trailer(offset) => allocate_with(Place::Trailer(offset), shape, MALLOC_ALIGNMENT, 0),
        Place::Header => allocate_with(Place::Header, shape, MALLOC_ALIGNMENT, 0),
        Place::Side if shape.flags.intersects(Flags::COUNT_HEADER | Flags::COUNT_TRAILER) => None,
        Place::Side => allocate_with(Place::Side, shape, MALLOC_ALIGNMENT, 0),
    }
}

/// Drops the side entry of an object that had this address, and whose memory was reused without the runtime's knowledge.
fn forget_predecessor(object: Object) {
    clear_side_data_in(Counter::Side(object), object);
}

/// A new instance. `None` means that there is no memory, or that a C++ constructor failed.
pub fn create(class: Realized, extra_bytes: usize) -> Option<Object> {
    finish(allocate(class.shape(), extra_bytes)?, class)
}

/// Constructs a new instance's C++ ivars, and frees it if that fails.
#[inline(always)]
fn finish(object: Object, class: Realized) -> Option<Object> {
    if class.flags().contains(Flags::HAS_CXX_CONSTRUCT) && !construct_ivars(object, class) {
        // SAFETY: nobody else has the object.
        unsafe { clear_and_free(object) };
        return None;
    }
    Some(object)
}

/// Makes an instance in the caller's memory.
///
/// # Safety
/// `memory` is zeroed, and large and aligned enough for an instance of the class.
pub unsafe fn construct(class: Realized, memory: *mut c_void) -> Option<Object> {
    // SAFETY: the caller's promise.
    let object = unsafe { Object::from_ptr(memory) }?;
    let isa = object.isa()?;
    forget_predecessor(object);
    if Place::for_new(class) != Place::Side {
        Place::Side.record(object.address());
    }
    isa.store(class.as_ptr(), Release);
    construct_ivars(object, class).then_some(object)
}

/// Superclasses first. If one class's constructor fails, those that ran are undone.
#[inline(never)]
fn construct_ivars(object: Object, class: Realized) -> bool {
    if !class.flags().contains(Flags::HAS_CXX_CONSTRUCT) {
        return true;
    }
    let superclass = class.parent();
    if superclass.is_some_and(|superclass| !construct_ivars(object, superclass)) {
        return false;
    }
    type Constructor = unsafe extern "C-unwind" fn(Object, Sel) -> Option<Object>;
    // SAFETY: that is the signature of .cxx_construct.
    let construct = |imp: Imp| unsafe { imp.cast::<Constructor>()(object, sel!(c".cxx_construct")) };
    let has_failed = class.cxx_construct().is_some_and(|imp| construct(imp).is_none());
    if has_failed {
        // SAFETY: the superclasses have just constructed theirs.
        unsafe { destruct_ivars(object, superclass) };
    }
    !has_failed
}

/// Where the extra bytes of an object begin, given its class's shape.
#[inline]
pub fn indexed_ivars(object: Object, shape: Shape) -> *mut c_void {
    object.as_ptr().wrapping_byte_add(size_of_instance(shape))
}

/// A new instance with the same bytes, and its own references to what its ARC ivars hold.
///
/// # Safety
/// The original has at least `extra_bytes` of indexed ivars.
pub unsafe fn copy(original: Object, extra_bytes: usize) -> Option<Object> {
    if original.is_tagged() {
        return Some(original);
    }
    let copy = allocate(original.class().realize().shape(), extra_bytes)?;
    // SAFETY: the caller's promise.
    unsafe { fill_copy(copy, original, extra_bytes) };
    Some(copy)
}

/// # Safety
/// `copy` is a zeroed instance of the original's class, and both have at least `extra_bytes` of indexed ivars.
pub unsafe fn fill_copy(copy: Object, original: Object, extra_bytes: usize) {
    let class = original.class().realize();
    let [from, to] = [original, copy].map(|object| object.as_ptr().cast::<usize>().wrapping_add(1).cast::<u8>());
    let size = size_of_instance(class.shape()) - size_of::<usize>() + extra_bytes;
    // SAFETY: both objects have that many bytes after their isa.
    unsafe { to.copy_from_nonoverlapping(from, size) };
    // SAFETY: the bytes have just been copied.
    unsafe { super::ivar::own_copied_references(copy, original) };
}
