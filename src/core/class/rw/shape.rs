//! What the paths that make and free instances read of a class.

use std::sync::atomic::Ordering::Relaxed;

use super::{Class, Conventions, Flags, Realized, Rw};

/// One look at a realized class. The compiler cannot merge atomic loads, so each question to the class itself would
/// find and check the `rw` again.
#[derive(Clone, Copy)]
pub struct Shape {
    pub class: Realized,
    /// As they were at the look.
    pub flags: Flags,
    rw: &'static Rw,
}

impl Shape {
    #[inline(always)]
    pub fn count_offset(self) -> i32 {
        self.rw.count_offset.load(Relaxed)
    }

    /// Where the last ivar ends.
    #[inline(always)]
    pub fn unaligned_size(self) -> usize {
        self.rw.instance_size.load(Relaxed) as usize
    }

    /// A whole number of words.
    #[inline(always)]
    pub fn instance_size(self) -> usize {
        self.unaligned_size().next_multiple_of(size_of::<usize>())
    }

    /// What `class_getInstanceSize` gives.
    #[inline(always)]
    pub fn reported_size(self) -> usize {
        if self.follows(Conventions::EXACT_SIZE) { self.unaligned_size() } else { self.instance_size() }
    }

    /// The strictest alignment of any ivar, inherited ones included.
    #[inline(always)]
    pub fn alignment(self) -> usize {
        self.rw.alignment.load(Relaxed) as usize
    }

    #[inline(always)]
    pub fn follows(self, conventions: Conventions) -> bool {
        self.rw.conventions().contains(conventions)
    }
}

impl Class {
    /// `None` unless this is a realized class.
    #[inline(always)]
    pub fn shape(self) -> Option<Shape> {
        self.rw_if_any().filter(|rw| rw.class == self).map(|rw| Shape { class: Realized(self), flags: rw.flags(), rw })
    }
}

impl Realized {
    #[inline(always)]
    pub fn shape(self) -> Shape {
        let rw = self.rw();
        Shape { class: self, flags: rw.flags(), rw }
    }
}
