//! Declared properties: a name and a string of attributes.

use std::ffi::{CStr, CString, c_char};
use std::ptr::NonNull;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::Realized;
use super::storage::Storage;
use super::{Class, memo};
use crate::core::event::{self, Event};
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::memory::c_str;
use crate::sys::{self, Map};

/// How a property's record starts in every ABI that has the attributes as a string.
#[repr(C)]
pub struct PropertyRecord {
    pub name: *const c_char,
    attributes: AtomicPtr<c_char>,
}

// SAFETY: the name never changes.
unsafe impl Sync for PropertyRecord {}

impl PropertyRecord {
    pub const fn new(name: *const c_char, attributes: *const c_char) -> PropertyRecord {
        PropertyRecord { name, attributes: AtomicPtr::new(attributes.cast_mut()) }
    }
}

/// The attributes that properties were given in place of their first.
static REPLACEMENTS: Guarded<Map<Property, CString>> = Guarded::new(sys::map());

/// C's `objc_property_attribute_t`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Attribute {
    pub name: *const c_char,
    pub value: *const c_char,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
pub struct Property(NonNull<PropertyRecord>);

// SAFETY: it stands for a reference to a record, which is `Sync`.
unsafe impl Send for Property {}

impl Property {
    /// # Safety
    /// `first` is null, or starts `count` writable records, `stride` bytes apart, that outlive their owner.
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
        let record = PropertyRecord::new(storage.keep_string(Some(name)), storage.keep_bytes(attributes));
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

    #[inline]
    pub fn is_named(self, name: &CStr) -> bool {
        let own = self.record().name;
        // SAFETY: both are terminated strings.
        !own.is_null() && unsafe { *own == *name.as_ptr() && libc::strcmp(own, name.as_ptr()) == 0 }
    }

    /// Valid until the attributes are replaced.
    pub fn attributes_ptr(self) -> *const c_char {
        self.record().attributes.load(Acquire)
    }

    pub fn attributes(self, _: &Runtime) -> Option<&CStr> {
        // SAFETY: replacing the string takes the lock.
        unsafe { c_str(self.attributes_ptr()) }
    }

    /// Frees the old attributes if they came from here, unless the new ones are the same.
    pub fn replace_attributes(self, attributes: Vec<u8>, runtime: &mut Runtime) {
        let attributes = CString::new(attributes).unwrap_or_default();
        if self.attributes(runtime) != Some(&attributes) {
            let replacements = REPLACEMENTS.get_mut(runtime);
            let _old = replacements.insert(self, attributes);
            self.record().attributes.store(replacements[&self].as_ptr().cast_mut(), Release);
        }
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

impl Class {
    /// [`Realized::find_property`], which takes the lock only if the answer is not remembered.
    pub fn property_named(self, name: &CStr) -> Option<Property> {
        let find = |runtime: &mut Runtime| self.realize_locked(runtime).find_property(name, runtime);
        // SAFETY: a property is a pointer.
        unsafe {
            memo::member(
                self.as_ptr().addr(),
                name,
                memo::Member::Property,
                |property: Property| Some(property.name()),
                find,
            )
        }
    }
}

impl Realized {
    /// This class's own, newest list first.
    pub fn properties(self, runtime: &mut Runtime) -> impl Iterator<Item = Property> + Clone {
        self.details(runtime);
        let data = self.data(runtime);
        let added = data.rwe.iter().flat_map(|rwe| rwe.properties.iter().rev().flatten());
        added.chain(data.details.iter().flat_map(|details| &details.base_properties)).copied()
    }

    /// Searches the superclasses too.
    pub fn find_property(self, name: &CStr, runtime: &mut Runtime) -> Option<Property> {
        self.ancestry().find_map(|class| class.properties(runtime).find(|it| it.is_named(name)))
    }

    pub fn add_property(self, name: &CStr, attributes: &[u8], runtime: &mut Runtime) {
        event::emit(Event::Amended(self, c"property"));
        memo::drop_answers(memo::Kind::Member, runtime);
        let rwe = self.rwe_or_create(runtime);
        rwe.properties.push(vec![Property::new(name, attributes, &mut rwe.storage)]);
    }

    /// For a class that is being freed.
    pub(super) fn forget_properties(self, runtime: &mut Runtime) {
        for property in Vec::from_iter(self.properties(runtime)) {
            REPLACEMENTS.get_mut(runtime).remove(&property);
        }
    }
}
