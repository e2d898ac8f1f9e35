//! The birth and death of instances.
//!
//! Death goes in objc4's order: C++ and ARC ivars, then associations, then weak references.

mod class_change;
pub mod creation;

use std::ffi::c_void;

pub use class_change::{forget_class, has_nothing_to_keep, set_class, set_class_quickly};

use super::count::counter::Counter;
use super::count::header::Header;
use super::count::trailer::Trailer;
use super::side::Place;
use super::{Object, association, dying, side, weak};

use crate::core::class::Class;
use crate::core::class::{Flags, Realized, Shape};
use crate::core::dispatch::{Imp, Sel};
use crate::sys::memory;
use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::{Relaxed, Release};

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
    shape.unaligned_size().next_multiple_of(size_of::<usize>()).max(size_of::<usize>())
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

/// # Safety
/// The ivars of `next` and its superclasses are constructed, and are not used again.
#[inline(never)]
unsafe fn destruct_ivars(object: Object, mut next: Option<Realized>) {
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
/// The object is from [`create`] or `malloc`, and is not used again.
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
/// As for [`dispose`].
#[inline(never)]
unsafe fn clear_and_free(object: Object) {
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
fn clear_side_data_in(counter: Counter, object: Object) -> bool {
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
