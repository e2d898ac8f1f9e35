//! clang's property records, as a name and a string of attributes.

use std::ffi::CStr;

use super::records::{Properties, PropertyRecord};
use crate::core::class::Property;
use crate::encoding;

const READ_ONLY: u16 = 1 << 0;
const GETTER: u16 = 1 << 1;
const RETAIN: u16 = 1 << 4;
const COPY: u16 = 1 << 5;
const NONATOMIC: u16 = 1 << 6;
const SETTER: u16 = 1 << 7;
/// A protocol's property has both of these.
const SYNTHESIZED: u16 = 1 << 8;
const DYNAMIC: u16 = 1 << 9;
const WEAK: u16 = 1 << 11;
const STRONG: u16 = 1 << 12;

pub fn read_all(list: &Properties) -> Vec<Property> {
    list.items().iter().map(read).collect()
}

fn read(record: &PropertyRecord) -> Property {
    let name = record.name.or_empty();
    if !name.is_empty() {
        return Property::permanent(name, &attributes_from_flags(record));
    }
    // The byte that holds the name's offset overflows for a long type, so the attributes are measured instead.
    // SAFETY: in this form, two bytes are followed by the attributes and then the name, each terminated.
    let (attributes, name) = unsafe {
        let attributes = CStr::from_ptr(record.name.as_ptr().add(2));
        (attributes, CStr::from_ptr(attributes.as_ptr().add(attributes.count_bytes() + 1)))
    };
    Property::permanent(name, attributes.to_bytes())
}

/// For GCC's ABI, where clang writes no string, and does not name the ivar.
fn attributes_from_flags(record: &PropertyRecord) -> Vec<u8> {
    let has = |flags| record.flags & flags != 0;
    let result = encoding::parts(record.getter.types.or_empty()).next().and_then(Result::ok);
    let mut text = [b"T", result.unwrap_or(b"?")].concat();
    let attributes: [(bool, u8, &CStr); 8] = [
        (has(READ_ONLY), b'R', c""),
        (has(COPY), b'C', c""),
        (has(RETAIN | STRONG), b'&', c""),
        (has(WEAK), b'W', c""),
        (has(DYNAMIC) && !has(SYNTHESIZED), b'D', c""),
        (has(NONATOMIC), b'N', c""),
        (has(GETTER), b'G', record.getter.name.or_empty()),
        (has(SETTER), b'S', record.setter.name.or_empty()),
    ];
    for (_, code, value) in attributes.into_iter().filter(|&(is_present, ..)| is_present) {
        text.extend([b',', code].iter().chain(value.to_bytes()));
    }
    text
}
