//! objc4's tagged pointers. Tags 0 to 6 have 58 bits of payload, and tags 8 to 263 have 50.

use std::ffi::c_void;

use crate::core::class::Class;
use crate::core::object::tagged::{self, IndexedTag};
use crate::sys::options::Opt;

/// Makes `class` the class of the pointers with this tag; Nil frees the tag. An invalid or taken tag is fatal.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_registerTaggedPointerClass(tag: u16, class: Option<Class>) {
    IndexedTag::register(tag, class);
}

/// The class registered for a tag, or Nil.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_getClassForTag(tag: u16) -> Option<Class> {
    IndexedTag::new(tag)?.class()
}

/// False under `OBJC_DISABLE_TAGGED_POINTERS`.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_taggedPointersEnabled() -> bool {
    !Opt::DisableTaggedPointers.is_on()
}

/// The pointer with this tag and as many low bits of `payload` as fit. Null if the tag is invalid.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_makeTaggedPointer(tag: u16, payload: usize) -> *mut c_void {
    std::ptr::without_provenance_mut(IndexedTag::new(tag).map_or(0, |tag| tag.encode(payload)))
}

/// Whether a pointer is tagged, in Apple's way or GNUstep's.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_isTaggedPointer(pointer: *const c_void) -> bool {
    pointer.addr() & tagged::TAG_MASK != 0
}

/// The tag of a pointer from `_objc_makeTaggedPointer`.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_getTaggedPointerTag(pointer: *const c_void) -> u16 {
    IndexedTag::of(pointer.addr()).into()
}

/// The payload of a pointer from `_objc_makeTaggedPointer`.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_getTaggedPointerValue(pointer: *const c_void) -> usize {
    pointer.addr() >> IndexedTag::of(pointer.addr()).payload_shift()
}

/// The same payload, sign-extended.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_getTaggedPointerSignedValue(pointer: *const c_void) -> isize {
    pointer.addr().cast_signed() >> IndexedTag::of(pointer.addr()).payload_shift()
}
