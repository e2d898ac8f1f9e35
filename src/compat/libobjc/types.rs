//! Measuring and stepping through type encodings, as GCC's and GNUstep's runtimes offer it.
//!
//! Sizes are returned as `size_t`, which callers that expect GCC's `int` read correctly too.

use std::ffi::{c_char, c_uint};
use std::mem::MaybeUninit;
use std::ptr;

use crate::encoding::{self, Cursor, Fault, Layout, Record};
use crate::sys::Bool;

/// Runs `read` on an encoding and returns its result and where it stopped, or None for a null encoding.
///
/// # Safety
/// `text` is null or a C string.
unsafe fn read<'a, T>(
    text: *const c_char,
    read: impl FnOnce(&mut Cursor<'a>) -> Result<T, Fault>,
) -> Option<(T, *const c_char)> {
    // SAFETY: passed on from the caller.
    let start = (!text.is_null()).then(|| unsafe { Cursor::from_ptr(text) })?;
    let mut cursor = start;
    Some((read(&mut cursor).unwrap_or_else(|fault| fault.report(start)), cursor.as_ptr()))
}

/// # Safety
/// As for [`read`].
unsafe fn measure(text: *const c_char, pick: impl FnOnce(Layout) -> u64) -> usize {
    // SAFETY: passed on from the caller.
    unsafe { read(text, encoding::read_type) }.map_or(0, |(layout, _)| pick(layout) as usize)
}

/// # Safety
/// As for [`read`].
unsafe fn skip<'a, T>(text: *const c_char, over: impl FnOnce(&mut Cursor<'a>) -> Result<T, Fault>) -> *const c_char {
    // SAFETY: passed on from the caller.
    unsafe { read(text, over) }.map_or(ptr::null(), |(_, end)| end)
}

/// The size of the first type in an encoding; 0 if the encoding does not tell.
/// @header encoding.h
/// @type return: robjc_type_size
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_sizeof_type(types: *const c_char) -> usize {
    // SAFETY: the caller gives null or a C string.
    unsafe { measure(types, |layout| layout.size) }
}

/// The alignment of the first type in an encoding.
/// @header encoding.h
/// @type return: robjc_type_size
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_alignof_type(types: *const c_char) -> usize {
    // SAFETY: the caller gives null or a C string.
    unsafe { measure(types, |layout| layout.align) }
}

/// The size of the first type in an encoding, rounded up to its alignment.
/// @header encoding.h
/// @type return: robjc_type_size
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_aligned_size(types: *const c_char) -> usize {
    // SAFETY: the caller gives null or a C string.
    unsafe { measure(types, |layout| layout.size.next_multiple_of(layout.align)) }
}

/// The size of the first type in an encoding, rounded up to whole words.
/// @header encoding.h
/// @type return: robjc_type_size
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_promoted_size(types: *const c_char) -> usize {
    // SAFETY: the caller gives null or a C string.
    unsafe { measure(types, |layout| layout.size.next_multiple_of(Layout::POINTER.size)) }
}

/// What follows the qualifiers, `_Atomic` among them, at the start of an encoding.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_skip_type_qualifiers(types: *const c_char) -> *const c_char {
    // SAFETY: the caller gives null or a C string.
    unsafe { skip(types, |text| Ok(text.take_while(|code| encoding::is_qualifier(code) || code == b'A'))) }
}

/// What follows the first type in an encoding.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_skip_typespec(types: *const c_char) -> *const c_char {
    // SAFETY: the caller gives null or a C string.
    unsafe { skip(types, encoding::read_type) }
}

/// What follows the frame offset at the start of a string.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_skip_offset(types: *const c_char) -> *const c_char {
    let over = |text: &mut Cursor| {
        encoding::skip_offset(text);
        Ok(())
    };
    // SAFETY: the caller gives null or a C string.
    unsafe { skip(types, over) }
}

/// What follows the first type in a method's encoding and its frame offset.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_skip_argspec(types: *const c_char) -> *const c_char {
    // SAFETY: the caller gives null or a C string.
    unsafe { skip(types, encoding::read_argument) }
}

/// The `_F_` flags of the qualifiers at the start of an encoding.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_get_type_qualifiers(types: *const c_char) -> c_uint {
    let flag = |code: &u8| match code {
        b'r' | b'n' => 0x01,
        b'o' => 0x02,
        b'N' => 0x03,
        b'O' => 0x04,
        b'R' => 0x08,
        b'V' => 0x10,
        _ => 0x20,
    };
    // SAFETY: the caller gives null or a C string.
    let qualifiers = unsafe { read(types, |text| Ok(text.take_while(encoding::is_qualifier))) };
    qualifiers.map_or(0, |(codes, _)| codes.iter().map(flag).fold(0, |flags, flag| flags | flag))
}

/// A walk over the members of a struct or union.
#[repr(C)]
pub struct StructLayout {
    /// The record's encoding, after its opening bracket.
    pub original_type: *const c_char,
    /// The next member.
    pub r#type: *const c_char,
    /// The current member, after its name.
    pub prev_type: *const c_char,
    /// In bits: the current member's offset, and after the last member the record's size.
    pub record_size: c_uint,
    /// In bits: the strictest alignment so far.
    pub record_align: c_uint,
}

impl StructLayout {
    fn set(&mut self, bits: u64, align: u64) -> Result<(), Fault> {
        self.record_size = bits.try_into().map_err(|_| Fault::TooLarge)?;
        self.record_align = (align * 8).try_into().map_err(|_| Fault::TooLarge)?;
        Ok(())
    }

    /// # Safety
    /// `objc_layout_structure` set the walk up, and its encoding is still there.
    unsafe fn advance(&mut self, next: &mut Cursor) -> Result<bool, Fault> {
        // SAFETY: `original_type` follows the opening bracket.
        let mut whole = unsafe { Cursor::from_ptr(self.original_type.sub(1)) };
        if matches!(next.peek(), b'}' | b')') {
            let layout = encoding::read_type(&mut whole)?;
            return self.set(layout.width(), layout.align).map(|()| false);
        }
        // SAFETY: `prev_type` is null or points into the encoding.
        let current = unsafe { read(self.prev_type, encoding::read_type) };
        let end = u64::from(self.record_size) + current.map_or(0, |(layout, _)| layout.width());
        let mut record = Record { is_union: whole.peek() == b'(', end, align: u64::from(self.record_align / 8) };
        let (start, member) = encoding::read_member(next)?;
        (self.prev_type, self.r#type) = (start.as_ptr(), next.as_ptr());
        let offset = record.place(member)?;
        self.set(offset, record.align).map(|()| true)
    }
}

/// Starts a walk over the members of the struct or union that an encoding describes.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_layout_structure(types: *const c_char, layout: Option<&mut MaybeUninit<StructLayout>>) {
    let open = |text: &mut Cursor| {
        text.take_while(encoding::is_qualifier);
        if !text.eat(b'{') && !text.eat(b'(') {
            return Err(Fault::at(*text));
        }
        let tag = text.as_ptr();
        encoding::skip_tag(text).map(|()| tag)
    };
    // SAFETY: the caller gives null or a C string.
    let (original_type, first) = unsafe { read(types, open) }.unwrap_or((ptr::null(), ptr::null()));
    if let Some(layout) = layout {
        layout.write(StructLayout {
            original_type,
            r#type: first,
            prev_type: ptr::null(),
            record_size: 0,
            record_align: 8,
        });
    }
}

/// Moves to the next member, or returns NO after the last.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_layout_structure_next_member(layout: Option<&mut StructLayout>) -> Bool {
    // SAFETY: the caller gives a walk that `objc_layout_structure` set up.
    let moved = layout.and_then(|layout| unsafe { read(layout.r#type, |next| layout.advance(next)) });
    moved.is_some_and(|(moved, _)| moved).into()
}

/// Gives the current member's offset and type, and the record's alignment so far. Any of the three may be NULL.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_layout_structure_get_info(
    layout: Option<&StructLayout>,
    offset: *mut c_uint,
    align: *mut c_uint,
    types: *mut *const c_char,
) {
    let Some(layout) = layout else { return };
    // SAFETY: the caller gives null or room for each result.
    unsafe {
        for (result, bits) in [(offset, layout.record_size), (align, layout.record_align)] {
            if !result.is_null() {
                result.write(bits / 8);
            }
        }
        if !types.is_null() {
            types.write(layout.prev_type);
        }
    }
}

/// Passes over the remaining members and gives the record's size and alignment. Either may be NULL.
/// @header encoding.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_layout_finish_structure(
    mut layout: Option<&mut StructLayout>,
    size: *mut c_uint,
    align: *mut c_uint,
) {
    // SAFETY: the caller gives a walk that `objc_layout_structure` set up, and null or room for each result.
    unsafe {
        while objc_layout_structure_next_member(layout.as_deref_mut()) != 0 {}
        objc_layout_structure_get_info(layout.as_deref(), size, align, ptr::null_mut());
    }
}
