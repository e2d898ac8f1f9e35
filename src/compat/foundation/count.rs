//! Foundation's retain count: the number of references less one, in a header before each object that it allocates.
//!
//! A last release takes it to -1, puts it back to 0, and then sends `-dealloc`.

use std::ffi::CStr;
use std::ops::Range;
use std::sync::atomic::AtomicI32;

use crate::core::class::{Class, Flags};
use crate::core::dispatch::{Imp, Sel, lookup};
use crate::core::object::Object;

pub struct Layout {
    /// How many bytes before an object its count is. That differs among Foundation's versions.
    distance: usize,
    /// `-[NSObject retain]` as Foundation has it.
    pub retain: Imp,
    /// Foundation's addresses.
    image: Range<usize>,
}

/// Whether the class's instances are Foundation's to count.
pub fn is_foundations(class: Class) -> bool {
    let flags = class.flags();
    flags.contains(Flags::COUNTS_ITSELF)
        && !flags.intersects(Flags::META | Flags::PERMANENT_INSTANCES)
        && class.lineage().last().is_some_and(is_root)
}

/// The first test spares most classes the comparison of names.
fn is_root(class: Class) -> bool {
    super::POOL_CLASS.get().is_some_and(|pool| pool.superclass() == Some(class))
        || [c"NSObject", c"NSProxy"].contains(&class.name())
}

impl Layout {
    /// Finds the count by retaining a dummy object, and seeing which word before it changes.
    ///
    /// # Safety
    /// `retain` is the `-retain` of Foundation's root class.
    pub unsafe fn probe(root: Class, retain: Imp, image: Range<usize>) -> Option<Layout> {
        #[repr(C, align(64))]
        struct Dummy {
            header: [i32; 16],
            isa: Class,
        }
        let mut dummy = Dummy { header: [0; _], isa: root };
        let object = (&raw mut dummy).wrapping_byte_add(std::mem::offset_of!(Dummy, isa));
        // SAFETY: that method takes nothing, and touches only the header.
        unsafe { retain.cast::<unsafe extern "C-unwind" fn(*mut Dummy, Sel)>()(object, sel!(c"retain")) };
        let words_before = dummy.header.iter().rev().position(|&word| word == 1)? + 1;
        Some(Layout { distance: words_before * size_of::<i32>(), retain, image })
    }

    /// The object's count. `None` if it may have no header: a constant string, or
    /// an instance of a class that both allocates and counts in its own way.
    ///
    /// # Safety
    /// [`is_foundations`] holds for its class, and it outlives the result.
    pub unsafe fn count_of<'a>(&self, object: Object) -> Option<&'a AtomicI32> {
        let class = object.class();
        let is_built_in =
            |class, selector| lookup::existing(class, selector).is_some_and(|imp| self.image.contains(&imp.address()));
        let is_named = |name: &CStr| class.lineage().any(|class| class.name() == name);
        let has_header = lookup::existing(class, sel!(c"retain")) == Some(self.retain)
            || [sel!(c"alloc"), sel!(c"allocWithZone:")].into_iter().all(|it| is_built_in(class.metaclass(), it))
                && !is_named(c"NSConstantString");
        // SAFETY: Foundation allocated the object, and changes its count atomically.
        has_header.then(|| unsafe { &*((object.address() - self.distance) as *const AtomicI32) })
    }
}
