//! The records that gcc emits, and the longer forms of them that clang does.
//!
//! They belong to a pinned image, so they live for good. A pointer that the compiler may leave null is an `Option`.

use std::ffi::{CStr, c_char, c_int, c_long, c_ulong};
use std::ptr::{self, NonNull};
use std::slice;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicPtr};

use crate::core::class::{self, Class, Header, Protocol, method};
use crate::core::dispatch::Sel;
use crate::loader::waiting;
use crate::sys::memory::c_str;

/// A string of the compiler's.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(*const c_char);

// SAFETY: the string never changes.
unsafe impl Sync for Text {}

impl Text {
    pub fn as_ptr(self) -> *const c_char {
        self.0
    }

    pub fn get(self) -> Option<&'static CStr> {
        // SAFETY: it is null or a terminated string in a pinned image.
        unsafe { c_str(self.0) }
    }

    pub fn or_empty(self) -> &'static CStr {
        self.get().unwrap_or_default()
    }
}

/// A pointer to `{head, items[]}`.
#[repr(transparent)]
pub struct List<Head, Item>(Option<NonNull<Items<Head, Item>>>);

// SAFETY: what the runtime changes in a list, it changes atomically.
unsafe impl<Head, Item> Sync for List<Head, Item> {}

#[repr(C)]
struct Items<Head, Item> {
    head: Head,
    items: [Item; 0],
}

pub trait Counts {
    fn count(&self) -> usize;
}

impl<Head: Counts + 'static, Item> List<Head, Item> {
    fn head(&self) -> Option<&'static Head> {
        // SAFETY: the compiler wrote the head.
        self.0.map(|list| unsafe { &(*list.as_ptr()).head })
    }

    pub fn items(&self) -> &'static [Item] {
        let (Some(list), Some(head)) = (self.0, self.head()) else { return &[] };
        // SAFETY: and as many items as it counts.
        unsafe { slice::from_raw_parts((&raw const (*list.as_ptr()).items).cast(), head.count()) }
    }
}

impl Counts for c_int {
    fn count(&self) -> usize {
        usize::try_from(*self).unwrap_or(0)
    }
}

/// Compilers leave `next` null.
#[repr(C)]
pub struct Chained<Count> {
    next: *const (),
    count: Count,
}

impl<Count: Copy + TryInto<usize>> Counts for Chained<Count> {
    fn count(&self) -> usize {
        self.count.try_into().unwrap_or(0)
    }
}

#[repr(C)]
pub struct PropertyHead {
    count: c_int,
    next: *const (),
}

impl Counts for PropertyHead {
    fn count(&self) -> usize {
        self.count.count()
    }
}

pub type Methods = List<Chained<c_int>, method::Record>;
pub type Protocols = List<Chained<usize>, Option<Protocol>>;
pub type Declarations = List<c_int, DeclarationRecord>;
pub type Properties = List<PropertyHead, PropertyRecord>;

impl Methods {
    pub fn list(&self) -> Option<class::MethodList> {
        let records = self.items();
        // SAFETY: the records are writable and stay for good.
        unsafe {
            class::MethodList::new(records.as_ptr(), records.len(), size_of::<method::Record>(), method::Layout::Typed)
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = class::Method> {
        self.list().into_iter().flat_map(class::MethodList::iter)
    }
}

impl Protocols {
    pub fn iter(&self) -> impl Iterator<Item = Protocol> + use<> {
        self.items().iter().flatten().copied()
    }
}

/// The items up to the first that `is_end` accepts.
///
/// # Safety
/// `first` is null, or starts an array that stays for good and has such an item.
unsafe fn terminated<T>(first: *const T, is_end: impl Fn(&T) -> bool) -> &'static [T] {
    if first.is_null() {
        return &[];
    }
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts(first, (0..).take_while(|&index| !is_end(&*first.add(index))).count()) }
}

/// One source file's metadata.
#[repr(C)]
pub struct Module {
    pub version: c_ulong,
    /// Version 10 adds a word about garbage collection.
    pub size: c_ulong,
    pub source: Text,
    pub symbols: Option<Symbols>,
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Symbols(NonNull<SymbolTable>);

// SAFETY: the table never changes.
unsafe impl Send for Symbols {}

#[repr(C)]
pub struct SymbolTable {
    /// gcc leaves it 0.
    selector_count: c_ulong,
    selectors: *const SelectorRecord,
    class_count: u16,
    category_count: u16,
    /// The classes, the categories, and then a null-terminated array of [`Statics`].
    definitions: [*const (); 0],
}

impl Symbols {
    pub fn as_ptr(self) -> *const SymbolTable {
        self.0.as_ptr()
    }

    fn table(self) -> &'static SymbolTable {
        // SAFETY: the compiler wrote it.
        unsafe { self.0.as_ref() }
    }

    /// # Safety
    /// These definitions exist and have this type.
    unsafe fn definitions<T>(self, skipped: usize, count: usize) -> &'static [T] {
        // SAFETY: the caller's promise.
        unsafe { slice::from_raw_parts((&raw const (*self.0.as_ptr()).definitions).cast::<T>().add(skipped), count) }
    }

    pub fn selectors(self) -> &'static [SelectorRecord] {
        // SAFETY: the compiler's table.
        unsafe { SelectorRecord::table(self.table().selectors) }
    }

    pub fn classes(self) -> &'static [Class] {
        // SAFETY: see `SymbolTable`.
        unsafe { self.definitions(0, self.table().class_count.into()) }
    }

    /// It reads one word of the definitions, whatever the counts say.
    pub fn first_class(self) -> Option<Class> {
        // SAFETY: the definitions are never empty, and any word is an optional class's address.
        unsafe { self.definitions::<Option<Class>>(0, 1)[0] }.filter(|_| self.table().class_count > 0)
    }

    pub fn categories(self) -> &'static [&'static CategoryRecord] {
        // SAFETY: see `SymbolTable`.
        unsafe { self.definitions(self.classes().len(), self.table().category_count.into()) }
    }

    pub fn statics(self) -> impl Iterator<Item = Statics> {
        // SAFETY: see `SymbolTable`.
        let all = unsafe {
            let first =
                self.definitions::<*const Option<Statics>>(self.classes().len() + self.categories().len(), 1)[0];
            terminated(first, Option::is_none)
        };
        all.iter().flatten().copied()
    }
}

#[repr(C)]
pub struct SelectorRecord {
    key: AtomicPtr<c_char>,
    types: Text,
}

impl SelectorRecord {
    /// # Safety
    /// `first` is null, or starts writable records that stay for good and end with a null name.
    pub unsafe fn table(first: *const SelectorRecord) -> &'static [SelectorRecord] {
        // SAFETY: the caller's promise.
        unsafe { terminated(first, |record| record.key.load(Relaxed).is_null()) }
    }

    pub fn selector(&'static self) -> Sel {
        // SAFETY: see `table`.
        unsafe { Sel::from_record(NonNull::from(self).cast()) }
    }
}

/// A class name, and the null-terminated objects that are waiting to be given that class.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Statics(NonNull<Text>);

impl Statics {
    pub fn class_name(self) -> &'static CStr {
        // SAFETY: the compiler wrote it.
        unsafe { self.0.read() }.or_empty()
    }

    /// Each object, as its isa.
    pub fn objects(self) -> waiting::Constants {
        // SAFETY: the objects follow the name.
        unsafe { terminated(self.0.as_ptr().add(1).cast::<Option<_>>(), Option::is_none) }
    }
}

#[repr(C)]
pub struct ClassRecord {
    /// As compiled: the metaclass, the superclass's name, the name and the version.
    header: [AtomicPtr<c_char>; 4],
    pub info: c_ulong,
    /// With non-fragile ivars, minus the size of the class's own.
    pub instance_size: c_long,
    pub ivars: List<c_int, IvarRecord>,
    pub methods: Methods,
    /// These three are spare as compiled, and take over what the header held.
    pub name: Text,
    pub version: c_long,
    pub superclass_name: Text,
    pub protocols: Protocols,
    collector_type: *const (),
}

/// What clang puts after a [`ClassRecord`].
#[repr(C)]
pub struct ClassExtension {
    abi_version: c_long,
    /// For each ivar, the variable that code reads its offset from.
    pub ivar_offsets: *const &'static AtomicI32,
    pub properties: Properties,
    pub strong_ivars: Bitmap,
    pub weak_ivars: Bitmap,
}

impl ClassRecord {
    pub const CLASS: c_ulong = 0x01;
    pub const META: c_ulong = 0x02;
    /// Set by the runtime, once it has the header.
    pub const ADOPTED: c_ulong = 0x08;
    const EXTENDED: c_ulong = 0x10;

    /// # Safety
    /// `class` is in this format.
    pub unsafe fn of(class: Class) -> &'static ClassRecord {
        // SAFETY: the caller's promise.
        unsafe { &*class.as_ptr().cast() }
    }

    /// # Safety
    /// As for [`ClassRecord::of`].
    pub unsafe fn extension_of(class: Class) -> Option<&'static ClassExtension> {
        // SAFETY: the flag says that the extension follows.
        unsafe { (Self::of(class).info & Self::EXTENDED != 0).then(|| &*class.as_ptr().cast::<Self>().add(1).cast()) }
    }

    /// Moves the two names and the version out of the header, and leaves the class without a superclass.
    ///
    /// # Safety
    /// `class` is as compiled, and nothing else uses it.
    pub unsafe fn vacate_header(class: Class) {
        // SAFETY: the caller's promise.
        let record = unsafe { &mut *class.as_ptr().cast::<ClassRecord>() };
        let [_, superclass, name, version] = record.header.each_mut().map(AtomicPtr::get_mut);
        (record.name, record.version) = (Text(*name), version.addr() as c_long);
        record.info |= Self::ADOPTED;
        record.superclass_name = Text(std::mem::replace(superclass, ptr::null_mut()).cast_const());
    }
}

#[repr(C)]
pub struct IvarRecord {
    pub name: Text,
    pub types: Text,
    pub offset: AtomicI32,
}

/// One bit per ivar: in the word itself above a set low bit, or else behind it, after a count of 32-bit words.
#[repr(transparent)]
pub struct Bitmap(*const ());

impl Bitmap {
    pub fn has(&self, index: usize) -> bool {
        if self.0.addr() & 1 == 1 {
            return index < 63 && self.0.addr() >> (index + 1) & 1 == 1;
        }
        let words = List::<c_int, u32>(NonNull::new(self.0.cast_mut().cast()));
        words.items().get(index / 32).is_some_and(|word| word >> (index % 32) & 1 == 1)
    }
}

#[repr(C)]
pub struct CategoryRecord {
    pub name: Text,
    pub class_name: Text,
    pub instance_methods: Methods,
    pub class_methods: Methods,
    pub protocols: Protocols,
}

#[repr(C)]
pub struct ProtocolRecord {
    /// As compiled, a small version number.
    pub isa: AtomicPtr<Header>,
    name: Text,
    pub adopted: Protocols,
    pub instance_methods: Declarations,
    pub class_methods: Declarations,
}

/// What clang puts after a [`ProtocolRecord`].
#[repr(C)]
pub struct ProtocolExtension {
    pub optional_instance_methods: Declarations,
    pub optional_class_methods: Declarations,
    pub properties: Properties,
    pub optional_properties: Properties,
}

#[repr(C)]
pub struct DeclarationRecord {
    pub name: Text,
    pub types: Text,
}

#[repr(C)]
pub struct PropertyRecord {
    /// The name; or a NUL, the name's offset, the attributes and the name.
    pub name: Text,
    pub flags: u16,
    pub getter: DeclarationRecord,
    pub setter: DeclarationRecord,
}

/// The name of a class of any ABI, if it is in this format and still as compiled.
pub fn unregistered_name(class: Class) -> Option<&'static CStr> {
    // SAFETY: every class has five words. Apple's fifth is a pointer, and GNUstep 2 has no flag for "class".
    let [_, _, name, _, info] = unsafe { &*class.as_ptr().cast::<[AtomicPtr<c_char>; 5]>() };
    (info.load(Relaxed).addr() as c_ulong & !ClassRecord::EXTENDED == ClassRecord::CLASS)
        .then(|| Text(name.load(Relaxed)).or_empty())
}
