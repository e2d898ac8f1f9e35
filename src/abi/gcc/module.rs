//! Registering one source file's metadata. It costs a table entry per class and per `@selector`.

use std::ffi::{CStr, c_void};
use std::ptr::{self};

use super::category::{self, Work};
use super::records::{CategoryRecord, ClassRecord, Module, SelectorRecord, Statics, Symbols};
use super::{Abi, Compiler, class, protocol};
use crate::abi::gnu::library;
use crate::core::class::{Class, Protocol, table};
use crate::core::dispatch::selector;
use crate::core::runtime::Runtime;
use crate::loader::definitions::{self, Order};
use crate::loader::waiting;
use crate::sys::log::Text;

/// clang ends every module with a category on this class, which does not exist, to list the file's protocols.
const PROTOCOL_HOLDER: &CStr = c"__ObjC_Protocol_Holder_Ugly_Hack";

impl Module {
    /// The versions of the record, each with its size.
    pub(super) const SHAPES: [(u64, u64, Abi); 3] =
        [(8, 32, Abi::Gcc), (9, 32, Abi::Gnustep), (10, 40, Abi::GnustepArc)];

    pub(super) fn abi(&self) -> Option<Abi> {
        Self::SHAPES.iter().find(|shape| (shape.0, shape.1) == (self.version, self.size)).map(|shape| shape.2)
    }

    #[cold]
    pub(super) fn refuse(&self, image: &dyn std::fmt::Display) -> ! {
        let (source, version, size) = (Text(self.source.or_empty()), self.version, self.size);
        fatal!("cannot load module '{source}' of {image}: version {version} with size {size} is not a known ABI")
    }
}

/// The compiler, the categories of the source file, and the record that lists its protocols.
fn split(symbols: Symbols) -> (Compiler, &'static [&'static CategoryRecord], Option<&'static CategoryRecord>) {
    match symbols.categories() {
        [real @ .., holder] if holder.class_name.get() == Some(PROTOCOL_HOLDER) => {
            (Compiler::Clang, real, Some(holder))
        }
        all => (Compiler::Gcc, all, None),
    }
}

fn ordered<T: Copy>(listed: &[T], backwards: bool) -> impl Iterator<Item = T> {
    (0..listed.len()).map(move |index| listed[if backwards { listed.len() - 1 - index } else { index }])
}

pub fn add(symbols: Symbols, abi: Abi, runtime: &mut Runtime) {
    let (compiler, categories, holder) = split(symbols);
    let definer = symbols.as_ptr().addr();
    let loads_as_gcc_library = compiler == Compiler::Gcc || abi == Abi::GccLibrary;
    // gcc lists a file's definitions last to first. GCC's library takes them so, and code built for it may rely on that.
    let backwards = compiler == Compiler::Gcc && abi != Abi::GccLibrary;
    add_selectors(symbols.selectors());
    // SAFETY: the module stays for good.
    unsafe { selector::defer(selectors, symbols.as_ptr().cast()) };

    let early: Vec<Work> = symbols.classes().iter().flat_map(|&class| category::take_early(class, runtime)).collect();
    for class in ordered(symbols.classes(), backwards) {
        // SAFETY: the module lists it.
        unsafe { add_class(class, abi, compiler, definer, runtime) };
    }
    for record in ordered(categories, backwards) {
        // SAFETY: they are the module's.
        unsafe { protocol::add(record.protocols.iter(), compiler, runtime) };
        if !loads_as_gcc_library {
            waiting::add_category(record.class_name.or_empty(), record.describe(), runtime);
        } else if abi != Abi::GccLibrary {
            waiting::add_category_without_load(record.class_name.or_empty(), record.describe(), runtime);
        }
    }
    for &record in categories.iter().filter(|_| loads_as_gcc_library) {
        category::add_as_gcc_library(Work { record, attaches: abi == Abi::GccLibrary }, runtime);
    }
    early.into_iter().for_each(|work| work.finish(runtime));
    let order = if loads_as_gcc_library { Order::ByHierarchy } else { Order::AsAdded };
    definitions::defer(move |runtime| definitions(symbols, runtime).collect(), order, runtime);

    // SAFETY: they are the module's.
    unsafe { protocol::add(holder.iter().flat_map(|holder| holder.protocols.iter()), compiler, runtime) };
    symbols.statics().for_each(|statics| add_statics(statics, abi, compiler, runtime));
}

pub fn add_selectors(records: &'static [SelectorRecord]) {
    // SAFETY: such records are writable and have names.
    unsafe { selector::add_table(records.as_ptr().cast(), records.len()) };
}

/// `definer` is an address in the image that lists the class.
///
/// # Safety
/// `class` is a record from this compiler that stays for good.
pub unsafe fn add_class(class: Class, abi: Abi, compiler: Compiler, definer: usize, runtime: &mut Runtime) {
    // SAFETY: the caller's promise.
    let superclass = unsafe {
        if class::is_adopted(class) {
            return table::warn_of_duplicate(class, class, definer, runtime);
        }
        class::adopt(class, abi)
    };
    // SAFETY: the caller's promise.
    unsafe { protocol::add(ClassRecord::of(class).protocols.iter(), compiler, runtime) };
    match superclass {
        Some(superclass) => waiting::add_subclass(class, superclass, definer, runtime),
        None if abi == Abi::GccLibrary => waiting::add_root(class, definer, library::shape_root, runtime),
        None => waiting::add_root(class, definer, |_, _| (), runtime),
    }
}

fn add_statics(statics: Statics, abi: Abi, compiler: Compiler, runtime: &mut Runtime) {
    let name = statics.class_name();
    if name == c"Protocol" {
        // SAFETY: these are the records behind `@protocol`.
        let protocols =
            statics.objects().iter().flatten().filter_map(|record| unsafe { Protocol::from_ptr(record.as_ptr()) });
        // SAFETY: as above.
        return unsafe { protocol::add(protocols, compiler, runtime) };
    }
    waiting::add_objects(name, statics.objects(), runtime);
    // clang's default name in this ABI is GCC's, but what it means is Foundation's class if there is one.
    if matches!(abi, Abi::Gnustep | Abi::GnustepArc) && name == c"NXConstantString" {
        waiting::add_objects(c"NSConstantString", statics.objects(), runtime);
    }
}

/// A [`selector::Source`] for a module.
unsafe fn selectors(table: *const c_void, add: &mut dyn FnMut(&CStr, Option<&CStr>)) {
    // SAFETY: `add` gave this function a module's table.
    let symbols = unsafe { std::mem::transmute::<*const c_void, Symbols>(table) };
    let classes = symbols.classes().iter().flat_map(|&class| [class, class.metaclass()]);
    // SAFETY: the module lists them.
    let of_classes = classes.map(|class| &unsafe { ClassRecord::of(class) }.methods);
    let of_categories =
        symbols.categories().iter().flat_map(|record| [&record.instance_methods, &record.class_methods]);
    of_classes
        .chain(of_categories)
        .flat_map(|methods| methods.iter())
        .for_each(|method| add(method.text(), method.types()));
}

/// What `_objc_load_callback` is told of a module, in the order listed, since NSBundle takes the first class for the
/// principal one.
fn definitions(symbols: Symbols, runtime: &Runtime) -> impl Iterator<Item = (Option<Class>, *const c_void)> {
    let named = symbols.classes().iter().filter(|&&class| table::find(class.name(), runtime) == Some(class));
    let categories = split(symbols)
        .1
        .iter()
        .map(|&record| (waiting::find(record.class_name.or_empty(), runtime), ptr::from_ref(record).cast()));
    named.map(|&class| (Some(class), ptr::null())).chain(categories)
}
