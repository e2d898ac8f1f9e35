//! The records of Apple's ABI that only loading reads. Classes and their lists are in the core's default format.

use std::ffi::c_char;

use crate::core::class::Class;
use crate::core::class::list::{ListHeader, ProtocolList};
use crate::core::class::ro::ClassRecord;
use crate::sys::memory::Emitted;

#[repr(C)]
pub struct CategoryRecord {
    pub name: *const c_char,
    /// A class or a [`Stub`]; null if it is weakly linked and missing.
    pub class: *const ClassRecord,
    pub instance_methods: *const ListHeader,
    pub class_methods: *const ListHeader,
    pub protocols: *const ProtocolList<0>,
    pub instance_properties: *const ListHeader,
    /// Present only if the image's info has [`ImageInfo::HAS_CATEGORY_CLASS_PROPERTIES`].
    pub class_properties: *const ListHeader,
    _emitted: Emitted,
}

/// Stands for a class that does not exist until its initializer has run.
#[repr(C)]
pub struct Stub {
    /// From 1 to 15, where a class has its isa.
    pub marker: usize,
    pub initializer: unsafe extern "C-unwind" fn(*const Stub, *mut ()) -> Option<Class>,
    _emitted: Emitted,
}

/// Its section has no alignment.
#[repr(C, packed)]
pub struct ImageInfo {
    pub version: u32,
    pub flags: u32,
}

impl ImageInfo {
    pub const REQUIRES_GC: u32 = 1 << 2;
    pub const HAS_CATEGORY_CLASS_PROPERTIES: u32 = 1 << 6;
}
