//! Protocols.

use std::ffi::{c_char, c_uint};
use std::ptr;

use super::class::property::described;
use crate::compat::caller;
use crate::core::class::method::Description;
use crate::core::class::property::Attribute;
use crate::core::class::protocol::{self, Declaration, Section};
use crate::core::class::{Property, Protocol};
use crate::core::dispatch::Sel;
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::core::runtime::Runtime;
use crate::sys::memory::{c_str, copy_string};
use crate::sys::{Bool, results};

/// Callers may pass any object for a protocol, which then counts as nil.
pub(super) fn genuine(protocol: Option<Protocol>) -> Option<Protocol> {
    protocol.filter(|protocol| protocol.is_genuine())
}

/// Reads one of the protocol's sections, under the runtime lock.
fn from_section<T>(protocol: Option<Protocol>, required: Bool, instance: Bool, read: impl FnOnce(&Section) -> T) -> T {
    let runtime = &mut Runtime::lock();
    let contents = genuine(protocol).and_then(|protocol| protocol.contents(runtime));
    read(contents.map_or(&Section::default(), |contents| contents.section(required != 0, instance != 0)))
}

/// The protocol of this name, or nil.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_getProtocol(name: *const c_char) -> Option<Protocol> {
    // SAFETY: the API's contract.
    protocol::find(unsafe { c_str(name) }?, &Runtime::lock())
}

/// All known protocols. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_copyProtocolList(count: *mut c_uint) -> *mut Option<Protocol> {
    let protocols = protocol::all(&Runtime::lock());
    // SAFETY: the API's contract.
    unsafe { results::handles(Some(protocols), count) }
}

/// The protocol's name.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C" fn protocol_getName(protocol: Option<Protocol>) -> *const c_char {
    with_return_address!(1, name)
}

extern "C" fn name(protocol: Option<Protocol>, caller: ReturnAddress) -> *const c_char {
    let nil = || if caller::expects_other_answers(caller) { ptr::null() } else { c"nil".as_ptr() };
    genuine(protocol).map_or_else(nil, Protocol::readable_name)
}

/// Whether two protocols have the same name.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn protocol_isEqual(first: Option<Protocol>, second: Option<Protocol>) -> Bool {
    (first == second || genuine(first).zip(genuine(second)).is_some_and(|(first, second)| first.has_name_of(second)))
        .into()
}

/// Whether `protocol` is `other` or inherits from it.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn protocol_conformsToProtocol(protocol: Option<Protocol>, other: Option<Protocol>) -> Bool {
    genuine(protocol).zip(genuine(other)).is_some_and(|(protocol, other)| protocol.conforms_to(other)).into()
}

/// The protocols that this one adopts directly. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn protocol_copyProtocolList(
    protocol: Option<Protocol>,
    count: *mut c_uint,
) -> *mut Option<Protocol> {
    // SAFETY: the API's contract.
    unsafe { results::handles(genuine(protocol).map(|protocol| protocol.adopted(&mut Runtime::lock())), count) }
}

/// A method that the protocol declares or inherits. Both fields are null if there is none.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn protocol_getMethodDescription(
    protocol: Option<Protocol>,
    selector: Option<Sel>,
    required: Bool,
    instance: Bool,
) -> Description {
    let found = genuine(protocol).zip(selector).and_then(|(protocol, selector)| {
        protocol.search(&mut Runtime::lock(), |contents| {
            let own = contents.section(required != 0, instance != 0).method(selector);
            (own.is_some() || contents.hides_adopted_methods).then_some(own)
        })?
    });
    found.map_or(Description { name: None, types: ptr::null() }, |declaration| declaration.description())
}

/// The methods that the protocol itself declares. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn protocol_copyMethodDescriptionList(
    protocol: Option<Protocol>,
    required: Bool,
    instance: Bool,
    count: *mut c_uint,
) -> *mut Description {
    from_section(protocol, required, instance, |Section { methods, .. }| {
        // SAFETY: the API's contract.
        unsafe { results::collect(methods.len(), methods.iter().map(Declaration::description), count) }
    })
}

/// A property that the protocol declares or inherits. Under Apple's ABI all count as required.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn protocol_getProperty(
    protocol: Option<Protocol>,
    name: *const c_char,
    required: Bool,
    instance: Bool,
) -> Option<Property> {
    // SAFETY: the API's contract.
    let name = unsafe { c_str(name) }?;
    genuine(protocol)?
        .search(&mut Runtime::lock(), |contents| contents.section(required != 0, instance != 0).property(name))
}

/// The required instance properties that the protocol itself declares. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn protocol_copyPropertyList(
    protocol: Option<Protocol>,
    count: *mut c_uint,
) -> *mut Option<Property> {
    // SAFETY: the API's contract.
    unsafe { protocol_copyPropertyList2(protocol, count, 1, 1) }
}

/// The properties that the protocol itself declares. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn protocol_copyPropertyList2(
    protocol: Option<Protocol>,
    count: *mut c_uint,
    required: Bool,
    instance: Bool,
) -> *mut Option<Property> {
    // SAFETY: the API's contract.
    from_section(protocol, required, instance, |section| unsafe { results::list(&section.properties, count) }.cast())
}

/// A new protocol, to be filled in and then registered. Nil if the name is taken.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_allocateProtocol(name: *const c_char) -> Option<Protocol> {
    // SAFETY: the API's contract.
    protocol::allocate(unsafe { c_str(name) }?, &mut Runtime::lock())
}

/// Makes a protocol from `objc_allocateProtocol` known by its name. It cannot change after that.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerProtocol(protocol: Option<Protocol>) {
    if let Some(protocol) = protocol {
        protocol::register(protocol, &mut Runtime::lock());
    }
}

/// Makes a protocol under construction adopt a registered one.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn protocol_addProtocol(protocol: Option<Protocol>, addition: Option<Protocol>) {
    if let (Some(protocol), Some(addition)) = (protocol, addition) {
        protocol::adopt(protocol, addition, &mut Runtime::lock());
    }
}

/// Declares a method in a protocol under construction. The types are copied.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn protocol_addMethodDescription(
    protocol: Option<Protocol>,
    selector: Option<Sel>,
    types: *const c_char,
    required: Bool,
    instance: Bool,
) {
    let (Some(protocol), Some(selector)) = (protocol, selector) else { return };
    if let Some(contents) = protocol::edit(protocol, "protocol_addMethodDescription", &mut Runtime::lock()) {
        // SAFETY: the API's contract.
        let types = copy_string(unsafe { c_str(types) }.unwrap_or_default().to_bytes());
        let declaration = Declaration { selector: selector.name().selector(), types, extended_types: ptr::null() };
        contents.section_mut(required != 0, instance != 0).methods.push(declaration);
    }
}

/// Declares a property in a protocol under construction.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn protocol_addProperty(
    protocol: Option<Protocol>,
    name: *const c_char,
    attributes: *const Attribute,
    count: c_uint,
    required: Bool,
    instance: Bool,
) {
    // SAFETY: the API's contract.
    let Some((protocol, (name, attributes))) = protocol.zip(unsafe { described(name, attributes, count) }) else {
        return;
    };
    if let Some(contents) = protocol::edit(protocol, "protocol_addProperty", &mut Runtime::lock()) {
        contents.section_mut(required != 0, instance != 0).properties.push(Property::permanent(name, &attributes));
    }
}
