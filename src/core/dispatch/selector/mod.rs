//! Selectors.
//!
//! A `SEL` points to a record, `{key, types}`, and the key points to the name's text. Interning swaps the key for the one
//! [`Name`] with that text, after which keys compare by address.
//!
//! Some compilers emit records of their own, many for one name. The API gives one selector for a name, and one for each
//! of its signatures: the first record that a compiler brought, so that `==` finds it, or else one that it makes.

mod arena;
mod names;
mod typed;

use std::ffi::{CStr, c_char};
use std::fmt;
use std::ptr::{self, NonNull};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

pub use names::{Interner, Marks, Name};
pub use typed::{
    add_table, defer, give_only_untyped, is_registered, name_at, noted_name_at, register_typed, typed_variants,
};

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

    /// Interns this record, which takes the selector lock the first time.
    #[inline]
    pub fn name(self) -> Name {
        #[cold]
        fn first_use(selector: Sel) -> Name {
            selector.intern(&mut Interner::lock())
        }
        Name::if_interned(self.key()).unwrap_or_else(|| first_use(self))
    }

    pub fn intern(self, interner: &mut Interner) -> Name {
        interner.intern_in_place(&self.record().key)
    }

    #[inline]
    pub fn has_name_of(self, other: Sel) -> bool {
        self.key() == other.key() || self.name() == other.name()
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
    key: AtomicPtr<c_char>,
}

impl Constant {
    pub const fn new(text: &'static CStr) -> Self {
        Constant { text, key: AtomicPtr::new(ptr::null_mut()) }
    }

    #[inline]
    pub fn get(&self) -> Sel {
        let key = self.key.load(Acquire);
        // SAFETY: only `intern` stores there.
        (if key.is_null() { self.intern() } else { unsafe { Name::from_key(key) } }).selector_for_now()
    }

    #[cold]
    fn intern(&self) -> Name {
        let name = Name::intern(self.text);
        self.key.store(name.key().cast_mut(), Release);
        name
    }
}
