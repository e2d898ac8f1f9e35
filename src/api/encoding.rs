//! The types of methods and the attributes of properties, taken apart.

use std::ffi::{CStr, c_char, c_uint};
use std::ptr;

use crate::compat::caller;
use crate::core::class::property::Attribute;
use crate::core::class::{Method, Property};
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::core::runtime::Runtime;
use crate::encoding;
use crate::sys::memory;

/// The result's type at 0, and then the arguments'. GCC's library gives each with its frame offset.
fn part(method: Option<Method>, index: usize, caller: ReturnAddress) -> Option<&'static [u8]> {
    let part = method?.signature().nth(index)?;
    if !caller::expects_drop_in(caller) {
        return Some(part);
    }
    let types = method?.types()?.to_bytes();
    let rest = &types[part.as_ptr().addr() - types.as_ptr().addr()..];
    let offset = rest[part.len()..].iter().take_while(|byte| matches!(byte, b'+' | b'-' | b'0'..=b'9')).count();
    Some(&rest[..part.len() + offset])
}

/// Fills the buffer as `strncpy` does.
///
/// # Safety
/// `buffer` is null or has room for `size` bytes.
unsafe fn fill(buffer: *mut c_char, size: usize, text: Option<&[u8]>) {
    if !buffer.is_null() {
        let text = text.unwrap_or_default();
        // SAFETY: the caller gives room for `size` bytes, and no more are written.
        unsafe {
            buffer.write_bytes(0, size);
            buffer.copy_from_nonoverlapping(text.as_ptr().cast(), text.len().min(size));
        }
    }
}

/// The number of arguments that a method takes, `self` and `_cmd` included.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn method_getNumberOfArguments(method: Option<Method>) -> c_uint {
    method.map_or(0, |method| method.signature().skip(1).count() as c_uint)
}

/// The encoding of a method's result type. The caller frees it.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C" fn method_copyReturnType(method: Option<Method>) -> *mut c_char {
    with_return_address!(1, copy_result)
}

extern "C" fn copy_result(method: Option<Method>, caller: ReturnAddress) -> *mut c_char {
    part(method, 0, caller).map_or(ptr::null_mut(), memory::copy_string)
}

/// The encoding of one argument's type, or NULL if there is no such argument; 0 is `self`. The caller frees it.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C" fn method_copyArgumentType(method: Option<Method>, index: c_uint) -> *mut c_char {
    with_return_address!(2, copy_argument)
}

extern "C" fn copy_argument(method: Option<Method>, index: c_uint, caller: ReturnAddress) -> *mut c_char {
    part(method, index as usize + 1, caller).map_or(ptr::null_mut(), memory::copy_string)
}

/// Writes the encoding of a method's result type into a buffer, as `strncpy` would.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn method_getReturnType(method: Option<Method>, buffer: *mut c_char, size: usize) {
    with_return_address!(3, get_result)
}

unsafe extern "C" fn get_result(method: Option<Method>, buffer: *mut c_char, size: usize, caller: ReturnAddress) {
    // SAFETY: the caller gives a buffer of that size.
    unsafe { fill(buffer, size, part(method, 0, caller)) }
}

/// Writes the encoding of one argument's type into a buffer, as `strncpy` would; empty if there is no such argument.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn method_getArgumentType(
    method: Option<Method>,
    index: c_uint,
    buffer: *mut c_char,
    size: usize,
) {
    with_return_address!(4, get_argument)
}

unsafe extern "C" fn get_argument(
    method: Option<Method>,
    index: c_uint,
    buffer: *mut c_char,
    size: usize,
    caller: ReturnAddress,
) {
    // SAFETY: the caller gives a buffer of that size.
    unsafe { fill(buffer, size, part(method, index as usize + 1, caller)) }
}

fn attributes(property: Option<Property>, runtime: &Runtime) -> impl Iterator<Item = (&[u8], &[u8])> {
    encoding::attributes(property.and_then(|property| property.attributes(runtime)).unwrap_or_default())
}

/// A property's attributes, ended by one with a null name, or NULL if it has none. One `free` releases them all.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn property_copyAttributeList(property: Option<Property>, count: *mut c_uint) -> *mut Attribute {
    let runtime = &Runtime::lock();
    let found: Vec<_> = attributes(property, runtime).collect();
    // SAFETY: the caller gives null or room for the count.
    if let Some(count) = unsafe { count.as_mut() } {
        *count = found.len() as c_uint;
    }
    if found.is_empty() {
        return ptr::null_mut();
    }
    let table_size = (found.len() + 1) * size_of::<Attribute>();
    let text_size: usize = found.iter().map(|(name, value)| name.len() + value.len() + 2).sum();
    let table = memory::zeroed::<Attribute>(table_size + text_size).as_ptr();
    // SAFETY: the block has room for the table, its terminator, and each string with the NUL that is already there.
    unsafe {
        let mut next = table.byte_add(table_size).cast::<c_char>();
        let mut store = |text: &[u8]| {
            next.copy_from_nonoverlapping(text.as_ptr().cast(), text.len());
            let after = next.add(text.len() + 1);
            std::mem::replace(&mut next, after).cast_const()
        };
        for (index, (name, value)) in found.into_iter().enumerate() {
            table.add(index).write(Attribute { name: store(name), value: store(value) });
        }
    }
    table
}

/// The value of a property's attribute, or NULL if it lacks that attribute. The caller frees it.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn property_copyAttributeValue(property: Option<Property>, name: *const c_char) -> *mut c_char {
    // SAFETY: the caller gives null or a C string.
    let name = unsafe { memory::c_str(name) }.map(CStr::to_bytes);
    let runtime = &Runtime::lock();
    let found = attributes(property, runtime).find(|&(candidate, _)| Some(candidate) == name);
    found.map_or(ptr::null_mut(), |(_, value)| memory::copy_string(value))
}
