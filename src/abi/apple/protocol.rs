//! Reads a protocol in Apple's format for the core.

use std::mem::offset_of;

use super::layout::{self, ProtocolRecord};
use crate::class::MethodList;
use crate::class::protocol::{self, Contents, Declaration, Format, Protocol};
use crate::dispatch::Sel;
use crate::runtime::Runtime;

pub(super) struct Apple;

/// Adds a record that stays loaded, and returns the one that stands for its name.
pub fn add(record: Protocol, runtime: &mut Runtime) -> Protocol {
    record.set_class(crate::builtin::protocol_class());
    protocol::add(record, &Apple, false, runtime)
}

impl Format for Apple {
    fn read(&self, protocol: Protocol) -> Contents {
        let record = protocol.as_ptr::<ProtocolRecord>();
        let mut contents = Contents::default();
        // SAFETY: the record is in this format, and a late field is read only if its size says that it is there.
        unsafe {
            let has = |offset| (*record).size as usize > offset;
            let mut extended = if has(offset_of!(ProtocolRecord, extended_types)) {
                (*record).extended_types
            } else {
                std::ptr::null()
            };
            contents.adopted = layout::protocols((*record).protocols);
            for (index, list) in (*record).methods.into_iter().enumerate() {
                for method in layout::methods(list, &protocol).into_iter().flat_map(MethodList::iter) {
                    let extended_types = extended.as_ref().copied().unwrap_or_default();
                    extended = extended.wrapping_add(usize::from(!extended.is_null()));
                    let declaration = Declaration {
                        selector: Sel::register(method.text()),
                        types: method.types_ptr(),
                        extended_types,
                    };
                    contents.section_mut(index < 2, index % 2 == 0).methods.push(declaration);
                }
            }
            contents.section_mut(true, true).properties = layout::properties((*record).properties, &protocol);
            if has(offset_of!(ProtocolRecord, class_properties)) {
                contents.section_mut(true, false).properties =
                    layout::properties((*record).class_properties, &protocol);
            }
        }
        contents
    }
}
