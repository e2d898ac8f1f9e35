//! A property's attribute string: `T@"Name",C,N,V_name`.
//!
//! Commas separate attributes. A name is one byte, or a quoted string; the rest of the attribute is its value.

use std::ffi::CStr;

use super::{Cursor, parser};

/// Each attribute's name and value.
pub fn attributes(text: &CStr) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut text = Cursor::new(text);
    let mut type_seen = false;
    std::iter::from_fn(move || {
        text.take_while(|byte| byte == b',');
        let name = match text.peek() {
            0 => return None,
            b'"' => {
                text.take();
                let name = text.take_while(|byte| !matches!(byte, b'"' | b','));
                text.eat(b'"');
                name
            }
            _ => text.spanning(Cursor::take).1,
        };
        let is_type = name == b"T" && !std::mem::replace(&mut type_seen, true);
        let (_, value) = text.spanning(|text| {
            // The tag of a C++ template and a vector have commas of their own.
            let mut after = *text;
            if is_type && parser::read_type(&mut after).is_ok() {
                *text = after;
            }
            text.take_while(|byte| byte != b',')
        });
        Some((name, value))
    })
}
