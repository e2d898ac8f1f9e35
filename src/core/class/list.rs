//! The lists that an `ro` points to, and the protocol records in them. Categories have the same lists.

use std::ffi::c_char;
use std::sync::atomic::AtomicPtr;

use crate::core::class::method::{Layout, Record};
use crate::core::class::property::PropertyRecord;
use crate::core::class::{Header, MethodList, Property, Protocol};

/// What precedes the entries of a method, ivar or property list.
#[repr(C)]
pub struct ListHeader {
    pub entry_size: u32,
    pub count: u32,
}

/// A list written in Rust.
#[repr(C)]
pub struct List<T, const N: usize> {
    pub header: ListHeader,
    entries: [T; N],
}

impl<T, const N: usize> List<T, N> {
    pub const fn new(entries: [T; N]) -> Self {
        List { header: ListHeader { entry_size: size_of::<T>() as u32, count: N as u32 }, entries }
    }
}

#[repr(C)]
pub struct IvarEntry {
    /// Only 32 bits are used, though x86-64 sets 64 aside. Null for an unnamed bit-field.
    pub offset: *mut u32,
    pub name: *const c_char,
    pub types: *const c_char,
    /// Its base-2 logarithm, or all ones for a word.
    pub alignment: u32,
    pub size: u32,
}

// SAFETY: an entry never changes.
unsafe impl Sync for IvarEntry {}

#[repr(C)]
pub struct ProtocolList<const N: usize> {
    pub count: usize,
    pub entries: [*const ProtocolRecord; N],
}

// SAFETY: a list never changes.
unsafe impl<const N: usize> Sync for ProtocolList<N> {}

#[repr(C)]
pub struct ProtocolRecord {
    pub isa: AtomicPtr<Header>,
    pub name: *const c_char,
    pub protocols: *const ProtocolList<0>,
    /// Required for instances, required for the class, optional for instances, optional for the class.
    pub methods: [*const ListHeader; 4],
    pub properties: *const ListHeader,
    /// How much of this record there is: the fields after `flags` came later.
    pub size: u32,
    pub flags: u32,
    /// One for each method, in the order of the lists.
    pub extended_types: *const *const c_char,
    pub demangled_name: *const c_char,
    pub class_properties: *const ListHeader,
}

// SAFETY: only the atomic field changes.
unsafe impl Sync for ProtocolRecord {}

/// Who a list belongs to, for the message about a malformed one.
pub type Owner<'a> = &'a dyn std::fmt::Display;

/// The first entry, the count and the stride of a list whose entries are at least a `T`.
unsafe fn entries<T>(list: *const ListHeader, flag_bits: u32, owner: Owner) -> Option<(*const T, usize, usize)> {
    // SAFETY: the caller passes null or a list.
    let header = unsafe { list.as_ref() }.filter(|header| header.count > 0)?;
    let stride = (header.entry_size & !flag_bits) as usize;
    if stride < size_of::<T>() || stride > 256 || !stride.is_multiple_of(align_of::<T>()) {
        fatal!("'{owner}' has a list with the impossible entry size {stride}");
    }
    Some((list.wrapping_add(1).cast(), header.count as usize, stride))
}

/// # Safety
/// `list` is null or a method list that outlives the result.
pub unsafe fn methods(list: *const ListHeader, owner: Owner) -> Option<MethodList> {
    const FLAG_BITS: u32 = 0xffff_0003;
    const RELATIVE: u32 = 1 << 31;
    // SAFETY: the caller's promise.
    unsafe {
        if list.as_ref()?.entry_size & RELATIVE == 0 {
            let (first, count, stride) = entries::<Record>(list, FLAG_BITS, owner)?;
            MethodList::new(first, count, stride, Layout::Untyped)
        } else {
            let (first, count, stride) = entries::<[i32; 3]>(list, FLAG_BITS, owner)?;
            MethodList::new(first, count, stride, Layout::Relative)
        }
    }
}

/// # Safety
/// `list` is null or an ivar list that outlives the result.
pub unsafe fn ivars(list: *const ListHeader, owner: Owner) -> impl Iterator<Item = &'static IvarEntry> + Clone + use<> {
    // SAFETY: the caller's promise.
    let (first, count, stride) = unsafe { entries::<IvarEntry>(list, 0, owner) }.unwrap_or((std::ptr::null(), 0, 0));
    // SAFETY: the entries are one array.
    (0..count).map(move |index| unsafe { &*first.byte_add(index * stride) }).filter(|ivar| !ivar.offset.is_null())
}

/// # Safety
/// `list` is null or a property list that outlives the result.
pub unsafe fn properties(list: *const ListHeader, owner: Owner) -> Vec<Property> {
    // SAFETY: the caller's promise.
    unsafe {
        entries::<PropertyRecord>(list, 0, owner)
            .map_or(Vec::new(), |(first, count, stride)| Property::array(first, count, stride))
    }
}

/// # Safety
/// `list` is null or a protocol list whose protocols outlive the result.
pub unsafe fn protocols(list: *const ProtocolList<0>) -> Vec<Protocol> {
    // SAFETY: the caller's promise; `count` entries follow the count.
    unsafe {
        let count = list.as_ref().map_or(0, |list| list.count);
        let first = list.wrapping_add(1).cast::<*const ProtocolRecord>();
        let mut protocols = Vec::with_capacity(count);
        protocols.extend((0..count).filter_map(|index| Protocol::from_ptr(first.add(index).read())));
        protocols
    }
}
