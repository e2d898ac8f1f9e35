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
            _ => {
                let start = text;
                text.take();
                // SAFETY: `take` only moves forward.
                unsafe { text.since(start) }
            }
        };
        let is_type = name == b"T" && !std::mem::replace(&mut type_seen, true);
        // The tag of a C++ template and a vector have commas of their own.
        let (start, mut after) = (text, text);
        if is_type && parser::read_type(&mut after).is_ok() {
            text = after;
        }
        text.take_while(|byte| byte != b',');
        // SAFETY: reading only moves a cursor forward.
        let value = unsafe { text.since(start) };
        Some((name, value))
    })
}
