//! Reads a category in Apple's format for the core.

use std::ffi::CStr;

use super::layout::{CategoryRecord, Stub};
use crate::core::class::Class;
use crate::core::class::category::{Category, Side};
use crate::core::class::list;
use crate::sys::log::Text;
use crate::sys::memory::c_str;

impl CategoryRecord {
    pub(super) fn name(&self) -> &'static CStr {
        // SAFETY: a record points to its name.
        unsafe { c_str(self.name) }.unwrap_or_default()
    }

    pub(super) fn stub(&self) -> Option<&'static Stub> {
        // SAFETY: a class and a stub both start with a word, and only a stub's is this small.
        unsafe { (1..16).contains(self.class.cast::<usize>().as_ref()?).then(|| &*self.class.cast()) }
    }

    pub(super) fn plain_class(&self) -> Option<Class> {
        // SAFETY: it is null or a class, unless it is a stub.
        unsafe { Class::from_ptr(self.class) }.filter(|_| self.stub().is_none())
    }

    pub(super) fn describe(&self, has_class_properties: bool) -> Category {
        let name = self.name();
        let class_properties = if has_class_properties { self.class_properties } else { std::ptr::null() };
        // SAFETY: a record points to its lists.
        unsafe {
            let side = |methods, properties| Side {
                methods: list::methods(methods, &Text(name)),
                properties: list::properties(properties, &Text(name)),
            };
            Category {
                name,
                instance_side: side(self.instance_methods, self.instance_properties),
                class_side: side(self.class_methods, class_properties),
                protocols: list::protocols(self.protocols),
            }
        }
    }
}
