//! Declared properties.

use std::ffi::{CStr, c_char, c_uint};
use std::ptr;

use super::locked;
use crate::core::class::property::{self, Attribute};
use crate::core::class::{Class, Property};
use crate::sys::memory::c_str;
use crate::sys::{Bool, results};

/// A property's name and attribute string. Without a name, the attributes are not read.
pub(in crate::api) unsafe fn described<'a>(
    name: *const c_char,
    attributes: *const Attribute,
    count: c_uint,
) -> Option<(&'a CStr, Vec<u8>)> {
    // SAFETY: the API's contract.
    unsafe {
        let name = c_str(name)?;
        let is_empty = attributes.is_null() || count == 0;
        Some((
            name,
            property::join(if is_empty { &[] } else { std::slice::from_raw_parts(attributes, count as usize) }),
        ))
    }
}

/// The property of this name, inherited or not. A class property belongs to the metaclass.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_getProperty(class: Option<Class>, name: *const c_char) -> Option<Property> {
    // SAFETY: the API's contract.
    let name = unsafe { c_str(name) }?;
    class?.property_named(name)
}

/// The class's own properties, its categories' first. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_copyPropertyList(class: Option<Class>, count: *mut c_uint) -> *mut Option<Property> {
    // SAFETY: the API's contract.
    unsafe {
        let copied = locked(class, |class, runtime| {
            let properties = class.properties(runtime);
            results::collect(properties.clone().count(), properties.map(Some), count)
        });
        copied.unwrap_or_else(|| results::handles(None, count))
    }
}

/// Declares a property. Fails if the class or a superclass has one of this name.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_addProperty(
    class: Option<Class>,
    name: *const c_char,
    attributes: *const Attribute,
    count: c_uint,
) -> Bool {
    // SAFETY: the API's contract.
    let Some((name, attributes)) = (unsafe { described(name, attributes, count) }) else { return 0 };
    let added = locked(class, |class, runtime| {
        class.find_property(name, runtime).is_none().then(|| class.add_property(name, &attributes, runtime))
    });
    added.flatten().is_some().into()
}

/// Gives new attributes to the property that `class_getProperty` finds, or else declares one.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_replaceProperty(
    class: Option<Class>,
    name: *const c_char,
    attributes: *const Attribute,
    count: c_uint,
) {
    // SAFETY: the API's contract.
    let Some((name, attributes)) = (unsafe { described(name, attributes, count) }) else { return };
    locked(class, |class, runtime| match class.find_property(name, runtime) {
        Some(property) => property.replace_attributes(attributes, runtime),
        None => class.add_property(name, &attributes, runtime),
    });
}

/// The property's name.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn property_getName(property: Option<Property>) -> *const c_char {
    property.map_or(ptr::null(), |property| property.record().name)
}

/// The property's attributes, separated by commas. The string is valid until `class_replaceProperty` changes them.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn property_getAttributes(property: Option<Property>) -> *const c_char {
    property.map_or(ptr::null(), Property::attributes_ptr)
}
