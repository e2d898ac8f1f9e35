//! Reading, writing and copying object ivars, each as its ownership demands.

use std::ffi::c_void;

use super::property::{Slot, Storage};
use super::weak::{self, OnRefusal};
use super::{Object, count};
use crate::core::class::Conventions;
use crate::core::class::Ivar;
use crate::core::class::ivar::{Ownership, Strength};
use crate::core::runtime::Runtime;
use crate::encoding::{self, Cursor};
use crate::sys::memory::c_str;

const WORD: usize = size_of::<usize>();

/// # Safety
/// The object has this ivar, and a word can be read there. Programs read numbers this way too, so it may be misaligned.
pub unsafe fn get(object: Object, ivar: Ivar) -> Option<Object> {
    // SAFETY: the caller's promise; and a weak ivar is an aligned word.
    unsafe {
        match ivar.ownership() {
            Ownership::Weak => weak::load(Slot::at(object, ivar.offset()).as_weak()).map(|it| count::autorelease(it)),
            _ => place(object, ivar).cast::<Option<Object>>().read_unaligned(),
        }
    }
}

/// `default` applies if the class does not say who owns the ivar's value.
///
/// # Safety
/// As for [`get`].
pub unsafe fn set(object: Object, ivar: Ivar, value: Option<Object>, default: Ownership) {
    // SAFETY: the caller's promise; and an ivar that owns or tracks an object is an aligned word.
    let slot = || unsafe { Slot::at(object, ivar.offset()) };
    match if ivar.ownership() == Ownership::Unknown { default } else { ivar.ownership() } {
        // SAFETY: a strong ivar owns its value.
        Ownership::Strong => unsafe { slot().set(value, Storage::Retain, false) },
        // SAFETY: it is a weak ivar.
        Ownership::Weak => _ = weak::store(unsafe { slot().as_weak() }, value, OnRefusal::Abort),
        // SAFETY: the caller's promise.
        Ownership::Unretained | Ownership::Unknown => unsafe {
            place(object, ivar).cast::<Option<Object>>().write_unaligned(value);
        },
    }
}

fn place(object: Object, ivar: Ivar) -> *mut c_void {
    object.as_ptr().wrapping_byte_offset(ivar.offset())
}

/// The place and size of a structure, union or array that the class's callers pass by address.
pub fn aggregate(object: Object, ivar: Ivar) -> Option<(*mut c_void, usize)> {
    // SAFETY: an ivar's types are null or a terminated string.
    let types = unsafe { c_str(ivar.record().types) }?;
    if !object.class().follows(Conventions::AGGREGATES_BY_ADDRESS)
        || !matches!(types.to_bytes(), [b'{' | b'(' | b'[', ..])
    {
        return None;
    }
    let size = encoding::read_type(&mut Cursor::new(types)).ok()?.size as usize;
    Some((place(object, ivar), size))
}

/// Makes the strong and weak references that were copied bytewise from `original` the copy's own.
///
/// # Safety
/// `copy` is a fresh copy of `original`.
pub(super) unsafe fn own_copied_references(copy: Object, original: Object) {
    for (offset, ownership) in owned_words(copy) {
        // SAFETY: both objects are of the class that has such a word there.
        let [to, from] = [copy, original].map(|object| unsafe { Slot::at(object, offset) });
        if ownership == Ownership::Weak {
            // SAFETY: the class says that they are weak.
            unsafe { weak::copy(to.as_weak(), from.as_weak()) };
        } else {
            // SAFETY: the copied word was not yet a reference.
            unsafe { to.replace(to.get().map(count::retain)) };
        }
    }
}

/// The offset of each strong or weak word. A layout string also covers those inside arrays and structs.
fn owned_words(object: Object) -> Vec<(isize, Ownership)> {
    let (class, mut words) = (object.class().realize(), Vec::new());
    let runtime = &mut Runtime::lock();
    for class in class.ancestry() {
        for (strength, ownership) in [(Strength::Strong, Ownership::Strong), (Strength::Weak, Ownership::Weak)] {
            // SAFETY: a layout is null or a terminated string that lives as long as its class.
            let layout = unsafe { c_str(class.ivar_layout(strength, runtime).cast()) };
            let ivars = class.ivars(runtime);
            let owned = ivars.iter().filter(|ivar| ivar.ownership() == ownership).map(|ivar| ivar.offset());
            match layout.zip(ivars.first()) {
                Some((layout, first)) => {
                    let start = first.offset().cast_unsigned().next_multiple_of(WORD);
                    words.extend(scanned(layout.to_bytes(), start).map(|offset| (offset.cast_signed(), ownership)));
                }
                None => words.extend(owned.map(|offset| (offset, ownership))),
            }
        }
    }
    words
}

/// Each byte of a layout counts words: those to skip in its high half, and then those to visit in its low half.
fn scanned(layout: &[u8], mut offset: usize) -> impl Iterator<Item = usize> {
    layout.iter().flat_map(move |&byte| {
        let start = offset + usize::from(byte >> 4) * WORD;
        offset = start + usize::from(byte & 0xf) * WORD;
        (start..offset).step_by(WORD)
    })
}
