//! Whose answer a caller expects, where the runtimes differ and no class says.
//!
//! The image that the call returns to decides, so a plugin that loads later changes nothing for the code before it. For
//! an image that was linked with no runtime, such as an interpreter's, the process's code decides. These functions walk
//! the loaded images, so they are asked only where the answers do differ.

use std::ffi::CStr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::abi::gnu;
use crate::core::class::{Class, Flags};
use crate::core::object::handshake::ReturnAddress;

const LIBOBJC2: &CStr = c"libobjc.so.4.6";

/// On for good once an image of the older GNU ABIs has loaded that was linked with libobjc2.
static HAS_LIBOBJC2_CLIENTS: AtomicBool = AtomicBool::new(false);
static HAS_MAC_CODE: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
enum Expectation {
    Objc4,
    Gnu,
    Libobjc2,
}

#[cfg(target_os = "linux")]
fn of(caller: ReturnAddress) -> Option<Expectation> {
    crate::loader::elf::find_map(|object| {
        let needs = |library: &CStr| object.needed().any(|name| name == library);
        object.range().contains(&caller.address()).then(|| match () {
            _ if needs(LIBOBJC2) => Some(Expectation::Libobjc2),
            _ if needs(c"libobjc.so.4") || object.mentions(c"__objc_exec_class") || object.mentions(c"__objc_load") => {
                Some(Expectation::Gnu)
            }
            _ => needs(c"librobjc.so.0").then_some(Expectation::Objc4),
        })
    })?
}

#[cfg(target_os = "macos")]
fn of(_: ReturnAddress) -> Option<Expectation> {
    None
}

/// Hears of each library that an image of the older GNU ABIs was linked with.
pub fn gcc_image_needs(library: &CStr) {
    if library == LIBOBJC2 {
        HAS_LIBOBJC2_CLIENTS.store(true, Relaxed);
    }
}

/// From the first image of `robjc-mac` on, GNU code in the process is taken for a library that serves it.
#[cfg(target_os = "linux")]
pub fn mac_code_arrived() {
    HAS_MAC_CODE.store(true, Relaxed);
}

#[inline]
pub fn has_mac_code() -> bool {
    HAS_MAC_CODE.load(Relaxed)
}

/// Whether the caller expects what GCC's runtime and libobjc2 answer, not what objc4 does. No lock may be held.
pub fn expects_other_answers(caller: ReturnAddress) -> bool {
    of(caller).map_or(gnu::mode::is_on(), |expectation| expectation != Expectation::Objc4)
}

/// Whether `class_conformsToProtocol` is to ask the superclasses of any class, as libobjc2's does. No lock may be held.
pub fn expects_inherited_conformance(caller: ReturnAddress) -> bool {
    HAS_LIBOBJC2_CLIENTS.load(Relaxed) && of(caller).is_none_or(|expectation| expectation == Expectation::Libobjc2)
}

/// Whether the caller expects GCC's library with all its quirks: the program was built for it, and the caller was not
/// built for robjc. The caller's image alone would not do, since a method that ends in a tail call returns to the
/// Foundation, or to this library. No lock may be held.
#[cfg(target_os = "linux")]
pub fn expects_drop_in(caller: ReturnAddress) -> bool {
    use crate::loader::elf::{self, Loaded};

    let needs = |object: &Loaded, library: &CStr| object.needed().any(|name| name == library);
    let needs_robjc = |object: &Loaded| needs(object, c"librobjc.so.0");
    let by_image = |object: &Loaded| {
        if needs_robjc(object) { Some(false) } else { needs(object, c"libobjc.so.4").then_some(true) }
    };
    gnu::library::is_gcc()
        && elf::with_object(caller.address(), by_image)
            .flatten()
            .unwrap_or_else(|| elf::find_map(|object| needs_robjc(object).then_some(())).is_none())
}

#[cfg(target_os = "macos")]
pub fn expects_drop_in(_: ReturnAddress) -> bool {
    false
}

/// False for the built-in classes that GCC's library does not have, which its callers must not find.
pub fn exists_for_drop_in(class: Class) -> bool {
    !class.declared_flags().contains(Flags::YIELDS_NAME) || class.declared_flags().contains(Flags::COUNTS_ITSELF)
}
