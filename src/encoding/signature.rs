//! Method signatures: a result type, then the type of each argument, each followed by a frame offset.

use std::ffi::CStr;

use super::parser::{is_qualifier, read_argument};
use super::{Cursor, Fault};

/// The result type and then each argument's type, with qualifiers and without offsets. Ends at the first fault.
pub fn parts(types: &CStr) -> impl Iterator<Item = Result<&[u8], Fault>> {
    parts_at(Cursor::new(types))
}

/// [`parts`] of a string that has not been measured.
#[inline(always)]
pub fn parts_at(types: Cursor<'_>) -> impl Iterator<Item = Result<&[u8], Fault>> {
    let mut rest = Some(types);
    std::iter::from_fn(move || {
        let part = read_argument(rest.as_mut().filter(|text| text.peek() != 0)?);
        rest = rest.filter(|_| part.is_ok());
        Some(part.map(|(code, _)| code))
    })
}

/// Whether a method of these types takes a hidden result pointer in its first argument register.
///
/// Size decides. An encoding does not show the other cases: packed members, and C++ copy constructors.
pub fn returns_in_memory(types: &CStr) -> bool {
    cfg!(target_arch = "x86_64")
        && read_argument(&mut Cursor::new(types))
            // A complex long double comes back on the x87 stack.
            .is_ok_and(|(code, layout)| layout.size > 16 && unqualified(code) != b"jD")
}

/// Whether two signatures agree once offsets, qualifiers, class names and block signatures are left out.
pub fn same_signature(a: &CStr, b: &CStr) -> bool {
    if a == b {
        return true;
    }
    let (mut a, mut b) = (parts(a), parts(b));
    loop {
        match (a.next(), b.next()) {
            (None, None) => return true,
            (Some(Ok(a)), Some(Ok(b))) if same_type(a, b) => {}
            _ => return false,
        }
    }
}

/// Whether two signatures are also written alike, but for offsets and qualifiers.
pub fn same_spelling(a: &CStr, b: &CStr) -> bool {
    let letters = |text| parts(text).flatten().flatten().filter(|&&byte| !is_qualifier(byte));
    a == b || same_signature(a, b) && letters(a).eq(letters(b))
}

fn same_type(mut a: &[u8], mut b: &[u8]) -> bool {
    let mut behind_pointer = false;
    loop {
        match (unqualified(a), unqualified(b)) {
            ([b'^', a_target @ ..], [b'^', b_target @ ..]) => (a, b, behind_pointer) = (a_target, b_target, true),
            ([b'@', ..], [b'@', ..]) => return true,
            // Whether a pointer's target is spelled out depends on the compiler and on what the file had included.
            (a @ [b'{' | b'(', ..], b) if behind_pointer => return tag(a) == tag(b),
            (a, b) => return a == b,
        }
    }
}

fn tag(record: &[u8]) -> &[u8] {
    &record[..record.iter().position(|&byte| byte == b'=').unwrap_or(record.len().saturating_sub(1))]
}

fn unqualified(code: &[u8]) -> &[u8] {
    &code[code.iter().take_while(|&&byte| is_qualifier(byte)).count()..]
}
