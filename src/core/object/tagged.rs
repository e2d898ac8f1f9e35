//! Tagged pointers: objects whose whole value is in the pointer.
//!
//! | Low bits             | Class                                     | Payload from |
//! |----------------------|-------------------------------------------|--------------|
//! | `ttt`, 1 to 6        | small object class `t`                             | bit 3        |
//! | `iii111`, 0 to 6     | basic tag `i`                             | bit 6        |
//! | `eeeeeeee111111`     | extended tag `8 + e`                      | bit 14       |

use std::ffi::c_void;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};

use super::Object;
use crate::core::class::Class;
use crate::sys::log::Text;
use crate::sys::options::Opt;
use crate::upward;

pub const TAG_MASK: usize = 7;
const FIRST_INDEXED_SLOT: usize = 8;
const FIRST_EXTENDED_TAG: usize = 8;

/// The class of each tag, or null. The messengers read it.
pub static CLASSES: [AtomicPtr<c_void>; FIRST_INDEXED_SLOT + FIRST_EXTENDED_TAG + 256] =
    [const { AtomicPtr::new(std::ptr::null_mut()) }; _];

fn class_at(slot: usize) -> Option<Class> {
    // SAFETY: a slot holds null or a class.
    unsafe { std::mem::transmute::<*mut c_void, Option<Class>>(CLASSES[slot].load(Acquire)) }
}

/// Gives the class that was there, if the slot was taken.
fn claim(slot: usize, class: Class) -> Option<Class> {
    let claimed = CLASSES[slot].compare_exchange(std::ptr::null_mut(), Object::from(class).as_ptr(), AcqRel, Acquire);
    claimed.err().and_then(|_| class_at(slot))
}

#[inline(never)]
pub(super) fn class_of(object: Object) -> Class {
    let bits = object.address();
    let slot = if bits & TAG_MASK == TAG_MASK { IndexedTag::of(bits).slot() } else { bits & TAG_MASK };
    class_at(slot).unwrap_or_else(upward::unrecognized_tag_class)
}

/// Registers a small object class. Fails if the tag is not from 1 to 6, or is taken.
pub fn register(tag: usize, class: Class) -> bool {
    (1..TAG_MASK).contains(&tag) && claim(tag, class).is_none()
}

/// A basic or extended tag: 0 to 6, or 8 to 263.
#[derive(Clone, Copy)]
pub struct IndexedTag(usize);

impl IndexedTag {
    pub fn new(tag: u16) -> Option<Self> {
        matches!(tag, 0..=6 | 8..=263).then_some(Self(tag.into()))
    }

    pub fn of(bits: usize) -> Self {
        match bits >> 3 & 7 {
            7 => Self(FIRST_EXTENDED_TAG + (bits >> 6 & 0xff)),
            tag => Self(tag),
        }
    }

    pub fn payload_shift(self) -> u32 {
        if self.0 < FIRST_EXTENDED_TAG { 6 } else { 14 }
    }

    pub fn encode(self, payload: usize) -> usize {
        let tag = self.0.checked_sub(FIRST_EXTENDED_TAG).map_or(self.0, |extended| extended << 3 | 7);
        payload << self.payload_shift() | tag << 3 | TAG_MASK
    }

    fn slot(self) -> usize {
        FIRST_INDEXED_SLOT + self.0
    }

    pub fn class(self) -> Option<Class> {
        class_at(self.slot())
    }

    /// Nil frees the tag.
    pub fn register(tag: u16, class: Option<Class>) {
        if Opt::DisableTaggedPointers.is_on() {
            fatal!("tagged pointers are disabled");
        }
        let Some(slot) = Self::new(tag).map(Self::slot) else { fatal!("tag index {tag} is invalid") };
        let Some(class) = class else { return CLASSES[slot].store(std::ptr::null_mut(), Release) };
        if let Some(old) = claim(slot, class).filter(|&old| old != class) {
            fatal!(
                "tag index {tag} used for two different classes (was {:p} {}, now {:p} {})",
                Object::from(old),
                Text(old.name()),
                Object::from(class),
                Text(class.name())
            );
        }
    }
}

impl From<IndexedTag> for u16 {
    fn from(tag: IndexedTag) -> Self {
        tag.0 as u16
    }
}
