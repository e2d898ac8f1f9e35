//! What a protocol declares, in the same shape for every ABI.

use std::ffi::{CStr, c_char};

use super::Protocol;
use crate::core::class::Property;
use crate::core::class::method::Description;
use crate::core::dispatch::Sel;
use crate::core::runtime::Runtime;
use crate::sys::memory::{c_str, copy_string};

#[derive(Default)]
pub struct Contents {
    pub adopted: Vec<Protocol>,
    /// A question about a method is not passed on to the adopted protocols.
    pub hides_adopted_methods: bool,
    sections: [Section; 4],
}

/// The required or the optional declarations, for instances or for the class.
#[derive(Default)]
pub struct Section {
    pub methods: Vec<Declaration>,
    pub properties: Vec<Property>,
}

/// It starts as a [`Description`] does.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Declaration {
    pub selector: Sel,
    pub types: *const c_char,
    /// With class names and block signatures where the compiler gave them. It may be null.
    pub extended_types: *const c_char,
}

impl Declaration {
    pub fn description(&self) -> Description {
        Description { name: Some(self.selector), types: self.types }
    }
}

impl Section {
    pub fn method(&self, selector: Sel) -> Option<Declaration> {
        self.methods.iter().find(|declaration| declaration.selector.has_name_of(selector)).copied()
    }

    pub fn property(&self, name: &CStr) -> Option<Property> {
        self.properties.iter().find(|property| property.is_named(name)).copied()
    }
}

impl Contents {
    pub fn section(&self, required: bool, instance: bool) -> &Section {
        &self.sections[2 * usize::from(required) + usize::from(instance)]
    }

    pub fn section_mut(&mut self, required: bool, instance: bool) -> &mut Section {
        &mut self.sections[2 * usize::from(required) + usize::from(instance)]
    }

    /// The same contents with nothing that points into their image.
    ///
    /// # Safety
    /// The types are null or strings.
    pub(super) unsafe fn detached(mut self, runtime: &Runtime) -> Contents {
        // SAFETY: the caller's promise.
        let copy = |text| unsafe { c_str(text) }.map_or(std::ptr::null(), |text| copy_string(text.to_bytes()));
        self.adopted = self.adopted.iter().filter_map(|protocol| super::find(protocol.name(), runtime)).collect();
        for section in &mut self.sections {
            for method in &mut section.methods {
                (method.types, method.extended_types) = (copy(method.types), copy(method.extended_types));
            }
            for property in &mut section.properties {
                *property =
                    Property::permanent(property.name(), property.attributes(runtime).unwrap_or_default().to_bytes());
            }
        }
        self
    }
}
