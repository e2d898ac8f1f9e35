//! The class of protocols, and the `NSObject` protocol.

use std::ffi::c_char;
use std::hash::BuildHasher;
use std::ptr;
use std::sync::atomic::AtomicPtr;

use super::{NS_OBJECT, NS_OBJECT_META};
use crate::core::class::list::{List, ProtocolList, ProtocolRecord};
use crate::core::class::property::PropertyRecord;
use crate::core::class::protocol::{Contents, Declaration};
use crate::core::class::{Flags, Protocol};
use crate::core::dispatch::Sel;
use crate::core::object::Object;
use crate::core::runtime::Runtime;
use crate::sys::Bool;

static_class! {
    #[unsafe(export_name = "OBJC_CLASS_$_Protocol")] pub static PROTOCOL;
    #[unsafe(export_name = "OBJC_METACLASS_$_Protocol")] static PROTOCOL_META;
    name: c"Protocol", size: 8, flags: Flags::PERMANENT_INSTANCES,
    superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
    instance: {
        methods: method_list![
            (c"name", c"r*16@0:8", name),
            (c"conformsTo:", c"c24@0:8@16", conforms_to),
            (c"descriptionForInstanceMethod:", c"^{objc_method_description=:*}24@0:8:16", describe::<true>),
            (c"descriptionForClassMethod:", c"^{objc_method_description=:*}24@0:8:16", describe::<false>),
            (c"isEqual:", c"c24@0:8@16", is_equal),
            (c"hash", c"Q16@0:8", hash),
        ],
    },
    class: {},
}

extern "C" fn name(protocol: Protocol) -> *const c_char {
    protocol.name().as_ptr()
}

extern "C" fn conforms_to(protocol: Protocol, _: Sel, other: Option<Protocol>) -> Bool {
    other.is_some_and(|other| protocol.conforms_to(other)).into()
}

/// A required method of this protocol or of one that it adopts.
extern "C" fn describe<const IS_INSTANCE: bool>(
    protocol: Protocol,
    _: Sel,
    selector: Option<Sel>,
) -> *const Declaration {
    let find = |contents: &Contents| {
        let methods = &contents.section(true, IS_INSTANCE).methods;
        methods.iter().find(|it| selector.is_some_and(|selector| it.selector.has_name_of(selector))).map(ptr::from_ref)
    };
    protocol.search(&mut Runtime::lock(), find).unwrap_or_default()
}

/// Each ABI has a class of this name for its records.
extern "C" fn is_equal(protocol: Protocol, _: Sel, other: Option<Object>) -> Bool {
    let other = other.filter(|other| other.class().lineage().any(|class| class.name() == c"Protocol"));
    // SAFETY: the instances of such a class are protocol records.
    let other = other.and_then(|other| unsafe { Protocol::from_ptr(other.as_ptr()) });
    other.is_some_and(|other| other.name() == protocol.name()).into()
}

extern "C" fn hash(protocol: Protocol) -> usize {
    crate::sys::Hasher.hash_one(protocol.name()) as usize
}

pub static ROOT_PROPERTIES: List<PropertyRecord, 4> = List::new([
    PropertyRecord::new(c"hash".as_ptr(), c"TQ,R".as_ptr()),
    PropertyRecord::new(c"superclass".as_ptr(), c"T#,R".as_ptr()),
    PropertyRecord::new(c"description".as_ptr(), c"T@\"NSString\",R,C".as_ptr()),
    PropertyRecord::new(c"debugDescription".as_ptr(), c"T@\"NSString\",R,C".as_ptr()),
]);

pub static ROOT_PROTOCOLS: ProtocolList<1> = ProtocolList { count: 1, entries: [&raw const ROOT_PROTOCOL] };

static ROOT_PROTOCOL: ProtocolRecord = ProtocolRecord {
    isa: AtomicPtr::new(ptr::null_mut()),
    name: c"NSObject".as_ptr(),
    protocols: ptr::null(),
    methods: [
        method_list![
            (c"self", c"@16@0:8", ptr::null()),
            (c"isEqual:", c"c24@0:8@16", ptr::null()),
            (c"hash", c"Q16@0:8", ptr::null()),
            (c"isProxy", c"c16@0:8", ptr::null()),
            (c"class", c"#16@0:8", ptr::null()),
            (c"superclass", c"#16@0:8", ptr::null()),
            (c"isMemberOfClass:", c"c24@0:8#16", ptr::null()),
            (c"isKindOfClass:", c"c24@0:8#16", ptr::null()),
            (c"respondsToSelector:", c"c24@0:8:16", ptr::null()),
            (c"conformsToProtocol:", c"c24@0:8@16", ptr::null()),
            (c"performSelector:", c"@24@0:8:16", ptr::null()),
            (c"performSelector:withObject:", c"@32@0:8:16@24", ptr::null()),
            (c"performSelector:withObject:withObject:", c"@40@0:8:16@24@32", ptr::null()),
            (c"retain", c"@16@0:8", ptr::null()),
            (c"autorelease", c"@16@0:8", ptr::null()),
            (c"release", c"Vv16@0:8", ptr::null()),
            (c"retainCount", c"Q16@0:8", ptr::null()),
            (c"zone", c"^{_NSZone=}16@0:8", ptr::null()),
            (c"description", c"@16@0:8", ptr::null()),
        ],
        ptr::null(),
        method_list![(c"debugDescription", c"@16@0:8", ptr::null())],
        ptr::null(),
    ],
    properties: (&raw const ROOT_PROPERTIES).cast(),
    size: size_of::<ProtocolRecord>() as u32,
    flags: 0,
    extended_types: ptr::null(),
    demangled_name: ptr::null(),
    class_properties: ptr::null(),
};

pub fn register(runtime: &mut Runtime) {
    // SAFETY: the record is a static, and its isa is an atomic.
    if let Some(protocol) = unsafe { Protocol::from_ptr(&raw const ROOT_PROTOCOL) } {
        // SAFETY: it is a static in that format.
        unsafe { crate::core::class::protocol::record::add(protocol, runtime) };
    }
}
