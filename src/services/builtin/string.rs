//! String literals, in the two layouts that clang has for them  in the default format. Lengths count UTF-16 units.

use std::borrow::Cow;
use std::ffi::{c_char, c_void};
use std::hash::BuildHasher;
use std::slice;

use super::nsobject::itself;
use super::{NS_OBJECT, NS_OBJECT_META};
use crate::core::class::Flags;
use crate::core::dispatch::Sel;
use crate::core::object::Object;
use crate::sys::Bool;
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{self, Map};

/// From `-fno-constant-cfstrings`: always UTF-8.
#[repr(C)]
pub struct PlainString {
    pub isa: *const c_void,
    pub bytes: *const u8,
    pub byte_count: u32,
}

/// ASCII without a zero byte, or else UTF-16.
#[repr(C)]
pub struct CfString {
    isa: *const c_void,
    pub flags: u32,
    pub units: *const c_void,
    pub length: usize,
}

pub const IS_UTF16: u32 = 0x10;

static_class! {
    #[unsafe(export_name = "OBJC_CLASS_$_NSConstantString")] pub static PLAIN_STRING;
    #[unsafe(export_name = "OBJC_METACLASS_$_NSConstantString")] static PLAIN_STRING_META;
    name: c"NSConstantString", size: size_of::<PlainString>(), flags: Flags::PERMANENT_INSTANCES.union(Flags::STAND_IN),
    superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
    instance: {
        methods: method_list![
            (c"length", c"Q16@0:8", length),
            (c"characterAtIndex:", c"S24@0:8Q16", character_at),
            (c"UTF8String", c"r*16@0:8", utf8_string),
            (c"cString", c"r*16@0:8", utf8_string),
            (c"isEqual:", c"c24@0:8@16", is_equal),
            (c"isEqualToString:", c"c24@0:8@16", is_equal),
            (c"hash", c"Q16@0:8", hash),
            (c"description", c"@16@0:8", itself),
            (c"copyWithZone:", c"@24@0:8^{_NSZone=}16", itself),
        ],
    },
    class: {},
}

static_class! {
    #[unsafe(export_name = "__CFConstantStringClassReference")] pub static CF_STRING;
    static CF_STRING_META;
    name: c"__NSCFConstantString", size: size_of::<CfString>(), flags: Flags::PERMANENT_INSTANCES,
    superclass: PLAIN_STRING, PLAIN_STRING_META, root: NS_OBJECT_META,
    instance: {},
    class: {},
}

/// A literal's text. A terminator follows it.
#[derive(Clone, Copy)]
enum Text<'a> {
    Ascii(&'a [u8]),
    Utf8(&'a [u8]),
    Utf16(&'a [u16]),
}

impl<'a> Text<'a> {
    /// A string that was allocated, and so is all zero, is empty.
    ///
    /// # Safety
    /// `string` is an instance of one of the two classes.
    unsafe fn of(string: Object) -> Self {
        // SAFETY: the class tells the layout, in which the compiler has put a pointer to that many units.
        unsafe {
            if !string.class().inherits_from(CF_STRING.class()) {
                let PlainString { bytes, byte_count, .. } = *string.as_ptr().cast();
                let start = if bytes.is_null() { c"".as_ptr().cast() } else { bytes };
                return Self::Utf8(slice::from_raw_parts(start, byte_count as usize));
            }
            match *string.as_ptr().cast() {
                CfString { length: 0, .. } => Self::Ascii(c"".to_bytes()),
                CfString { flags, units, length, .. } if flags & IS_UTF16 != 0 => {
                    Self::Utf16(slice::from_raw_parts(units.cast(), length))
                }
                CfString { units, length, .. } => Self::Ascii(slice::from_raw_parts(units.cast(), length)),
            }
        }
    }

    fn units(self) -> Cow<'a, [u16]> {
        match self {
            Self::Ascii(bytes) | Self::Utf8(bytes) => String::from_utf8_lossy(bytes).encode_utf16().collect(),
            Self::Utf16(units) => Cow::Borrowed(units),
        }
    }
}

unsafe extern "C" fn length(string: Object) -> usize {
    // SAFETY: the method belongs to those classes.
    match unsafe { Text::of(string) } {
        Text::Ascii(bytes) => bytes.len(),
        text => text.units().len(),
    }
}

unsafe extern "C" fn character_at(string: Object, _: Sel, index: usize) -> u16 {
    // SAFETY: the method belongs to those classes.
    let unit = match unsafe { Text::of(string) } {
        Text::Ascii(bytes) => bytes.get(index).map(|&byte| byte.into()),
        text => text.units().get(index).copied(),
    };
    unit.unwrap_or_else(|| fatal!("-[{} characterAtIndex:]: index {index} is beyond the end", string.class()))
}

/// A conversion is kept for good, under its text: the literal's address may be reused after `dlclose`.
unsafe extern "C" fn utf8_string(string: Object) -> *const c_char {
    static CONVERTED: Mutex<Map<Vec<u16>, String>> = lock::mutex(Rank::Leaf, sys::map());
    // SAFETY: the method belongs to those classes.
    match unsafe { Text::of(string) } {
        Text::Ascii(bytes) | Text::Utf8(bytes) => bytes.as_ptr().cast(),
        Text::Utf16(units) => {
            CONVERTED.lock().entry_ref(units).or_insert_with(|| String::from_utf16_lossy(units) + "\0").as_ptr().cast()
        }
    }
}

unsafe extern "C" fn is_equal(string: Object, _: Sel, other: Option<Object>) -> Bool {
    let other = other.filter(|other| other.class().inherits_from(PLAIN_STRING.class()));
    // SAFETY: both are such instances.
    other.is_some_and(|other| other == string || unsafe { Text::of(other).units() == Text::of(string).units() }).into()
}

unsafe extern "C" fn hash(string: Object) -> usize {
    // SAFETY: the method belongs to those classes.
    sys::Hasher.hash_one(unsafe { Text::of(string) }.units()) as usize
}
