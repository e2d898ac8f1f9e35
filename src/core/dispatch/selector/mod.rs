//! Selectors.
//!
//! A `SEL` points to `{key, types}`, and the key always points to the name's text. Interning swaps it for the one
//! [`Name`] with that text, after which keys compare by address. Some compilers emit a record per use, interned when it
//! first misses a cache; others' references are pointed at the name's own record at load.

mod names;
mod typed;

use std::ffi::{CStr, c_char};
use std::fmt;
use std::ptr::{self, NonNull};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

pub use names::{Interner, Marks, Name};
pub use typed::{add_table, canonical_at, defer, is_registered, register_typed, typed_variants};

use crate::sys::log::Text;
use crate::sys::memory::c_str;

#[repr(C)]
pub struct Record {
    key: AtomicPtr<c_char>,
    types: *const c_char,
}

/// `==` compares records, as C's does; [`Sel::has_name_of`] compares names.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
pub struct Sel(NonNull<Record>);

// SAFETY: a record never goes away, and only its atomic key changes.
unsafe impl Send for Sel {}
// SAFETY: as above.
unsafe impl Sync for Sel {}

impl Sel {
    /// # Safety
    /// `record` is writable, has a name, and stays for good.
    pub const unsafe fn from_record(record: NonNull<Record>) -> Sel {
        Sel(record)
    }

    pub fn register(name: &CStr) -> Sel {
        Name::intern(name).selector()
    }

    #[inline]
    fn record(self) -> &'static Record {
        // SAFETY: see `from_record`.
        unsafe { self.0.as_ref() }
    }

    #[inline]
    pub fn as_ptr(self) -> *mut Record {
        self.0.as_ptr()
    }

    /// The name's text, which is the cache's key if this record is interned.
    #[inline]
    pub fn key(self) -> *const c_char {
        self.record().key.load(Acquire)
    }

    pub fn text(self) -> &'static CStr {
        // SAFETY: a key is a terminated string that stays for good.
        unsafe { CStr::from_ptr(self.key()) }
    }

    pub fn types(self) -> Option<&'static CStr> {
        // SAFETY: so are the types, when present.
        unsafe { c_str(self.types_ptr()) }
    }

    /// Null if it has none.
    pub fn types_ptr(self) -> *const c_char {
        self.record().types
    }

    /// The first two bytes of the types, or zeros, without measuring them.
    #[inline]
    pub fn first_type_codes(self) -> [u8; 2] {
        let types = self.record().types.cast::<u8>();
        // SAFETY: a string's second byte is there unless its first ends it.
        unsafe { if types.is_null() || *types == 0 { [0; 2] } else { [*types, *types.add(1)] } }
    }

    /// Interns this record. It takes the selector lock unless this is the name's own record.
    #[inline]
    pub fn name(self) -> Name {
        Name::of_own_record(self).unwrap_or_else(|| self.intern(&mut Interner::lock()))
    }

    pub fn intern(self, interner: &mut Interner) -> Name {
        interner.intern_in_place(&self.record().key)
    }

    /// Needs neither record to be interned.
    #[inline]
    pub fn has_name_of(self, other: Sel) -> bool {
        let (this, that) = (self.key(), other.key());
        // SAFETY: both keys are terminated strings.
        this == that || unsafe { *this == *that && libc::strcmp(this, that) == 0 }
    }
}

impl fmt::Display for Sel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Text(self.text()).fmt(out)
    }
}

/// What `sel!` keeps.
pub struct Constant {
    text: &'static CStr,
    record: AtomicPtr<Record>,
}

impl Constant {
    pub const fn new(text: &'static CStr) -> Self {
        Constant { text, record: AtomicPtr::new(ptr::null_mut()) }
    }

    #[inline]
    pub fn get(&self) -> Sel {
        NonNull::new(self.record.load(Acquire)).map_or_else(|| self.register(), Sel)
    }

    #[cold]
    fn register(&self) -> Sel {
        let selector = Sel::register(self.text);
        self.record.store(selector.as_ptr(), Release);
        selector
    }
}
