//! A class's name, superclass, size, version and protocols.

use std::ffi::{c_char, c_int, c_uint, c_void};

use super::locked;
use crate::api::protocol::genuine;
use crate::compat::caller;
use crate::core::class::Conventions;
use crate::core::class::initialize::Observer;
use crate::core::class::protocol::Conformance;
use crate::core::class::{Class, Flags, Protocol, Shape};
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::core::runtime::Runtime;
use crate::sys::{Bool, results};

/// The class's name, or "nil".
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getName(class: Option<Class>) -> *const c_char {
    class.map_or(c"nil".as_ptr(), Class::readable_name)
}

/// Whether the class is a metaclass.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_isMetaClass(class: Option<Class>) -> Bool {
    class.is_some_and(Class::is_meta).into()
}

/// The superclass; nil for a root class.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn class_getSuperclass(class: Option<Class>) -> Option<Class> {
    class?.superclass()
}

/// The size of an instance, in bytes.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getInstanceSize(class: Option<Class>) -> usize {
    #[cold]
    #[inline(never)]
    fn first_use(class: Class) -> usize {
        class.realize().shape().reported_size()
    }
    class.map_or(0, |class| class.shape().map_or_else(|| first_use(class), Shape::reported_size))
}

/// The version that `class_setVersion` set, which archivers use.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn class_getVersion(class: Option<Class>) -> c_int {
    class.map_or(0, |class| class.realize().remembered_version())
}

/// Sets the class's version.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn class_setVersion(class: Option<Class>, version: c_int) {
    locked(class, |class, runtime| class.set_version(version, runtime));
}

/// Whether the class adopts the protocol or one that inherits from it. Superclasses count only in GNUstep's 2.x ABI,
/// and in programs that were linked with libobjc2.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C" fn class_conformsToProtocol(class: Option<Class>, protocol: Option<Protocol>) -> Bool {
    with_return_address!(2, conforms)
}

extern "C" fn conforms(class: Option<Class>, protocol: Option<Protocol>, caller: ReturnAddress) -> Bool {
    let Some((class, protocol)) = class.zip(genuine(protocol)) else { return 0 };
    let inherits = || class.follows(Conventions::INHERITS_CONFORMANCE) || caller::expects_inherited_conformance(caller);
    class.conformance(protocol).is_some_and(|found| found == Conformance::Own || inherits()).into()
}

/// The protocols that the class itself adopts. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_copyProtocolList(class: Option<Class>, count: *mut c_uint) -> *mut Option<Protocol> {
    // SAFETY: the API's contract.
    unsafe { results::handles(locked(class, |class, runtime| class.protocols(runtime)), count) }
}

/// Makes the class adopt the protocol. Fails if it conforms already.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn class_addProtocol(class: Option<Class>, protocol: Option<Protocol>) -> Bool {
    (genuine(protocol).and_then(|protocol| locked(class, |class, runtime| class.add_protocol(protocol, runtime)))
        == Some(true))
    .into()
}

/// Calls `function` before each `+initialize`, and at once for each class whose `+initialize` has begun.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _objc_addWillInitializeClassFunc(
    function: Option<unsafe extern "C-unwind" fn(*mut c_void, Option<Class>)>,
    context: *mut c_void,
) {
    if let Some(function) = function {
        // SAFETY: the program gives the function and its context together.
        unsafe { Observer(function, context).add() };
    }
}

/// How far the class has come, without taking it further: 1 if it is realized, plus 2 if something has been added to it
/// (it has an `rwe`), plus 4 if it is initialized.
/// @header robjc.h
#[unsafe(no_mangle)]
pub extern "C" fn robjc_class_state(class: Option<Class>) -> c_uint {
    let runtime = &Runtime::lock();
    class.and_then(Class::realized).map_or(0, |class| {
        1 | c_uint::from(class.has_rwe(runtime)) << 1 | c_uint::from(class.flags().contains(Flags::INITIALIZED)) << 2
    })
}
