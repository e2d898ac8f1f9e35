//! The two spellings of a Swift class or protocol: `_TtC4Shop4Cart` in its record, and `Shop.Cart` for people.
//!
//! Tables hold the record's spelling. Lookups accept both, and the API gives out the readable one.

use std::ffi::{CStr, CString, c_char};

use super::{Class, Protocol};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{self, Map};

/// What surrounds the module and the name, each of which is its length and then its text.
#[derive(Clone, Copy)]
pub struct Kind {
    prefix: &'static [u8],
    suffix: &'static [u8],
}

pub const CLASS: Kind = Kind { prefix: b"_TtC", suffix: b"" };
pub const PROTOCOL: Kind = Kind { prefix: b"_TtP", suffix: b"_" };

/// The standard library's module is abbreviated.
const STANDARD_MODULE: &[u8] = b"Swift";
const ABBREVIATION: &[u8] = b"s";

/// Readable names by mangled ones. They stay for good, since callers keep the pointers.
static READABLE: Mutex<Map<CString, Option<CString>>> = lock::mutex(Rank::Leaf, sys::map());

impl Class {
    /// The name that the API gives out. It may call the lazy namer hook.
    #[inline]
    pub fn readable_name(self) -> *const c_char {
        // SAFETY: a name is a terminated string.
        unsafe { CLASS.readable(self.name_ptr()) }
    }
}

impl Protocol {
    /// The name that the API gives out.
    pub fn readable_name(self) -> *const c_char {
        // SAFETY: as above.
        unsafe { PROTOCOL.readable(self.name_ptr()) }
    }
}

impl Kind {
    /// `None` unless `name` is `Module.Name`.
    pub fn mangle(self, name: &CStr) -> Option<CString> {
        if !name.to_bytes().contains(&b'.') {
            return None;
        }
        let mut parts = name.to_bytes().split(|&byte| byte == b'.');
        let (Some(module @ [_, ..]), Some(name @ [_, ..]), None) = (parts.next(), parts.next(), parts.next()) else {
            return None;
        };
        let counted = |text: &[u8]| [text.len().to_string().as_bytes(), text].concat();
        let module = if module == STANDARD_MODULE { ABBREVIATION.to_vec() } else { counted(module) };
        CString::new([self.prefix, &module, &counted(name), self.suffix].concat()).ok()
    }

    fn demangle(self, name: &CStr) -> Option<CString> {
        let body = name.to_bytes().strip_prefix(self.prefix)?;
        let (module, rest) =
            body.strip_prefix(ABBREVIATION).map(|rest| (STANDARD_MODULE, rest)).or_else(|| split_counted(body))?;
        let (name, _) = split_counted(rest).filter(|&(_, rest)| rest == self.suffix)?;
        CString::new([module, b".", name].concat()).ok()
    }

    /// `Module.Name` if `name` is mangled, or else `name` itself.
    ///
    /// # Safety
    /// `name` is a terminated string.
    #[inline]
    unsafe fn readable(self, name: *const c_char) -> *const c_char {
        // SAFETY: the comparison stops at the first byte that differs, the terminator at the latest.
        unsafe {
            let has_prefix = (0..).zip(self.prefix).all(|(index, &byte)| name.cast::<u8>().add(index).read() == byte);
            if has_prefix { self.remembered(CStr::from_ptr(name)) } else { name }
        }
    }

    #[cold]
    fn remembered(self, name: &CStr) -> *const c_char {
        READABLE
            .lock()
            .entry(name.to_owned())
            .or_insert_with(|| self.demangle(name))
            .as_deref()
            .unwrap_or(name)
            .as_ptr()
    }
}

/// Splits `4Shop…` into `Shop` and `…`.
fn split_counted(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (digits, rest) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let length = str::from_utf8(digits).ok().filter(|digits| !digits.starts_with('0'))?.parse().ok()?;
    rest.split_at_checked(length)
}

#[cfg(test)]
mod tests {
    use super::{CLASS, PROTOCOL};

    #[test]
    fn both_spellings_lead_to_each_other() {
        for (kind, mangled, readable) in [
            (CLASS, c"_TtC4Shop4Cart", c"Shop.Cart"),
            (CLASS, c"_TtCs12_SwiftObject", c"Swift._SwiftObject"),
            (CLASS, c"_TtC7SwiftUI1A", c"SwiftUI.A"),
            (PROTOCOL, c"_TtP4Shop7Payable_", c"Shop.Payable"),
        ] {
            assert_eq!(kind.mangle(readable).as_deref(), Some(mangled));
            assert_eq!(kind.demangle(mangled).as_deref(), Some(readable));
        }
    }

    #[test]
    fn other_names_have_one_spelling() {
        for name in [c"", c"Cart", c".Cart", c"Shop.", c"Shop.Cart.Item"] {
            assert_eq!(CLASS.mangle(name), None, "{name:?}");
        }
        let huge = c"_TtC99999999999999999999999A1B";
        for name in [c"_TtC", c"_TtC4Shop", c"_TtC4Shop5Cart", c"_TtC4Shop3Cart", c"_TtC04Shop4Cart", c"_TtCs0", huge] {
            assert_eq!(CLASS.demangle(name), None, "{name:?}");
        }
        assert_eq!(PROTOCOL.demangle(c"_TtP4Shop7Payable"), None);
    }
}
