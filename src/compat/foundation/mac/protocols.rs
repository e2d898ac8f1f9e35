//! gcc's record of a protocol has no optional methods, properties or extended types. clang's record of it has them.

use std::ffi::CStr;

use super::code;
use crate::abi::apple::sections::Sections;
use crate::core::class::protocol::{self, record};
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::{self, Set};

static COMPLETED: Guarded<Set<&'static CStr>> = Guarded::new(sys::set());

/// Gives each protocol that gcc's code has defined the contents of this image's record. It stays the same object.
pub fn complete(sections: &Sections, runtime: &mut Runtime) {
    for &own in sections.protocols.items().iter().flatten() {
        let known = protocol::find(own.name(), runtime).filter(|known| code::is_gccs(known.as_ptr::<u8>().addr()));
        if let Some(known) = known.filter(|known| COMPLETED.get_mut(runtime).insert(known.name())) {
            // SAFETY: these sections list only such records.
            unsafe { protocol::redefine(known, own, &record::Reader, runtime) };
        }
    }
}
