//! The birth and death of instances.
//!
//! Death goes in objc4's order: C++ and ARC ivars, then associations, then weak references.

pub(super) mod cache;
mod class_change;
pub mod creation;

use std::ffi::c_void;

pub use class_change::{forget_class, set_class};

use super::count::header::Header;
use super::count::home::{self, Home};
use super::isa::{Isa, Word};
use super::{Object, association, class_in, side, weak};

use crate::core::class::{Flags, Realized};
use crate::core::dispatch::{Imp, Sel};
use crate::sys::options::Opt;

/// Some code reads an isa without masking it, so packing ends when the first such image arrives.
#[inline]
fn wants_packed_isa(flags: Flags) -> bool {
    flags & (Flags::PACKED_ISA | Flags::COUNT_HEADER | Flags::PERMANENT_INSTANCES) == Flags::PACKED_ISA
        && !crate::upward::reads_isa_inline()
        && !Opt::DisableNonpointerIsa.is_on()
}

/// Instances start with an isa even if their root class declares none.
#[inline]
fn size_of_instance(class: Realized) -> usize {
    class.instance_size().max(size_of::<usize>())
}

/// A zeroed instance whose C++ ivars are not constructed yet, or `None` if there is no memory for it.
#[inline(always)]
pub(super) fn allocate(class: Realized, extra_bytes: usize) -> Option<Object> {
    let flags = class.flags();
    if !flags.contains(Flags::HAS_COUNTED_INSTANCES) && (home::wants_header(flags) || wants_packed_isa(flags)) {
        class_change::note_counted(class);
    }
    let alignment = class.instance_alignment().max(cache::ALIGNMENT);
    let offset = if home::wants_header(flags) { alignment } else { 0 };
    let block = cache::allocate((size_of_instance(class) + offset).checked_add(extra_bytes)?, alignment)?;
    let class_address = Object::from(*class).address();
    // SAFETY: the block has room for the header and the instance.
    unsafe {
        let object = block.byte_add(offset);
        if offset != 0 {
            object.cast::<Header>().sub(1).write(Header::new(offset as u32));
            if home::may_be_misfit(object.as_ptr().addr()) {
                // One may have had this address, and been freed without the runtime.
                side::remove(object.as_ptr().addr());
            }
        }
        let word = if wants_packed_isa(flags) { Word::packed(class_address, 1) } else { Word(class_address) };
        object.cast::<Isa>().write(Isa::new(word));
        Some(Object(object))
    }
}

/// A new instance. `None` means that there is no memory, or that a C++ constructor failed.
#[inline(always)]
pub fn create(class: Realized, extra_bytes: usize) -> Option<Object> {
    finish(allocate(class, extra_bytes)?, class)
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
    object.isa()?.swap(Object::from(*class).address());
    if home::wants_header(class.flags()) {
        home::record_misfit(object.address(), false);
    }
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
        destruct_ivars(object, superclass);
    }
    !has_failed
}

#[inline(never)]
fn destruct_ivars(object: Object, mut next: Option<Realized>) {
    type Destructor = unsafe extern "C-unwind" fn(Object, Sel);
    let Some((isa, word)) = object.isa().map(|isa| (isa, isa.load())) else { return };
    while let Some(class) = next.filter(|class| class.flags().contains(Flags::HAS_CXX_DESTRUCT)) {
        if let Some(imp) = class.cxx_destruct() {
            // SAFETY: that is the signature of .cxx_destruct.
            unsafe { imp.cast::<Destructor>()(object, sel!(c".cxx_destruct")) }
        }
        next = class.parent();
    }
    // Under ARC, a root class that declares `id isa` clears it like any other ivar.
    if isa.load().0 == 0 {
        // SAFETY: nothing else uses a dying object.
        unsafe { std::ptr::from_ref(isa).cast_mut().write(Isa::new(word)) };
    }
}

/// Ends an object's life and leaves its memory to the caller.
pub fn destruct(object: Object) {
    if !object.is_tagged() {
        destruct_ivars(object, Some(object.class().realize()));
        clear_side_data(object);
    }
}

/// Ends an object's life and frees it.
///
/// # Safety
/// The object is from [`create`] or `malloc`, and is not used again.
#[inline(never)]
pub unsafe fn dispose(object: Object) {
    let Some(word) = object.isa().map(Isa::load) else { return };
    if word.0 == 0 {
        fatal!("object {object:p} has no class: it may have been freed already");
    }
    let class = class_in(word).realize();
    if class.flags().contains(Flags::HAS_CXX_DESTRUCT) {
        destruct_ivars(object, Some(class));
    }
    // SAFETY: the caller's promise.
    unsafe { clear_and_free(object) }
}

/// # Safety
/// As for [`dispose`].
#[inline(always)]
unsafe fn clear_and_free(object: Object) {
    let (Some(home), Some(isa)) = (Home::of(object), object.isa()) else { return };
    clear_side_data_in(home, object);
    let offset = if let Home::Header(header) = home { header.offset as usize } else { 0 };
    // SAFETY: the block starts `offset` before the object, which nothing refers to any more.
    unsafe {
        std::ptr::from_ref(isa).cast_mut().write(Isa::new(Word(0)));
        cache::free(object.as_ptr().byte_sub(offset));
    }
}

/// Drops a dying object's associations, then its weak references, then its side entry.
#[inline]
#[doc(alias("clearDeallocating"))]
pub fn clear_side_data(object: Object) {
    if let Some(home) = Home::of(object) {
        clear_side_data_in(home, object);
    }
}

#[inline(always)]
fn clear_side_data_in(home: Home, object: Object) {
    let is_in_no_table = match home {
        Home::Isa(_, word) if word.is_packed() => word.is_self_contained(),
        Home::Isa(..) => !side::may_hold(object.address()),
        Home::Header(header) => header.marks() == Default::default() && !home::may_be_misfit(object.address()),
    };
    if !is_in_no_table {
        clear_tables(home, object);
    }
}

#[inline(never)]
fn clear_tables(home: Home, object: Object) {
    if home.marks().associations {
        association::clear(object);
    }
    // Read again: a value's -dealloc may have stored a weak reference to an owner that counts for itself.
    if home.marks().weak {
        weak::clear(object);
    }
    side::remove(object.address());
}

/// Where the extra bytes of an object begin.
pub fn indexed_ivars(object: Object) -> Option<*mut c_void> {
    let size = size_of_instance(object.class().realize());
    (!object.is_tagged()).then(|| object.as_ptr().wrapping_byte_add(size))
}

/// A new instance with the same bytes, and its own references to what its ARC ivars hold.
///
/// # Safety
/// The original has at least `extra_bytes` of indexed ivars.
pub unsafe fn copy(original: Object, extra_bytes: usize) -> Option<Object> {
    if original.is_tagged() {
        return Some(original);
    }
    let class = original.class().realize();
    let copy = allocate(class, extra_bytes)?;
    let [from, to] = [original, copy].map(|object| object.as_ptr().cast::<usize>().wrapping_add(1).cast::<u8>());
    let size = size_of_instance(class) - size_of::<usize>() + extra_bytes;
    // SAFETY: both objects have that many bytes after their isa.
    unsafe { to.copy_from_nonoverlapping(from, size) };
    super::ivar::own_copied_references(copy, original);
    Some(copy)
}
