//! The numbers that clang 23 makes at compile time for `-fobjc-runtime=macosx-11` or later.

use std::ffi::{CStr, c_char};

use super::nsobject::itself;
use super::{NS_OBJECT, NS_OBJECT_META};
use crate::core::class::Flags;
use crate::core::class::ro::ClassRecord;
use crate::core::dispatch::Sel;
use crate::core::object::Object;
use crate::sys::Bool;
use crate::sys::memory::c_str;

#[repr(C)]
struct Integer {
    isa: &'static ClassRecord,
    encoding: *const c_char,
    bits: i64,
}

/// A `float` or a `double`.
#[repr(C)]
struct Real<T> {
    isa: &'static ClassRecord,
    value: T,
}

/// Only an isa, because a program may hold a copy of its symbol.
#[repr(transparent)]
struct Boolean(&'static ClassRecord);

#[unsafe(no_mangle)]
static __kCFBooleanTrue: Boolean = Boolean(&BOOLEAN);
#[unsafe(no_mangle)]
static __kCFBooleanFalse: Boolean = Boolean(&BOOLEAN);

/// The accessor for a C type.
macro_rules! converted {
    ($type:ty) => {{
        extern "C" fn converted(number: Object) -> $type {
            match read(number).0 {
                Value::Integer(value) => value as $type,
                Value::Real(value) => value as $type,
            }
        }
        converted
    }};
}

static_class! {
    pub static NUMBER;
    pub static NUMBER_META;
    name: c"__NSConstantNumber", size: size_of::<Boolean>(), flags: Flags::PERMANENT_INSTANCES,
    superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
    instance: {
        methods: method_list![
            (c"boolValue", c"c16@0:8", bool_value),
            (c"charValue", c"c16@0:8", converted!(i8)),
            (c"shortValue", c"s16@0:8", converted!(i16)),
            (c"intValue", c"i16@0:8", converted!(i32)),
            (c"longValue", c"q16@0:8", converted!(i64)),
            (c"longLongValue", c"q16@0:8", converted!(i64)),
            (c"integerValue", c"q16@0:8", converted!(i64)),
            (c"unsignedCharValue", c"C16@0:8", converted!(u8)),
            (c"unsignedShortValue", c"S16@0:8", converted!(u16)),
            (c"unsignedIntValue", c"I16@0:8", converted!(u32)),
            (c"unsignedLongValue", c"Q16@0:8", converted!(u64)),
            (c"unsignedLongLongValue", c"Q16@0:8", converted!(u64)),
            (c"unsignedIntegerValue", c"Q16@0:8", converted!(u64)),
            (c"floatValue", c"f16@0:8", converted!(f32)),
            (c"doubleValue", c"d16@0:8", converted!(f64)),
            (c"objCType", c"r*16@0:8", encoding),
            (c"isEqual:", c"c24@0:8@16", is_equal),
            (c"isEqualToNumber:", c"c24@0:8@16", is_equal),
            (c"hash", c"Q16@0:8", converted!(i64)),
            (c"copyWithZone:", c"@24@0:8^{_NSZone=}16", itself),
        ],
    },
    class: {},
}

macro_rules! number_class {
    ($(#[$export:meta])? $class:ident, $meta:ident, $name:expr, $layout:ty) => {
        static_class! {
            $(#[$export])? pub static $class;
            pub static $meta;
            name: $name, size: size_of::<$layout>(), flags: Flags::PERMANENT_INSTANCES.union(Flags::YIELDS_NAME),
            superclass: NUMBER, NUMBER_META, root: NS_OBJECT_META,
            instance: {},
            class: {},
        }
    };
}

number_class!(BOOLEAN, BOOLEAN_META, c"__NSCFBoolean", Boolean);
number_class!(
    #[unsafe(export_name = "OBJC_CLASS_$_NSConstantIntegerNumber")]
    INTEGER,
    INTEGER_META,
    c"NSConstantIntegerNumber",
    Integer
);
number_class!(
    #[unsafe(export_name = "OBJC_CLASS_$_NSConstantFloatNumber")]
    FLOAT,
    FLOAT_META,
    c"NSConstantFloatNumber",
    Real<f32>
);
number_class!(
    #[unsafe(export_name = "OBJC_CLASS_$_NSConstantDoubleNumber")]
    DOUBLE,
    DOUBLE_META,
    c"NSConstantDoubleNumber",
    Real<f64>
);

#[derive(Clone, Copy)]
enum Value {
    Integer(i128),
    Real(f64),
}

/// The value and its type encoding. `number` is an instance of one of these classes.
fn read(number: Object) -> (Value, &'static CStr) {
    let (address, is) = (number.as_ptr(), |class: &'static ClassRecord| number.class().inherits_from(class.class()));
    // SAFETY: the class tells the layout.
    unsafe {
        if is(&INTEGER) {
            let Integer { encoding, bits, .. } = *address.cast();
            let encoding = c_str(encoding).unwrap_or(c"q");
            let value = match encoding.to_bytes() {
                b"C" => (bits as u8).into(),
                b"S" => (bits as u16).into(),
                b"I" => (bits as u32).into(),
                b"L" | b"Q" => (bits as u64).into(),
                _ => bits.into(),
            };
            (Value::Integer(value), encoding)
        } else if is(&FLOAT) {
            (Value::Real((*address.cast::<Real<f32>>()).value.into()), c"f")
        } else if is(&DOUBLE) {
            (Value::Real((*address.cast::<Real<f64>>()).value), c"d")
        } else {
            (Value::Integer(std::ptr::addr_eq(address, &raw const __kCFBooleanTrue).into()), c"c")
        }
    }
}

extern "C" fn bool_value(number: Object) -> Bool {
    (!matches!(read(number).0, Value::Integer(0) | Value::Real(0.0))).into()
}

extern "C" fn encoding(number: Object) -> *const c_char {
    read(number).1.as_ptr()
}

extern "C" fn is_equal(number: Object, _: Sel, other: Option<Object>) -> Bool {
    let Some(other) = other.filter(|other| other.class().inherits_from(NUMBER.class())) else { return 0 };
    let is_same = match (read(number).0, read(other).0) {
        (Value::Integer(first), Value::Integer(second)) => first == second,
        (Value::Real(first), Value::Real(second)) => first == second,
        (Value::Integer(whole), Value::Real(real)) | (Value::Real(real), Value::Integer(whole)) => {
            real.fract() == 0.0 && real as i128 == whole
        }
    };
    (is_same || number == other).into()
}
