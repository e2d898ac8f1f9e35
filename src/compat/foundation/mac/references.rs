//! The pointers to classes in an image's metadata.

use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Relaxed;

use super::stub::ClassStub;
use crate::abi::apple::sections::Sections;
use crate::core::class::ro::ClassRecord;
use crate::core::class::{Class, Protocol, table};
use crate::core::runtime::Runtime;
use crate::loader::definitions;
use crate::services::builtin;
use crate::sys::Map;

type Reference = AtomicPtr<ClassRecord>;

/// Points every reference to one of these stubs at its class. A second call changes nothing.
pub fn bind(sections: &Sections, stubs: &[ClassStub], runtime: &Runtime) {
    let mut classes: Map<usize, Class> =
        stubs.iter().filter_map(|stub| Some((ptr::from_ref(stub).addr(), stub.class(runtime)?))).collect();
    // `Protocol` has no stub, but beside a Foundation its instances belong to the class that has taken its name.
    let (linked, named) = (builtin::protocol_class(), Protocol::current_class(runtime));
    classes.extend(
        [(linked, named), (linked.metaclass(), named.metaclass())].map(|(from, to)| (from.as_ptr().addr(), to)),
    );

    // SAFETY: a class record starts with its isa and its superclass.
    let words = |class: Class| unsafe { &*class.as_ptr().cast::<[Reference; 2]>() };
    let in_classes = sections.classes().flat_map(|class| [class, class.metaclass()]).flat_map(words);
    // SAFETY: compilers put a category in writable data, and nothing else reads it yet.
    let in_categories = sections
        .categories
        .items()
        .iter()
        .map(|&record| unsafe { Reference::from_ptr((&raw const (*record).class).cast_mut().cast()) });
    let in_code = sections.class_references.items().iter().chain(sections.super_references.items());
    for reference in in_classes.chain(in_categories).chain(in_code) {
        if let Some(class) = classes.get(&reference.load(Relaxed).addr()) {
            reference.store(class.as_ptr().cast(), Relaxed);
        }
    }
}

/// `NSBundle` learns its classes from the callback of GCC's library, and takes the first for the principal one.
pub fn report_to_bundles(sections: &Sections, runtime: &mut Runtime) {
    let classes: Vec<Class> = sections.classes().collect();
    let is_registered = |class: Class, runtime: &Runtime| {
        class.name_if_known().is_some_and(|name| table::find(name, runtime) == Some(class))
    };
    if !classes.is_empty() {
        let list = move |runtime: &Runtime| {
            let registered = classes.iter().copied().filter(|&class| is_registered(class, runtime));
            registered.map(|class| (Some(class), ptr::null())).collect()
        };
        definitions::defer(list, definitions::Order::AsAdded, runtime);
    }
}
