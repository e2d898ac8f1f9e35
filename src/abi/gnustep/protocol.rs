//! Protocol records. Each image has one for every protocol that it uses.

use std::ffi::CStr;

use super::layout::{self, DeclarationEntry, ProtocolRecord};
use crate::core::class::protocol::{self, Contents, Declaration, Format};
use crate::core::class::{Class, Protocol};
use crate::core::runtime::Runtime;

struct Gnustep2;

/// Makes the record an instance of `class`, and returns the record that stands for its name.
///
/// # Safety
/// The record is in this format, and stays for good.
pub unsafe fn add(record: Protocol, class: Class, runtime: &mut Runtime) -> Protocol {
    record.set_class(class);
    // SAFETY: the caller's promise.
    unsafe { protocol::add(record, &Gnustep2, false, runtime) }
}

impl Format for Gnustep2 {
    unsafe fn read(&self, protocol: Protocol) -> Contents {
        let mut contents = Contents::default();
        // SAFETY: the caller's promise, and a record points to its lists.
        unsafe {
            let record = &*protocol.as_ptr::<ProtocolRecord>();
            contents.adopted = layout::protocols(record.protocols);
            for (optional, class_side) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let section = contents.section_mut(optional == 0, class_side == 0);
                section.methods =
                    layout::declarations(record.methods[optional][class_side]).flat_map(declare).collect();
                section.properties = layout::properties(record.properties[class_side][optional]);
            }
        }
        contents
    }
}

fn declare(entry: &DeclarationEntry) -> Option<Declaration> {
    let (selector, extended_types) = (entry.selector?, entry.extended_types);
    Some(Declaration { selector, types: selector.types().map_or(extended_types, CStr::as_ptr), extended_types })
}
