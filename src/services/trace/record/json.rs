//! Writing JSON, for the few shapes that the log has. A crate for this would be larger than the runtime's core.

use std::ffi::CStr;
use std::fmt::Write;

pub trait Json {
    fn write(&self, out: &mut String);
}

/// An object's members.
pub struct Fields<'a>(pub &'a [(&'static str, &'a dyn Json)]);

/// `fields!(name: value, ..)` is an object. It borrows its values, so it is written in the statement that makes it.
macro_rules! fields {
    ($($name:ident: $value:expr),* $(,)?) => {
        $crate::services::trace::record::json::Fields(&[$((stringify!($name), &$value)),*])
    };
}

fn sequence<T>(out: &mut String, brackets: [char; 2], items: &[T], write: impl Fn(&T, &mut String)) {
    out.push(brackets[0]);
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        write(item, out);
    }
    out.push(brackets[1]);
}

impl Json for Fields<'_> {
    fn write(&self, out: &mut String) {
        sequence(out, ['{', '}'], self.0, |(name, value), out| {
            out.extend(["\"", name, "\":"]);
            value.write(out);
        });
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        sequence(out, ['[', ']'], self, T::write);
    }
}

impl<A: Json, B: Json> Json for (A, B) {
    fn write(&self, out: &mut String) {
        sequence::<&dyn Json>(out, ['[', ']'], &[&self.0, &self.1], Json::write);
    }
}

impl<A: Json, B: Json, C: Json> Json for (A, B, C) {
    fn write(&self, out: &mut String) {
        sequence::<&dyn Json>(out, ['[', ']'], &[&self.0, &self.1, &self.2], Json::write);
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl<T: Json + ?Sized> Json for &T {
    fn write(&self, out: &mut String) {
        (**self).write(out);
    }
}

impl Json for usize {
    fn write(&self, out: &mut String) {
        // Writing to a string cannot fail.
        let _ = write!(out, "{self}");
    }
}

impl Json for CStr {
    fn write(&self, out: &mut String) {
        self.to_bytes().write(out);
    }
}

/// Text. Bytes that are not UTF-8 become U+FFFD.
impl Json for [u8] {
    fn write(&self, out: &mut String) {
        out.push('"');
        for character in String::from_utf8_lossy(self).chars() {
            if matches!(character, '"' | '\\' | ..' ') {
                let _ = write!(out, "\\u{:04x}", character as u32);
            } else {
                out.push(character);
            }
        }
        out.push('"');
    }
}

impl Json for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }
}
