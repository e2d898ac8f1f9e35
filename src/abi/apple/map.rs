//! Mapping and initializing images, given the bounds of their sections.

use std::sync::atomic::Ordering::Relaxed;

use super::layout::{ImageInfo, Stub};
use super::remap;
use super::sections::Sections;
use crate::core::class::protocol::record;
use crate::core::class::{self, Class, Flags, Protocol, table};
use crate::core::dispatch::selector::{self, Interner};
use crate::core::runtime::{Guarded, Runtime};
use crate::loader::Registry;
use crate::loader::order::Dependencies;
use crate::loader::{self, Image, load};
use crate::loader::{definitions, waiting};
use crate::sys::memory::c_str;
use crate::sys::{self, Set};

/// Makes the selectors, protocols, classes and categories of these images known, skipping any that are mapped already.
/// Dependencies go first, so that the categories of the images that need them win.
#[doc(alias("map_images", "_read_images"))]
pub fn map(mut images: Vec<(Image, &Sections)>, dependencies: fn() -> Dependencies) {
    if images.len() > 1 {
        let ranks = dependencies().ranks();
        images.sort_by_key(|(image, _)| ranks.get(&image.range.start));
    }
    {
        let runtime = &mut Runtime::lock();
        images.retain(|(image, _)| !MAPPED.get(runtime).contains(&image.range.start));
        for (image, sections) in &images {
            check(image, sections);
            MAPPED.get_mut(runtime).insert(image.range.start);
            Registry::of_mut(runtime).add(image);
            fix_selectors(sections);
            add_protocols(sections, runtime);
        }
        // SAFETY: these sections list only such classes.
        unsafe { remap::prepare(images.iter().flat_map(|(_, sections)| sections.classes()), runtime) };
        add_classes(&images, runtime);
        for (_, sections) in &images {
            fix_class_references(sections, runtime);
            let has_class_properties = sections.has_class_properties();
            for record in sections.categories() {
                if let Some(class) = record.plain_class().and_then(|class| remap::resolve(class, runtime)) {
                    waiting::add_category_of(class, record.describe(has_class_properties), runtime);
                }
            }
        }
    }
    loader::announce(&images.into_iter().map(|(image, _)| image).collect::<Vec<_>>());
}

/// The start addresses of the images mapped here. The core's registry may know one through another ABI's files.
static MAPPED: Guarded<Set<usize>> = Guarded::new(sys::set());

pub fn is_mapped(image: &Image) -> bool {
    MAPPED.get(&Runtime::lock()).contains(&image.range.start)
}

/// Runs a mapped image's `+load` methods.
#[doc(alias("load_images", "prepare_load_methods"))]
pub fn initialize(image: &Image, sections: &Sections) {
    let has_class_properties = sections.has_class_properties();
    // A stub's initializer is user code, so these categories had to wait until now.
    for record in sections.categories() {
        if let Some(class) = record.stub().and_then(Stub::class) {
            waiting::add_category_of(class, record.describe(has_class_properties), &mut Runtime::lock());
        }
    }
    loader::initialize(image);
    for &class in sections.nonlazy_classes.items().iter().flatten() {
        let runtime = &mut Runtime::lock();
        if let Some(class) = remap::resolve(class, runtime) {
            load::schedule_class(class, runtime);
        }
    }
    for record in sections.nonlazy_categories.records() {
        let class = record.plain_class().or_else(|| record.stub()?.class());
        let runtime = &mut Runtime::lock();
        let Some(class) = class.and_then(|class| remap::resolve(class, runtime)) else { continue };
        let load = load::find(record.describe(has_class_properties).class_side.methods);
        if load.is_some_and(|imp| waiting::postpone_load(class, record.name(), imp, runtime)) {
            continue;
        }
        class.realize_locked(runtime);
        if let Some(imp) = load {
            load::schedule_category(class, record.name(), imp, runtime);
        }
    }
    load::run();
    definitions::catch_up();
}

/// Forgets an image that is being unloaded.
#[doc(alias("unmap_image"))]
pub fn unmap(image: &Image) {
    MAPPED.get_mut(&mut Runtime::lock()).remove(&image.range.start);
    loader::remove(image);
}

fn check(image: &Image, sections: &Sections) {
    for info in sections.info.items() {
        if info.version != 0 {
            fatal!("{image} has Objective-C metadata of the unknown ABI version {}", { info.version });
        }
        if info.flags & ImageInfo::REQUIRES_GC != 0 {
            fatal!("{image} needs garbage collection, which is not supported");
        }
    }
}

/// A reference starts out pointing to the name's text. They are fixed already if the image starts for the second time,
/// as it does when a `dlopen` at exit needs it after its destructors have run.
fn fix_selectors(sections: &Sections) {
    let references = sections.selector_references.items();
    if references.first().is_none_or(|first| selector::is_registered(first.load(Relaxed).addr())) {
        return;
    }
    let interner = &mut Interner::lock();
    interner.reserve(references.len() / 2);
    for reference in references {
        // SAFETY: see above.
        if let Some(text) = unsafe { c_str(reference.load(Relaxed)) } {
            reference.store(interner.intern(text).selector().as_ptr().cast(), Relaxed);
        }
    }
}

fn add_protocols(sections: &Sections, runtime: &mut Runtime) {
    let records: Vec<Protocol> = sections.protocols.items().iter().flatten().copied().collect();
    if sections.must_stay() {
        for protocol in records {
            // SAFETY: these sections list only such records.
            unsafe { record::add(protocol, runtime) };
        }
    } else {
        // SAFETY: these sections list only such records.
        unsafe { class::protocol::add_copies(&records, &record::Reader, runtime) };
    }
    for reference in sections.protocol_references.items() {
        // SAFETY: a reference is null or points to one of the image's records.
        if let Some(record) = unsafe { Protocol::from_ptr(reference.load(Relaxed)) } {
            reference.store(record.canonical(runtime).as_ptr(), Relaxed);
        }
    }
}

fn add_classes(images: &[(Image, &Sections)], runtime: &mut Runtime) {
    runtime.classes.reserve(images.iter().map(|(_, sections)| sections.classes.items().len()).sum());
    // The dynamic linker binds a class that is defined twice to one record, so an image may list another's.
    let mut foreign = Vec::new();
    for (image, sections) in images {
        for listed in sections.classes() {
            match remap::resolve(listed, runtime) {
                Some(class) if image.range.contains(&listed.as_ptr().addr()) => {
                    table::add(class, image.range.start, runtime)
                }
                Some(class) => foreign.push((class, image.range.start)),
                None => {}
            }
        }
    }
    for (class, definer) in foreign {
        match class.name_if_known().and_then(|name| table::find(name, runtime)) {
            // A preloaded runtime wins the symbols of a class that was meant to replace its own.
            Some(first) if first == class && class.declared_flags().contains(Flags::YIELDS_NAME) => {}
            Some(first) if first == class => table::warn_of_duplicate(first, class, definer, runtime),
            _ => table::add(class, definer, runtime),
        }
    }
}

fn fix_class_references(sections: &Sections, runtime: &Runtime) {
    if remap::is_needed(runtime) {
        for reference in sections.class_references.items().iter().chain(sections.super_references.items()) {
            // SAFETY: the pointer is only compared, so a stub does no harm.
            if let Some(class) = unsafe { Class::from_ptr(reference.load(Relaxed)) } {
                let class = remap::resolve(class, runtime);
                reference.store(class.map_or(std::ptr::null_mut(), |class| class.as_ptr().cast()), Relaxed);
            }
        }
    }
}
