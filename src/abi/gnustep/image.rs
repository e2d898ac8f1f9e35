//! Loading an image. It costs a table entry per class and per `@selector`, and only what has a `+load` is realized.

use std::ffi::c_char;
use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::{Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU64};

use super::layout::{self, CategoryRecord, ProtocolRecord, malformed};
use super::{class, protocol};
use crate::abi::gnu::builtin;
use crate::core::class::category::{self, Category, Side};
use crate::core::class::{Class, Flags, Protocol, table};
use crate::core::dispatch::selector;
use crate::core::runtime::Runtime;
use crate::loader::Registry;
use crate::loader::{self, Image, elf, load};
use crate::loader::{definitions, waiting};

/// The argument of `__objc_load`: the bounds of the image's sections, any of which may hold zeroed entries.
#[repr(C)]
pub struct ImageRecord {
    /// 0 from the compiler, then [`LOADED`].
    version: AtomicU64,
    selectors: Section<selector::Record>,
    classes: Section<Option<Class>>,
    _class_references: Section<Option<Class>>,
    categories: Section<CategoryRecord>,
    protocols: Section<ProtocolRecord>,
    protocol_references: Section<AtomicPtr<ProtocolRecord>>,
    aliases: Section<Alias>,
    strings: Section<ConstantString>,
}

/// Some linkers keep the constructor of each of an image's files.
const LOADED: u64 = u64::MAX;

#[repr(C)]
struct Section<T> {
    start: *mut T,
    end: *mut T,
}

#[repr(C)]
struct Alias {
    name: *const c_char,
    reference: Option<&'static Option<Class>>,
}

#[repr(C)]
struct ConstantString {
    isa: Option<Class>,
    _contents: [usize; 3],
}

impl<T> Section<T> {
    fn check(&self, name: &str) {
        let size = self.end.addr().wrapping_sub(self.start.addr());
        if self.end < self.start || !size.is_multiple_of(size_of::<T>()) || !self.start.is_aligned() {
            malformed(self, format_args!("section {name} does not hold whole entries of {} bytes", size_of::<T>()));
        }
    }

    fn len(&self) -> usize {
        (self.end.addr() - self.start.addr()) / size_of::<T>()
    }

    fn addresses(&self) -> impl Iterator<Item = NonNull<T>> {
        (0..self.len()).filter_map(|index| NonNull::new(self.start.wrapping_add(index)))
    }

    fn items(&self) -> impl Iterator<Item = &T> {
        // SAFETY: the linker gave the bounds.
        self.addresses().map(|item| unsafe { item.as_ref() })
    }
}

/// Makes the image's metadata known and runs its `+load` methods. Only its own constructor may call this.
pub fn load(record: &'static ImageRecord) {
    match record.version.swap(LOADED, Relaxed) {
        0 => record.check(),
        LOADED => return,
        version => malformed(record, format_args!("unknown ABI version {version}")),
    }
    crate::abi::gnu::mode::turn_on();
    crate::abi::gnu::library::decide();
    // A compiler that runs inside the program makes records that are in no image.
    let image = elf::containing(ptr::from_ref(record).addr());
    // Even an image without classes must stay, since a `SEL` points into it.
    image.iter().for_each(Image::pin);
    let interposed = record.interposed_classes(image.as_ref());

    let mut runtime = Runtime::lock();
    image
        .iter()
        .chain(interposed.iter().flat_map(|(_, image)| image))
        .for_each(|image| Registry::of_mut(&mut runtime).add(image));
    let is_own = |class: &Class| !interposed.iter().any(|(other, _)| other == class);
    record.add_selectors();
    record.add_protocols(&mut runtime);
    record.add_classes(&mut runtime);
    interposed.iter().for_each(|&(class, _)| table::warn_of_duplicate(class, class, record.address(), &runtime));
    let bound = record.add_categories(&mut runtime);
    record.add_aliases(&mut runtime);
    record.add_strings(&mut runtime);
    drop(runtime);

    if let Some(image) = &image {
        loader::announce(std::slice::from_ref(image));
        loader::initialize(image);
    }
    let classes = || record.classes().filter(is_own);
    schedule_loads(classes(), &bound, &mut Runtime::lock());
    load::run();
    definitions::catch_up();
    report(classes(), &bound);
}

impl ImageRecord {
    fn check(&self) {
        self.selectors.check("__objc_selectors");
        self.classes.check("__objc_classes");
        self.categories.check("__objc_cats");
        self.protocols.check("__objc_protocols");
        self.protocol_references.check("__objc_protocol_refs");
        self.aliases.check("__objc_class_aliases");
        self.strings.check("__objc_constant_string");
    }

    fn address(&self) -> usize {
        ptr::from_ref(self).addr()
    }

    fn classes(&self) -> impl Iterator<Item = Class> {
        self.classes.items().flatten().copied()
    }

    /// The dynamic linker binds a class that is defined twice to one record, so an image may list another's.
    fn interposed_classes(&self, image: Option<&Image>) -> Vec<(Class, Option<Image>)> {
        let is_foreign = |class: &Class| image.is_some_and(|image| !image.range.contains(&class.as_ptr().addr()));
        self.classes().filter(is_foreign).map(|class| (class, loader::containing(class.as_ptr().addr()))).collect()
    }

    fn add_selectors(&'static self) {
        // SAFETY: the section is writable, and the image is pinned.
        unsafe {
            selector::add_table(self.selectors.start, self.selectors.len());
        }
    }

    fn add_protocols(&self, runtime: &mut Runtime) {
        builtin::register_protocol_class(runtime);
        let class = Protocol::current_class(runtime);
        let mut add = |record: *mut ProtocolRecord| {
            // SAFETY: it is null or a record in an image, which is pinned now or will be when it loads.
            let record = unsafe { record.as_ref().filter(|it| !it.name.is_null()).and(Protocol::from_ptr(record)) };
            // SAFETY: the image is in this format.
            record.map(|record| unsafe { protocol::add(record, class, runtime) })
        };
        for record in self.protocols.addresses() {
            add(record.as_ptr());
        }
        for reference in self.protocol_references.items() {
            add(reference.load(Relaxed)).inspect(|canonical| reference.store(canonical.as_ptr(), Release));
        }
    }

    fn add_classes(&self, runtime: &mut Runtime) {
        runtime.classes.reserve(self.classes.len());
        // SAFETY: the image defines them.
        self.classes().for_each(|class| unsafe { add_class(class, runtime) });
    }

    /// Returns the categories whose class is there. The others wait for it, and their `+load` with them.
    fn add_categories(&'static self, runtime: &mut Runtime) -> Vec<(Class, &'static CategoryRecord)> {
        let mut bound = Vec::new();
        for record in self.categories.items().filter(|record| !record.class_name.is_null()) {
            // SAFETY: a record points to its class's name.
            let class_name = unsafe { layout::text(record.class_name) };
            match waiting::find(class_name, runtime) {
                Some(class) => {
                    category::add(class, record.describe(), runtime);
                    bound.push((class, record));
                }
                None => waiting::add_category(class_name, record.describe(), runtime),
            }
        }
        bound
    }

    fn add_aliases(&self, runtime: &mut Runtime) {
        for alias in self.aliases.items() {
            if let Some(&Some(class)) = alias.reference {
                // SAFETY: an image refers to a class by a symbol of this ABI.
                unsafe { add_class(class, runtime) };
                // SAFETY: a record points to its name.
                table::add_alias(unsafe { layout::text(alias.name) }, class, runtime);
            }
        }
    }

    /// These instances exist before their class's first message, so its ivars need their places now.
    fn add_strings(&self, runtime: &mut Runtime) {
        let mut previous = None;
        for class in self.strings.items().filter_map(|string| string.isa) {
            if previous.replace(class) != Some(class) {
                // SAFETY: an image refers to a class by a symbol of this ABI.
                unsafe { add_class(class, runtime) };
                class.realize_locked(runtime).set_flags(Flags::PERMANENT_INSTANCES);
            }
        }
    }
}

/// Does nothing the second time.
///
/// # Safety
/// As for [`class::link`].
unsafe fn add_class(class: Class, runtime: &mut Runtime) {
    // SAFETY: the caller's promise.
    unsafe {
        class::link(class, runtime, |class, runtime| {
            table::add(class, class.as_ptr().addr(), runtime);
            waiting::class_arrived(class, runtime);
        });
    }
}

impl CategoryRecord {
    fn describe(&self) -> Category {
        // SAFETY: a record points to its name and lists.
        unsafe {
            let side = |methods, properties| Side {
                methods: layout::methods(methods),
                properties: layout::properties(properties),
            };
            Category {
                name: layout::text(self.name),
                instance_side: side(self.instance_methods, self.instance_properties),
                class_side: side(self.class_methods, self.class_properties),
                protocols: layout::protocols(self.protocols),
            }
        }
    }
}

fn schedule_loads(
    classes: impl Iterator<Item = Class>,
    categories: &[(Class, &CategoryRecord)],
    runtime: &mut Runtime,
) {
    for class in classes.filter(|&class| load::is_defined_by(class)) {
        load::schedule_class(class, runtime);
    }
    // The categories of earlier images that were waiting for these classes come before this image's.
    waiting::schedule_loads(runtime);
    for &(class, record) in categories {
        // SAFETY: a record points to its name and lists.
        let (name, methods) = unsafe { (layout::text(record.name), layout::methods(record.class_methods)) };
        load::find(methods).inspect(|&imp| load::schedule_category(class, name, imp, runtime));
    }
}

/// NSBundle learns what a bundle holds from `_objc_load_callback`.
fn report(classes: impl Iterator<Item = Class>, categories: &[(Class, &CategoryRecord)]) {
    let categories = categories.iter().map(|&(class, record)| (Some(class), ptr::from_ref(record).cast()));
    definitions::report(classes.map(|class| (Some(class), ptr::null())).chain(categories));
}
