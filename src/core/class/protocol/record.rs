//! Reads a protocol record in the default format.

use std::mem::offset_of;

use crate::core::class::MethodList;
use crate::core::class::list::{self, ProtocolRecord};
use crate::core::class::protocol::{self, Contents, Declaration, Format, Protocol};
use crate::core::dispatch::Sel;
use crate::core::runtime::Runtime;

pub struct Reader;

/// Adds a record, and returns the one that stands for its name.
///
/// # Safety
/// The record is in this format, and stays for good.
pub unsafe fn add(record: Protocol, runtime: &mut Runtime) -> Protocol {
    record.set_class(runtime.protocols.shared_class.unwrap_or_else(crate::upward::protocol_class));
    // SAFETY: the caller's promise.
    unsafe { protocol::add(record, &Reader, false, runtime) }
}

impl Format for Reader {
    unsafe fn read(&self, protocol: Protocol) -> Contents {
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
            contents.adopted = list::protocols((*record).protocols);
            for (index, list) in (*record).methods.into_iter().enumerate() {
                for method in list::methods(list, &protocol).into_iter().flat_map(MethodList::iter) {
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
            contents.section_mut(true, true).properties = list::properties((*record).properties, &protocol);
            if has(offset_of!(ProtocolRecord, class_properties)) {
                contents.section_mut(true, false).properties = list::properties((*record).class_properties, &protocol);
            }
        }
        contents
    }
}
