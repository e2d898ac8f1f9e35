//! The classes of GCC's own library: `Object`, `NXConstantString` and `Protocol`.

use std::ffi::{c_char, c_uint};
use std::mem::offset_of;

use crate::core::class::list::{IvarEntry, List, ListHeader};
use crate::core::class::{Class, Flags, Protocol, protocol, table};
use crate::core::class::{Format, ro};
use crate::core::dispatch::Sel;
use crate::core::object::Object;
use crate::core::runtime::Runtime;
use crate::loader::{Registry, waiting};

const FLAGS: Flags = Flags::BARE_ROOT.union(Flags::COUNTS_ITSELF).union(Flags::YIELDS_NAME);
const CONSTANT: Flags = FLAGS.union(Flags::PERMANENT_INSTANCES);

/// A pointer to a list of ivars that never move: `ivar_list![(c"name", c"types", offset, size), ...]`.
macro_rules! ivar_list {
    ($(($name:expr, $types:expr, $offset:expr, $size:expr)),*) => {{
        static LIST: List<IvarEntry, { [$($name),*].len() }> = List::new([$(IvarEntry {
            offset: std::ptr::from_ref(&($offset as u32)).cast_mut(),
            name: $name.as_ptr(),
            types: $types.as_ptr(),
            alignment: u32::ilog2($size),
            size: $size,
        }),*]);
        (&raw const LIST).cast::<ListHeader>()
    }};
}

static_class! {
    // GNUstep 2 code subclasses it through this symbol.
    #[unsafe(export_name = "._OBJC_CLASS_Object")] pub static OBJECT;
    static OBJECT_META;
    name: c"Object", size: size_of::<Class>(), flags: FLAGS,
    instance: {
        methods: method_list![(c"isEqual:", c"C24@0:8@16", is_identical), (c"class", c"#16@0:8", class)],
        ivars: ivar_list![(c"isa", c"#", 0, 8)],
    },
    class: {},
}

extern "C" fn class(receiver: Object, _: Sel) -> Class {
    receiver.class()
}

extern "C" fn is_identical(receiver: Object, _: Sel, other: Option<Object>) -> bool {
    Some(receiver) == other
}

#[repr(C)]
struct ConstantString {
    isa: Class,
    bytes: *const c_char,
    length: c_uint,
}

static_class! {
    static STRING;
    static STRING_META;
    name: c"NXConstantString", size: size_of::<ConstantString>(), flags: CONSTANT,
    superclass: OBJECT, OBJECT_META, root: OBJECT_META,
    instance: {
        methods: method_list![(c"length", c"I16@0:8", length), (c"cString", c"r*16@0:8", bytes)],
        ivars: ivar_list![(c"c_string", c"*", BYTES_OFFSET, 8), (c"len", c"I", LENGTH_OFFSET, 4)],
    },
    class: {},
}

const BYTES_OFFSET: usize = offset_of!(ConstantString, bytes);
const LENGTH_OFFSET: usize = offset_of!(ConstantString, length);

extern "C" fn bytes(string: &ConstantString, _: Sel) -> *const c_char {
    string.bytes
}

extern "C" fn length(string: &ConstantString, _: Sel) -> c_uint {
    string.length
}

static_class! {
    pub static PROTOCOL;
    static PROTOCOL_META;
    name: c"Protocol", size: 5 * size_of::<usize>(), flags: CONSTANT,
    superclass: OBJECT, OBJECT_META, root: OBJECT_META,
    instance: {
        methods: method_list![(c"isEqual:", c"C24@0:8@16", is_same_protocol)],
        ivars: ivar_list![
            (c"protocol_name", c"*", 8, 8),
            (c"protocol_list", c"^{objc_protocol_list=}", 16, 8),
            (c"instance_methods", c"^{objc_method_description_list=}", 24, 8),
            (c"class_methods", c"^{objc_method_description_list=}", 32, 8)
        ],
    },
    class: {},
}

extern "C" fn is_same_protocol(receiver: Protocol, _: Sel, other: Option<Object>) -> bool {
    let is_protocol = |other: &Object| other.class().name() == c"Protocol";
    // SAFETY: each ABI has a class of this name, whose instances are protocols.
    let other = other.filter(is_protocol).and_then(|other| unsafe { Protocol::from_ptr(other.as_ptr()) });
    other.is_some_and(|other| other.name() == receiver.name())
}

fn add(class: Class, runtime: &mut Runtime) {
    table::add(class, class.as_ptr().addr(), runtime);
}

/// Called at start-up.
pub fn register(runtime: &mut Runtime) {
    static FORMAT: &dyn Format = &ro::Reader(super::GCC_CONVENTIONS);
    for record in [&OBJECT, &OBJECT_META, &STRING, &STRING_META, &PROTOCOL, &PROTOCOL_META] {
        // SAFETY: the records are in the default format, and no class is realized before start-up.
        unsafe { record.class().adopt(&FORMAT) };
    }
    add(OBJECT.class(), runtime);
    add(STRING.class(), runtime);
}

/// Once there is code of this ABI, the name leads to the subclass of `Object` that its categories are written for.
pub fn register_protocol_class(runtime: &mut Runtime) {
    if table::find(c"Protocol", runtime) != Some(PROTOCOL.class()) && PROTOCOL.class().realized().is_none() {
        add(PROTOCOL.class(), runtime);
        waiting::when_there(c"NSObject", super::protocol_class::move_under, runtime);
        // A GNU program has the `NSObject` protocol only from its Foundation, where its methods have other types.
        // The runtime's own stays if something may be using it already.
        let stand_in = crate::services::builtin::NS_OBJECT.class();
        if stand_in.realized().is_none() && Registry::of(runtime).all().len() <= 1 {
            stand_in.ro().protocols().into_iter().for_each(|it| protocol::withdraw(it, runtime));
        }
    }
}
