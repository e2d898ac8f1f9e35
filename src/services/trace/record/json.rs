//! Writing JSON, for the few shapes that the log has. A crate for this would be larger than the runtime's core.

use std::ffi::CStr;
use std::fmt::Write;
use std::path::PathBuf;

pub trait Json {
    fn write(&self, out: &mut String);
}

/// Defines the types of `schema.rs`, and how each is written.
macro_rules! records {
    (
        pub enum $enum:ident {$(
            $(#[$variant_doc:meta])* $variant:ident $(($inner:ty))? $({ $($member:ident: $member_type:ty),* })?,
        )*}
        $($(#[$doc:meta])* pub struct $struct:ident { $($(#[$field_doc:meta])* pub $field:ident: $type:ty,)* })*
    ) => {
        use super::json::{Json, array};

        pub enum $enum {
            $($(#[$variant_doc])* $variant $(($inner))? $({ $($member: $member_type),* })?,)*
        }

        impl Json for $enum {
            fn write(&self, out: &mut String) {
                match self {$(
                    $(Self::$variant(inner) => {
                        out.push_str(concat!("{\"", stringify!($variant), "\":"));
                        <$inner>::write(inner, out);
                    })?
                    $(Self::$variant { $($member),* } => {
                        out.push_str(concat!("{\"", stringify!($variant), "\":"));
                        array(out, &[$($member),*]);
                    })?
                )*}
                out.push('}');
            }
        }

        $(
            $(#[$doc])*
            pub struct $struct { $($(#[$field_doc])* pub $field: $type,)* }

            impl Json for $struct {
                fn write(&self, out: &mut String) {
                    array(out, &[$(&self.$field),*]);
                }
            }
        )*
    };
}

/// JSON that was written earlier.
pub struct Written(pub String);

impl Json for Written {
    fn write(&self, out: &mut String) {
        out.push_str(&self.0);
    }
}

pub fn array(out: &mut String, items: &[&dyn Json]) {
    sequence(out, items);
}

fn sequence(out: &mut String, items: &[impl Json]) {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write(out);
    }
    out.push(']');
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        sequence(out, self);
    }
}

impl<A: Json, B: Json> Json for (A, B) {
    fn write(&self, out: &mut String) {
        array(out, &[&self.0, &self.1]);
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

impl Json for u64 {
    fn write(&self, out: &mut String) {
        // Writing to a string cannot fail.
        let _ = write!(out, "{self}");
    }
}

impl Json for u32 {
    fn write(&self, out: &mut String) {
        u64::from(*self).write(out);
    }
}

impl Json for usize {
    fn write(&self, out: &mut String) {
        (*self as u64).write(out);
    }
}

impl Json for PathBuf {
    fn write(&self, out: &mut String) {
        self.as_os_str().as_encoded_bytes().write(out);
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
