//! `robjc-rust`: images whose code was written for a Foundation that clang built, as that of Rust's `objc2` is.
//!
//! Such code takes the address of the symbol `_OBJC_CLASS_Name` for the class, and gcc defines no such symbol. So a
//! shared library exports a stub under each, which makes the image reach it through a word that the loader fills.
//! Before the image's code runs, those words are pointed at the classes.

mod types;

use std::ffi::c_void;

use super::mac::stub::ClassStub;
use crate::loader::elf::rebind::{self, Import};
use crate::loader::{self, Image};
use crate::sys::log::Text;

/// How the name of a class's symbol starts in GNUstep's 1.x ABI, and in its 2.x ABI.
const CLASS_PREFIXES: [&[u8]; 2] = [b"_OBJC_CLASS_", b"._OBJC_CLASS_"];

/// Called by the start object of `robjc-rust` with an address in its image, perhaps more than once.
/// @header none
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _robjc_rust_start(inside: *const c_void) {
    let image = loader::containing(inside.addr()).unwrap_or_else(|| fatal!("no loaded image holds {inside:p}"));
    let imports = rebind::imports(inside.addr());
    let targets = imports.iter().filter_map(|import| Some((import, target(import, &image)?)));
    // SAFETY: a class takes the place of its stub, and a function that of one with the same type.
    if !unsafe { rebind::bind_imports(inside.addr(), targets.collect()) } {
        fatal!("cannot bind {image} to Foundation's classes: the system forbids writing to its offset table");
    }
}

/// What the image means by this import, if that is not what the loader gave it.
fn target(import: &Import, image: &Image) -> Option<usize> {
    if import.name.as_c_str() == c"method_getTypeEncoding" {
        return Some(types::of_method as *const () as usize);
    }
    CLASS_PREFIXES.iter().find(|prefix| import.name.to_bytes().starts_with(prefix))?;
    // SAFETY: a symbol of such a name is a class or a stub, in an image that stays while this one does.
    let stub = unsafe { ClassStub::at(import.address) }?;
    if import.is_copy {
        fatal!(
            "{image} holds a copy of '{}', so it cannot reach that class; build it as position-independent code",
            Text(&import.name)
        );
    }
    Some(stub.require(image).as_ptr().addr())
}
