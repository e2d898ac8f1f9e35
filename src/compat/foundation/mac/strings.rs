//! String literals. clang lays them out for CoreFoundation, and each is rewritten in place as Foundation's kind.

use std::cell::UnsafeCell;
use std::ffi::CStr;
use std::{ptr, slice};

use super::stub::{self, ClassStub};
use crate::core::class::Class;
use crate::core::runtime::{Guarded, Runtime};
use crate::loader::elf;
use crate::services::builtin::string::{CF_STRING, CfString, IS_UTF16, PlainString};
use crate::sys::{self, Map};

const CLASS: &CStr = c"NSConstantString";

#[repr(transparent)]
pub struct Literal(UnsafeCell<CfString>);

/// UTF-8 with a terminator, kept for good. It is shared, so that opening a plugin again costs no more memory.
static CONVERTED: Guarded<Map<Vec<u16>, String>> = Guarded::new(sys::map());

/// A second call changes nothing.
pub fn convert(literals: &[Literal], runtime: &mut Runtime) {
    let Some(class) = stub::find(CLASS, runtime) else { return };
    for literal in literals {
        // SAFETY: both layouts start with the isa, and the plain one is the smaller. No code has used an unconverted
        // literal, whose record is writable and points to its text.
        unsafe {
            let record = literal.0.get();
            if record.cast::<Option<Class>>().read() != Some(CF_STRING.class()) {
                continue;
            }
            let CfString { flags, units, length, .. } = *record;
            let (bytes, byte_count) = if flags & IS_UTF16 == 0 {
                (units.cast(), length)
            } else {
                let units: &[u16] = slice::from_raw_parts(units.cast(), length);
                let entry = CONVERTED.get_mut(runtime).entry_ref(units);
                let text = entry.or_insert_with(|| String::from_utf16_lossy(units) + "\0");
                (text.as_ptr(), text.len() - 1)
            };
            let isa = class.as_ptr().cast_const().cast();
            record.cast::<PlainString>().write(PlainString { isa, bytes, byte_count: byte_count as u32 });
        }
    }
}

/// With `-fno-constant-cfstrings` a literal has Foundation's layout already, but its isa is a stub. No section lists
/// these, so an image that has that stub is searched for them. No lock may be held.
pub fn bind_plain(stubs: &[ClassStub]) {
    let Some(stub) = stubs.iter().find(|stub| stub.is_class(CLASS)) else { return };
    let Some(class) = stub.class(&Runtime::lock()) else { return };
    let address = ptr::from_ref(stub).addr();
    let is_bound = elf::with_object(address, |object| {
        let segments = object.loadable_segments().map(|segment| segment.from_file);
        let places = segments.flat_map(|it| (it.start.next_multiple_of(8)..it.end.saturating_sub(7)).step_by(8));
        // SAFETY: the word is in a loaded segment.
        let isas =
            places.filter(|&place| unsafe { ptr::with_exposed_provenance::<usize>(place).read_volatile() } == address);
        // SAFETY: each word refers to the stub, which stands for this class.
        unsafe { object.store(&Vec::from_iter(isas.map(|place| (place, class.as_ptr().expose_provenance())))) }
    });
    if is_bound == Some(false) {
        fatal!("cannot write to read-only string literals: compile without -fno-constant-cfstrings");
    }
}
