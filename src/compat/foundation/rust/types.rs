//! The types of gcc's methods as clang would have written them, for code that compares them with its own.
//!
//! | Type | gcc | clang |
//! |---|---|---|
//! | a block, which is a pointer to a structure in Foundation's headers for gcc | `^{?=^vii^?}` | `@?` |
//! | `const void *` | `^rv` | `r^v` |
//! | the enumeration `NSStringEncoding` | `I` | `i` |
//!
//! Nothing in gcc's encoding tells an enumeration from an `unsigned`, so the last goes by Foundation's selectors.

use std::ffi::{CStr, CString, c_char};

use crate::core::class::Method;
use crate::core::runtime::{Guarded, Runtime};
use crate::encoding;
use crate::loader::elf;
use crate::sys::{self, Set};

const GCC_BLOCK: &[u8] = b"^{?=^vii^?}";

/// The answers that are not a method's own types. Callers keep them.
static TRANSLATED: Guarded<Set<&'static CStr>> = Guarded::new(sys::set());

/// Stands in for `method_getTypeEncoding`.
pub extern "C" fn of_method(method: Option<Method>) -> *const c_char {
    let Some((method, types)) = method.and_then(|method| Some((method, method.types()?))) else {
        return std::ptr::null();
    };
    let Some(translated) = translate(method.text(), types, || is_foundations(types)) else { return types.as_ptr() };
    let runtime = &mut Runtime::lock();
    let known = TRANSLATED.get_mut(runtime);
    let kept = known.get(translated.as_c_str()).copied().unwrap_or_else(|| Box::leak(translated.into_boxed_c_str()));
    known.insert(kept);
    kept.as_ptr()
}

fn is_foundations(types: &CStr) -> bool {
    let holds_foundation = |object: &elf::Loaded| object.definition(c"__objc_class_name_NSString").is_some();
    elf::with_object(types.as_ptr().addr(), holds_foundation) == Some(true)
}

/// `None` if nothing differs, or if the types cannot be read.
fn translate(selector: &CStr, types: &CStr, is_foundations: impl Fn() -> bool) -> Option<CString> {
    let (original, mut translated, mut done) = (types.to_bytes(), Vec::new(), 0);
    for (index, part) in encoding::parts(types).enumerate() {
        let part = part.ok()?;
        let start = part.as_ptr().addr() - original.as_ptr().addr();
        translated.extend(&original[done..start]);
        done = start + part.len();

        let (qualifiers, bare) = part.split_at(part.iter().take_while(|&&it| encoding::is_qualifier(it)).count());
        let (pointers, target) = bare.split_at(bare.iter().take_while(|&&it| it == b'^').count());
        translated.extend(match target {
            _ if bare == GCC_BLOCK => [qualifiers, b"@?"].concat(),
            [b'r', target @ ..] => [qualifiers, b"r", pointers, target].concat(),
            b"I" if is_string_encoding(selector, index) && is_foundations() => [qualifiers, pointers, b"i"].concat(),
            _ => part.to_vec(),
        });
    }
    translated.extend(&original[done..]);
    CString::new(translated).ok().filter(|translated| translated.as_c_str() != types)
}

/// Whether the selector calls this part of its signature an encoding. Part 0 is the result, and 3 the first argument.
fn is_string_encoding(selector: &CStr, part: usize) -> bool {
    let keyword = selector.to_bytes().split(|&byte| byte == b':').nth(part.saturating_sub(3)).unwrap_or_default();
    keyword.windows(b"encoding".len()).any(|word| word.eq_ignore_ascii_case(b"encoding"))
}
