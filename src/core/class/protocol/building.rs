//! Protocols made through the API. They can be changed until they are registered, and are never freed.

use std::ffi::CStr;
use std::sync::atomic::AtomicPtr;

use super::{Contents, Head, Protocol, define, find};
use crate::core::class::memo;
use crate::core::class::{Class, table};
use crate::core::runtime::Runtime;
use crate::sys::memory;

/// Room for the ivars of any ABI's `Protocol` class.
const RECORD_SIZE: usize = 12 * size_of::<usize>();

impl Protocol {
    /// The class for a new protocol: whichever has the name `Protocol` now.
    pub fn current_class(runtime: &Runtime) -> Class {
        table::find(c"Protocol", runtime).unwrap_or_else(crate::upward::protocol_class)
    }

    pub(super) fn permanent(name: &CStr, runtime: &Runtime) -> Protocol {
        let class = Protocol::current_class(runtime);
        let record = memory::zeroed::<Head>(RECORD_SIZE);
        // SAFETY: the block is new, and larger than a head.
        unsafe {
            record.write(Head { isa: AtomicPtr::new(class.as_ptr()), name: memory::copy_string(name.to_bytes()) })
        };
        Protocol(record)
    }
}

/// `None` if the name is taken.
pub fn allocate(name: &CStr, runtime: &mut Runtime) -> Option<Protocol> {
    if find(name, runtime).is_some() {
        return None;
    }
    let protocol = Protocol::permanent(name, runtime);
    runtime.protocols.under_construction.insert(protocol, Contents::default());
    Some(protocol)
}

/// If another protocol has taken the name meanwhile, that one keeps it.
pub fn register(protocol: Protocol, runtime: &mut Runtime) {
    memo::drop_answers(memo::Kind::Conformance, runtime);
    match runtime.protocols.under_construction.remove(&protocol) {
        Some(contents) if find(protocol.name(), runtime).is_none() => define(protocol, contents, runtime),
        _ => inform!("objc_registerProtocol: protocol '{protocol}' was already registered!"),
    }
}

/// The contents of a protocol under construction. For any other, `caller` is named in a warning.
pub fn edit<'a>(protocol: Protocol, caller: &str, runtime: &'a mut Runtime) -> Option<&'a mut Contents> {
    let contents = runtime.protocols.under_construction.get_mut(&protocol);
    if contents.is_none() {
        inform!("{caller}: protocol '{protocol}' is not under construction!");
    }
    contents
}

pub fn adopt(protocol: Protocol, addition: Protocol, runtime: &mut Runtime) {
    memo::drop_answers(memo::Kind::Conformance, runtime);
    let building = &mut runtime.protocols.under_construction;
    let is_unfinished = building.contains_key(&addition);
    match building.get_mut(&protocol) {
        None => inform!("protocol_addProtocol: modified protocol '{protocol}' is not under construction!"),
        Some(_) if is_unfinished => {
            inform!("protocol_addProtocol: added protocol '{addition}' is still under construction!");
        }
        Some(contents) => contents.adopted.push(addition),
    }
}
