//! Protocol records. Each source file has its own, which becomes an object when it is first seen.

use std::ffi::{CStr, c_void};
use std::sync::atomic::Ordering::Relaxed;

use super::records::{Declarations, ProtocolExtension, ProtocolRecord};
use super::{Compiler, property};
use crate::abi::gnu::builtin;
use crate::core::class::Protocol;
use crate::core::class::protocol::{self, Contents, Declaration, Format};
use crate::core::dispatch::{Name, selector};
use crate::core::runtime::Runtime;

/// What GCC's ABI and the GNUstep 1.x ABI put in a protocol's isa.
const VERSIONS: [usize; 2] = [2, 3];
/// No class lies in the first page.
const LOWEST_CLASS: usize = 4096;

/// # Safety
/// The record is in this format.
unsafe fn record(protocol: Protocol) -> &'static ProtocolRecord {
    // SAFETY: the caller's promise.
    unsafe { &*protocol.as_ptr() }
}

/// # Safety
/// The record is from this compiler.
unsafe fn extension(protocol: Protocol, compiler: Compiler) -> Option<&'static ProtocolExtension> {
    // SAFETY: the caller's promise, and clang always writes it.
    (compiler == Compiler::Clang).then(|| unsafe { &*protocol.as_ptr::<ProtocolRecord>().add(1).cast() })
}

/// Makes these protocols known, and all that they adopt.
///
/// # Safety
/// Their records are from this compiler, and stay for good.
pub unsafe fn add(protocols: impl Iterator<Item = Protocol>, compiler: Compiler, runtime: &mut Runtime) {
    let mut adopted = Vec::new();
    for protocol in protocols {
        let mut next = Some(protocol);
        while let Some(protocol) = next {
            // SAFETY: the caller's promise, and a record adopts only records of its own file.
            unsafe {
                if add_one(protocol, compiler, runtime) {
                    adopted.extend(record(protocol).adopted.iter());
                }
            }
            next = adopted.pop();
        }
    }
}

/// Returns false if the record was seen before.
///
/// # Safety
/// As for [`add`].
unsafe fn add_one(protocol: Protocol, compiler: Compiler, runtime: &mut Runtime) -> bool {
    // SAFETY: the caller's promise.
    let record = unsafe { record(protocol) };
    let version = record.isa.load(Relaxed).addr();
    if version >= LOWEST_CLASS {
        return false;
    }
    if !VERSIONS.contains(&version) {
        fatal!("protocol '{protocol}' has the unknown version {version}");
    }
    protocol.set_class(builtin::PROTOCOL.class());
    // A file that has only seen `@protocol Name;` emits an empty record.
    // SAFETY: the caller's promise.
    let optional =
        unsafe { extension(protocol, compiler) }.map(|it| [&it.optional_instance_methods, &it.optional_class_methods]);
    let mut lists = [&record.instance_methods, &record.class_methods].into_iter().chain(optional.into_iter().flatten());
    let is_empty = lists.all(|list| list.items().is_empty()) && record.adopted.items().is_empty();
    let format = if compiler == Compiler::Clang { &Compiler::Clang } else { &Compiler::Gcc };
    // SAFETY: the caller's promise.
    unsafe { protocol::add(protocol, format, is_empty, runtime) };
    // SAFETY: the record stays for good.
    unsafe { selector::defer(selectors, protocol.as_ptr::<c_void>()) };
    true
}

/// A [`selector::Source`] for a protocol.
unsafe fn selectors(record: *const c_void, add: &mut dyn FnMut(&CStr, Option<&CStr>)) {
    // SAFETY: see `add_one`.
    let record = unsafe { &*record.cast::<ProtocolRecord>() };
    for method in record.instance_methods.items().iter().chain(record.class_methods.items()) {
        add(method.name.or_empty(), method.types.get());
    }
}

pub fn declarations(list: &Declarations) -> Vec<Declaration> {
    let declarations = list.items().iter().map(|method| Declaration {
        selector: selector::register_typed(Name::intern(method.name.or_empty()), method.types.get()),
        types: method.types.as_ptr(),
        // GNUstep's callers expect the plain types where there are no others.
        extended_types: method.types.as_ptr(),
    });
    declarations.collect()
}

impl Format for Compiler {
    unsafe fn read(&self, protocol: Protocol) -> Contents {
        // SAFETY: the caller's promise.
        let record = unsafe { record(protocol) };
        let mut contents = Contents::default();
        contents.adopted = record.adopted.iter().collect();
        contents.hides_adopted_methods = true;
        contents.section_mut(true, true).methods = declarations(&record.instance_methods);
        contents.section_mut(true, false).methods = declarations(&record.class_methods);
        // SAFETY: the caller's promise.
        if let Some(extension) = unsafe { extension(protocol, *self) } {
            contents.section_mut(false, true).methods = declarations(&extension.optional_instance_methods);
            contents.section_mut(false, false).methods = declarations(&extension.optional_class_methods);
            contents.section_mut(true, true).properties = property::read_all(&extension.properties);
            contents.section_mut(false, true).properties = property::read_all(&extension.optional_properties);
        }
        contents
    }
}
