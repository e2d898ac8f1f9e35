//! The records of GNUstep's 2.x ABI, as 64-bit compilers lay them out.
//!
//! A list states the size of its entries, so that a later compiler can append fields. That size is checked when the
//! list is first read, which for most lists is long after their image loads, or never.

use std::ffi::{CStr, c_char, c_int};
use std::ptr;
use std::sync::atomic::{AtomicI32, AtomicUsize};

use crate::core::class::method::Layout;
use crate::core::class::{Class, MethodList, Property, Protocol};
use crate::core::dispatch::Sel;
use crate::loader::elf;
use crate::sys::memory::{Emitted, c_str};

const WORD: usize = size_of::<usize>();

/// A class or a metaclass. A metaclass comes with neither an isa nor a superclass.
#[repr(C)]
pub struct ClassRecord {
    pub isa: *mut ClassRecord,
    pub superclass: *mut ClassRecord,
    /// The core's header takes over these two words.
    pub emitted: Identity,
    pub flags: AtomicUsize,
    /// The superclass's size at compile time less this class's.
    pub negated_size: isize,
    pub ivars: *const IvarListHeader,
    pub methods: *const MethodListHeader,
    /// Where the name and version go. The compiler leaves these words to the runtime.
    pub identity: Identity,
    _spare: [usize; 3],
    pub protocols: *const ProtocolListHeader,
    _extra_data: usize,
    pub abi_version: usize,
    pub properties: *const PropertyListHeader,
}

impl ClassRecord {
    pub const META: usize = 1 << 0;
    /// A direct class method calls `objc_send_initialize` unless this is set.
    pub const INITIALIZED: usize = 1 << 8;
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Identity {
    pub name: *const c_char,
    pub version: isize,
}

#[repr(C)]
pub struct CategoryRecord {
    pub name: *const c_char,
    pub class_name: *const c_char,
    pub instance_methods: *const MethodListHeader,
    pub class_methods: *const MethodListHeader,
    pub protocols: *const ProtocolListHeader,
    pub instance_properties: *const PropertyListHeader,
    pub class_properties: *const PropertyListHeader,
    _emitted: Emitted,
}

#[repr(C)]
pub struct ProtocolRecord {
    _isa: AtomicUsize,
    pub name: *const c_char,
    pub protocols: *const ProtocolListHeader,
    /// By optional, then by class side.
    pub methods: [[*const DeclarationListHeader; 2]; 2],
    /// By class side, then by optional.
    pub properties: [[*const PropertyListHeader; 2]; 2],
}

#[repr(C)]
pub struct IvarEntry {
    pub name: *const c_char,
    pub types: *const c_char,
    pub offset: Option<&'static AtomicI32>,
    /// Of its declared type, even for a bit-field.
    pub size: u32,
    /// Bits 0 and 1 are the ownership, and bits 3 to 8 the alignment's base-2 logarithm.
    pub flags: u32,
    _emitted: Emitted,
}

/// A protocol's method.
#[repr(C)]
pub struct DeclarationEntry {
    pub selector: Option<Sel>,
    pub extended_types: *const c_char,
    _emitted: Emitted,
}

#[repr(C)]
pub struct MethodListHeader {
    _next: usize,
    count: c_int,
    entry_size: usize,
}

#[repr(C)]
pub struct IvarListHeader {
    count: c_int,
    entry_size: usize,
}

#[repr(C)]
pub struct PropertyListHeader {
    count: c_int,
    entry_size: c_int,
    _next: usize,
}

#[repr(C)]
pub struct DeclarationListHeader {
    count: c_int,
    entry_size: c_int,
}

#[repr(C)]
pub struct ProtocolListHeader {
    _next: usize,
    count: usize,
}

/// The entries that follow a header.
struct Entries {
    first: *const u8,
    count: usize,
    stride: usize,
}

impl Entries {
    fn after<Header>(header: *const Header, kind: &str, count: c_int, stride: usize, least: usize) -> Entries {
        let is_possible = (least..=usize::from(u16::MAX)).contains(&stride) && stride.is_multiple_of(WORD);
        if count < 0 || !is_possible {
            malformed(header, format_args!("a {kind} list has count {count} and entry size {stride}"));
        }
        Entries { first: header.wrapping_add(1).cast(), count: count as usize, stride }
    }

    /// # Safety
    /// Each entry starts with a `T`, and stays for good.
    unsafe fn iter<T: 'static>(self) -> impl Iterator<Item = &'static T> + Clone {
        let Entries { first, count, stride } = self;
        // SAFETY: the caller's promise.
        (0..count).map(move |index| unsafe { &*first.add(index * stride).cast() })
    }
}

/// Ends the program, naming the image that holds `record`.
#[cold]
pub fn malformed<T>(record: *const T, fault: std::fmt::Arguments) -> ! {
    match elf::containing(record.addr()) {
        Some(image) => fatal!("{image} has malformed Objective-C metadata: {fault}"),
        None => fatal!("the Objective-C metadata at {record:p} is malformed: {fault}"),
    }
}

/// # Safety
/// Here and below, the argument is null or what a compiler emitted for a field of its type.
pub unsafe fn text(string: *const c_char) -> &'static CStr {
    // SAFETY: the caller's promise. The image is pinned.
    unsafe { c_str(string) }.unwrap_or_default()
}

/// # Safety
/// See [`text`].
pub unsafe fn methods(list: *const MethodListHeader) -> Option<MethodList> {
    // SAFETY: the caller's promise.
    unsafe {
        let header = list.as_ref()?;
        let entries = Entries::after(list, "method", header.count, header.entry_size, 3 * WORD);
        MethodList::new(entries.first, entries.count, entries.stride, Layout::ImpFirst)
    }
}

/// # Safety
/// See [`text`].
pub unsafe fn ivars(list: *const IvarListHeader) -> impl Iterator<Item = &'static IvarEntry> + Clone {
    // SAFETY: the caller's promise.
    let entries = unsafe { list.as_ref() }
        .map(|it| unsafe { Entries::after(list, "ivar", it.count, it.entry_size, size_of::<IvarEntry>()).iter() });
    entries.into_iter().flatten()
}

/// # Safety
/// See [`text`].
pub unsafe fn declarations(list: *const DeclarationListHeader) -> impl Iterator<Item = &'static DeclarationEntry> {
    let least = size_of::<DeclarationEntry>();
    // SAFETY: the caller's promise.
    let entries = unsafe { list.as_ref() }
        .map(|it| unsafe { Entries::after(list, "protocol method", it.count, it.entry_size as usize, least).iter() });
    entries.into_iter().flatten()
}

/// # Safety
/// See [`text`].
pub unsafe fn properties(list: *const PropertyListHeader) -> Vec<Property> {
    // SAFETY: the caller's promise.
    unsafe {
        let Some(header) = list.as_ref() else { return Vec::new() };
        let entries = Entries::after(list, "property", header.count, header.entry_size as usize, 5 * WORD);
        Property::array(entries.first.cast(), entries.count, entries.stride)
    }
}

/// # Safety
/// See [`text`].
pub unsafe fn protocols(list: *const ProtocolListHeader) -> Vec<Protocol> {
    // SAFETY: the caller's promise.
    unsafe {
        let Some(header) = list.as_ref() else { return Vec::new() };
        let entries = ptr::slice_from_raw_parts(list.add(1).cast::<Option<Protocol>>(), header.count);
        (*entries).iter().flatten().copied().collect()
    }
}

/// Reads one field of a class's record. No reference to the whole is made, since the core writes the header.
macro_rules! field {
    ($class:expr, $name:ident) => {
        (*$crate::abi::gnustep::layout::record($class)).$name
    };
}
pub(super) use field;

pub fn record(class: Class) -> *mut ClassRecord {
    class.as_ptr().cast()
}
