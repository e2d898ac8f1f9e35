//! The sections that list an image's records, whichever object format they were found in.

use std::ffi::c_char;
use std::sync::atomic::AtomicPtr;

use super::layout::{CategoryRecord, ImageInfo};
use crate::core::class::{Class, Protocol};
use crate::core::class::{list::ProtocolRecord, ro::ClassRecord};

/// A section's contents.
#[repr(C)]
pub struct Section<T> {
    start: *const T,
    end: *const T,
}

/// `start.c` fills one of these in each ELF image.
#[repr(C)]
pub struct Sections {
    pub info: Section<ImageInfo>,
    pub classes: Section<Option<Class>>,
    pub nonlazy_classes: Section<Option<Class>>,
    pub categories: Section<*const CategoryRecord>,
    pub stub_categories: Section<*const CategoryRecord>,
    pub nonlazy_categories: Section<*const CategoryRecord>,
    pub protocols: Section<Option<Protocol>>,
    pub protocol_references: Section<AtomicPtr<ProtocolRecord>>,
    pub selector_references: Section<AtomicPtr<c_char>>,
    pub class_references: Section<AtomicPtr<ClassRecord>>,
    pub super_references: Section<AtomicPtr<ClassRecord>>,
}

impl<T> Section<T> {
    /// # Safety
    /// The range is empty, or holds such items in an image that stays loaded while the result is used.
    #[cfg(target_os = "macos")]
    pub unsafe fn new(range: std::ops::Range<usize>) -> Self {
        let [start, end] = [range.start, range.end].map(std::ptr::with_exposed_provenance);
        Section { start, end }
    }

    pub fn items(&self) -> &[T] {
        let count = (self.end.addr() - self.start.addr()) / size_of::<T>();
        // SAFETY: whoever made the `Sections` took the bounds from a loaded image.
        if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.start, count) } }
    }
}

impl Section<*const CategoryRecord> {
    pub fn records(&self) -> impl Iterator<Item = &'static CategoryRecord> {
        // SAFETY: the list points to records, in an image that is never unloaded.
        self.items().iter().filter_map(|&record| unsafe { record.as_ref() })
    }
}

impl Sections {
    pub fn has_metadata(&self) -> bool {
        !self.info.items().is_empty() || self.must_stay() || !self.selector_references.items().is_empty()
    }

    /// Whether the runtime keeps pointers into the image.
    pub fn must_stay(&self) -> bool {
        !(self.classes.items().is_empty()
            && self.categories.items().is_empty()
            && self.stub_categories.items().is_empty())
    }

    pub fn classes(&self) -> impl Iterator<Item = Class> + Clone {
        self.classes.items().iter().flatten().copied()
    }

    /// Those on stubs come last.
    pub fn categories(&self) -> impl Iterator<Item = &'static CategoryRecord> {
        self.categories.records().chain(self.stub_categories.records())
    }

    /// An ELF image has one info record for each of its files.
    pub fn has_class_properties(&self) -> bool {
        self.info.items().iter().all(|info| info.flags & ImageInfo::HAS_CATEGORY_CLASS_PROPERTIES != 0)
    }
}
