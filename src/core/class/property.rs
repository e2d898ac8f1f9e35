//! Declared properties: a name and a string of attributes.

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;

use super::Realized;
use super::storage::Storage;
use crate::core::runtime::Runtime;
use crate::sys::memory::c_str;

/// How a property's record starts in every ABI that has the attributes as a string.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PropertyRecord {
    pub name: *const c_char,
    pub attributes: *const c_char,
}

// SAFETY: a record never changes.
unsafe impl Sync for PropertyRecord {}

/// C's `objc_property_attribute_t`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Attribute {
    pub name: *const c_char,
    pub value: *const c_char,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(transparent)]
pub struct Property(NonNull<PropertyRecord>);

impl Property {
    /// # Safety
    /// `first` is null, or starts `count` records, `stride` bytes apart, that outlive their owner.
    pub unsafe fn array(first: *const PropertyRecord, count: usize, stride: usize) -> Vec<Property> {
        let Some(first) = NonNull::new(first.cast_mut()) else { return Vec::new() };
        // SAFETY: the records are one array.
        (0..count).map(|index| Property(unsafe { first.byte_add(index * stride) })).collect()
    }

    /// A property that stays for good, with copies of the strings.
    pub fn permanent(name: &CStr, attributes: &[u8]) -> Property {
        let mut storage = Storage::default();
        let property = Property::new(name, attributes, &mut storage);
        storage.keep_for_good();
        property
    }

    fn new(name: &CStr, attributes: &[u8], storage: &mut Storage) -> Property {
        let record =
            PropertyRecord { name: storage.keep_string(Some(name)), attributes: storage.keep_bytes(attributes) };
        Property(storage.keep(record))
    }

    pub fn record(self) -> &'static PropertyRecord {
        // SAFETY: see `array`.
        unsafe { self.0.as_ref() }
    }

    pub fn name(self) -> &'static CStr {
        // SAFETY: the strings live as long as the record.
        unsafe { c_str(self.record().name) }.unwrap_or_default()
    }

    pub fn attributes(self) -> Option<&'static CStr> {
        // SAFETY: as in `name`.
        unsafe { c_str(self.record().attributes) }
    }
}

/// Joins attributes as compilers do. A name longer than one letter is quoted; one without a value is left out.
///
/// # Safety
/// Each name and value is null or a terminated string.
pub unsafe fn join(attributes: &[Attribute]) -> Vec<u8> {
    let spell = |attribute: &Attribute| {
        // SAFETY: the caller's promise.
        let (name, value) = unsafe { (c_str(attribute.name)?.to_bytes(), c_str(attribute.value)?.to_bytes()) };
        let quote: &[u8] = if name.len() > 1 { b"\"" } else { b"" };
        Some([quote, name, quote, value].concat())
    };
    attributes.iter().filter_map(spell).collect::<Vec<_>>().join(&b',')
}

impl Realized {
    /// This class's own, newest list first.
    fn property_slots(self, runtime: &mut Runtime) -> impl Iterator<Item = &mut Property> {
        self.details(runtime);
        let data = self.data_mut(runtime);
        let added = data.rwe.iter_mut().flat_map(|rwe| rwe.properties.iter_mut().rev().flatten());
        added.chain(data.details.iter_mut().flat_map(|details| &mut details.base_properties))
    }

    pub fn properties(self, runtime: &mut Runtime) -> Vec<Property> {
        self.property_slots(runtime).map(|slot| *slot).collect()
    }

    /// Searches the superclasses too.
    pub fn find_property(self, name: &CStr, runtime: &mut Runtime) -> Option<Property> {
        self.ancestry().find_map(|class| class.property_slots(runtime).find(|it| it.name() == name).copied())
    }

    /// Adds a property, in place of the class's own of that name if it has one. Earlier handles stay valid.
    pub fn set_property(self, name: &CStr, attributes: &[u8], runtime: &mut Runtime) {
        let position = self.property_slots(runtime).position(|it| it.name() == name);
        let old = position.and_then(|position| self.property_slots(runtime).nth(position).copied());
        if old.and_then(Property::attributes).is_some_and(|old| old.to_bytes() == attributes) {
            return;
        }
        let property = Property::new(name, attributes, &mut self.rwe_or_create(runtime).storage);
        match position {
            Some(position) => *self.property_slots(runtime).nth(position).expect("found above") = property,
            None => self.rwe_or_create(runtime).properties.push(vec![property]),
        }
    }
}
