//! Mapping and initializing images, given the bounds of their sections.

use std::ffi::{CStr, c_char};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::layout::{self, CategoryRecord, ClassRecord, ImageInfo, ProtocolRecord, Stub};
use super::{protocol, remap};
#[cfg(target_os = "linux")]
use crate::abi::gcc::by_name::add_foreign_category as add_category;
#[cfg(not(target_os = "linux"))]
use crate::class::category::add as add_category;
use crate::class::category::{Category, Side};
use crate::class::{self, Class, Protocol, table};
use crate::dispatch::selector::{self, Interner};
use crate::image::order::Dependencies;
use crate::image::{self, Image, load};
use crate::runtime::{Guarded, Runtime};
use crate::sys::log::Text;
use crate::sys::memory::c_str;
use crate::sys::{Hasher, Set};

/// A section's contents.
#[repr(C)]
pub struct Section<T> {
    pub start: *const T,
    pub end: *const T,
}

/// `start.c` fills one of these in each ELF image.
#[repr(C)]
pub struct Sections {
    pub info: Section<ImageInfo>,
    pub classes: Section<Option<Class>>,
    pub nonlazy_classes: Section<Option<Class>>,
    pub categories: Section<*const CategoryRecord>,
    pub stub_categories: Section<*const CategoryRecord>,
    pub nonlazy_categories: Section<*const CategoryRecord>,
    pub protocols: Section<Option<Protocol>>,
    pub protocol_references: Section<AtomicPtr<ProtocolRecord>>,
    pub selector_references: Section<AtomicPtr<c_char>>,
    pub class_references: Section<AtomicPtr<ClassRecord>>,
    pub super_references: Section<AtomicPtr<ClassRecord>>,
}

impl<T> Section<T> {
    fn items(&self) -> &[T] {
        let count = (self.end.addr() - self.start.addr()) / size_of::<T>();
        // SAFETY: whoever made the `Sections` took the bounds from a loaded image.
        if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.start, count) } }
    }
}

impl Sections {
    pub fn has_metadata(&self) -> bool {
        !self.info.items().is_empty() || self.must_stay() || !self.selector_references.items().is_empty()
    }

    /// Whether the runtime keeps pointers into the image.
    pub fn must_stay(&self) -> bool {
        !(self.classes.items().is_empty()
            && self.categories.items().is_empty()
            && self.stub_categories.items().is_empty())
    }

    fn classes(&self) -> impl Iterator<Item = Class> + Clone {
        self.classes.items().iter().flatten().copied()
    }

    /// An ELF image has one info record for each of its files.
    fn has_class_properties(&self) -> bool {
        self.info.items().iter().all(|info| info.flags & ImageInfo::HAS_CATEGORY_CLASS_PROPERTIES != 0)
    }
}

/// Makes the selectors, protocols, classes and categories of these images known, skipping any that are mapped already.
/// Dependencies go first, so that the categories of the images that need them win.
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
            runtime.images.add(image);
            fix_selectors(sections);
            add_protocols(sections, runtime);
        }
        remap::prepare(images.iter().flat_map(|(_, sections)| sections.classes()), runtime);
        add_classes(&images, runtime);
        for (_, sections) in &images {
            fix_class_references(sections, runtime);
            let has_class_properties = sections.has_class_properties();
            for record in categories(&sections.categories).chain(categories(&sections.stub_categories)) {
                if let Some(class) = record.plain_class().and_then(|class| remap::resolve(class, runtime)) {
                    add_category(class, record.describe(has_class_properties), runtime);
                }
            }
        }
    }
    image::announce(&images.into_iter().map(|(image, _)| image).collect::<Vec<_>>());
}

/// The start addresses of the images mapped here. The core's registry may know one through another ABI's files.
static MAPPED: Guarded<Set<usize>> = Guarded::new(Set::with_hasher(Hasher));

pub fn is_mapped(image: &Image) -> bool {
    MAPPED.get(&Runtime::lock()).contains(&image.range.start)
}

/// Runs a mapped image's `+load` methods.
pub fn initialize(image: &Image, sections: &Sections) {
    let has_class_properties = sections.has_class_properties();
    // A stub's initializer is user code, so these categories had to wait until now.
    for record in categories(&sections.categories).chain(categories(&sections.stub_categories)) {
        if let Some(class) = record.stub().and_then(Stub::class) {
            add_category(class, record.describe(has_class_properties), &mut Runtime::lock());
        }
    }
    image::initialize(image);
    for &class in sections.nonlazy_classes.items().iter().flatten() {
        let runtime = &mut Runtime::lock();
        if let Some(class) = remap::resolve(class, runtime) {
            load::schedule_class(class, runtime);
        }
    }
    for record in categories(&sections.nonlazy_categories) {
        let class = record.plain_class().or_else(|| record.stub()?.class());
        let runtime = &mut Runtime::lock();
        let Some(class) = class.and_then(|class| remap::resolve(class, runtime)) else { continue };
        let load = load::find(record.describe(has_class_properties).class_side.methods);
        #[cfg(target_os = "linux")]
        if load.is_some_and(|imp| crate::abi::gcc::by_name::postpone_load(class, record.name(), imp, runtime)) {
            continue;
        }
        class.realize_locked(runtime);
        if let Some(imp) = load {
            load::schedule_category(class, record.name(), imp, runtime);
        }
    }
    load::run();
    #[cfg(target_os = "linux")]
    crate::abi::gcc::catch_up();
}

/// Forgets an image that is being unloaded.
pub fn unmap(image: &Image) {
    MAPPED.get_mut(&mut Runtime::lock()).remove(&image.range.start);
    image::remove(image);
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
        for record in records {
            protocol::add(record, runtime);
        }
    } else {
        class::protocol::add_copies(&records, &protocol::Apple, runtime);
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

/// A reference with its low bit set points one byte into a stub. The first use replaces it with the class.
///
/// # Safety
/// `reference` holds null, a class or such a pointer.
pub unsafe fn load_class_reference(reference: &AtomicPtr<ClassRecord>) -> Option<Class> {
    let target = reference.load(Acquire);
    // SAFETY: the caller's promise.
    unsafe {
        if target.addr() & 1 == 0 {
            return Class::from_ptr(target);
        }
        (*target.byte_sub(1).cast::<Stub>()).class().inspect(|class| reference.store(class.as_ptr().cast(), Release))
    }
}

fn categories(section: &Section<*const CategoryRecord>) -> impl Iterator<Item = &'static CategoryRecord> {
    // SAFETY: the list points to records, in an image that is never unloaded.
    section.items().iter().filter_map(|&record| unsafe { record.as_ref() })
}

impl Stub {
    fn class(&self) -> Option<Class> {
        // SAFETY: this is how the ABI calls an initializer, as often as it likes.
        unsafe { (self.initializer)(self, std::ptr::null_mut()) }
    }
}

impl CategoryRecord {
    fn name(&self) -> &'static CStr {
        // SAFETY: a record points to its name.
        unsafe { c_str(self.name) }.unwrap_or_default()
    }

    fn stub(&self) -> Option<&'static Stub> {
        // SAFETY: a class and a stub both start with a word, and only a stub's is this small.
        unsafe { (1..16).contains(self.class.cast::<usize>().as_ref()?).then(|| &*self.class.cast()) }
    }

    fn plain_class(&self) -> Option<Class> {
        // SAFETY: it is null or a class, unless it is a stub.
        unsafe { Class::from_ptr(self.class) }.filter(|_| self.stub().is_none())
    }

    fn describe(&self, has_class_properties: bool) -> Category {
        let name = self.name();
        let class_properties = if has_class_properties { self.class_properties } else { std::ptr::null() };
        // SAFETY: a record points to its lists.
        unsafe {
            let side = |methods, properties| Side {
                methods: layout::methods(methods, &Text(name)),
                properties: layout::properties(properties, &Text(name)),
            };
            Category {
                name,
                instance_side: side(self.instance_methods, self.instance_properties),
                class_side: side(self.class_methods, class_properties),
                protocols: layout::protocols(self.protocols),
            }
        }
    }
}
