//! Interned names. Each is copied once into an arena, right after what is known about it, and stays for good.
//!
//! Entries are packed on 8-byte bounds, so that the address of the text serves as the method cache's hash.

use std::ffi::{CStr, c_char};
use std::hash::BuildHasher;

use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU32};

use super::arena::{self, Arena};
use super::{Record, Sel, typed};
use crate::sys::lock::{self, Mutex, MutexGuard, Rank};
use crate::sys::{self, HashTable, Hasher, memory};

/// The text of an interned name. Equal names are equal pointers.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
pub struct Name(NonNull<c_char>);

/// What precedes a name's text.
#[repr(C)]
struct Entry {
    hash: u32,
    marks: AtomicU32,
    /// The newest of the name's typed selectors.
    typed: AtomicPtr<typed::Variant>,
    /// The selector that the API gives for the name alone. Null until one has been asked for or a compiler's has come.
    untyped: AtomicPtr<Record>,

    /// The untyped selector, unless a compiler's record comes first.
    own: Record,
}

bitflags::bitflags! {
    /// Facts kept with a name, so that one pass over a method list tells whether the runtime cares about any of it.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Marks: u32 {
        /// Some cache has or had an entry for it.
        const CACHED = 1 << 0;
        const COUNTING = 1 << 1;
        const ALLOC = 1 << 2;
        const INIT = 1 << 3;
        const DEALLOC = 1 << 4;
        const CORE = 1 << 5;
        const CXX_CONSTRUCT = 1 << 6;
        const CXX_DESTRUCT = 1 << 7;
        const VOUCHES_FOR_COUNTING = 1 << 8;
        const VOUCHES_FOR_ALLOC = 1 << 9;
        /// Its sends pass through `dispatch::interception`.
        const INTERCEPTED = 1 << 10;
    }
}

impl Name {
    /// From the text to the untyped selector, for assembly.
    pub const SELECTOR_OFFSET: isize = std::mem::offset_of!(Entry, untyped) as isize - size_of::<Entry>() as isize;

    pub fn intern(text: &CStr) -> Name {
        Interner::lock().intern(text)
    }

    /// # Safety
    /// `key` came from a `Name`.
    #[inline]
    pub unsafe fn from_key(key: *const c_char) -> Name {
        // SAFETY: a name is not null.
        Name(unsafe { NonNull::new_unchecked(key.cast_mut()) })
    }

    /// The name, if the key has been interned. It takes no lock.
    #[inline]
    pub(in crate::core) fn if_interned(key: *const c_char) -> Option<Name> {
        // SAFETY: no key points into the arena but a name's.
        arena::contains(key.addr()).then(|| unsafe { Name::from_key(key) })
    }

    #[inline]
    fn entry(self) -> &'static Entry {
        // SAFETY: the entry lies right before the text, in the same chunk.
        unsafe { self.0.cast::<Entry>().sub(1).as_ref() }
    }

    #[inline]
    pub fn key(self) -> *const c_char {
        self.0.as_ptr()
    }

    /// The name's one untyped selector. Once this has given it, it never changes.
    #[inline]
    pub fn selector(self) -> Sel {
        self.settled_selector().unwrap_or_else(|| self.offer(self.own_record()))
    }

    /// The untyped selector, if the name has one yet.
    #[inline]
    pub fn settled_selector(self) -> Option<Sel> {
        NonNull::new(self.entry().untyped.load(Acquire)).map(Sel)
    }

    /// A selector for the runtime's own messages, which leaves a compiler's record the chance to be the untyped one.
    #[inline]
    pub(super) fn selector_for_now(self) -> Sel {
        self.settled_selector().unwrap_or(self.own_record())
    }

    /// Makes `record` the untyped selector if there is none yet, and gives the one that is.
    pub(super) fn offer(self, record: Sel) -> Sel {
        let taken = self.entry().untyped.compare_exchange(ptr::null_mut(), record.as_ptr(), AcqRel, Acquire).err();
        taken.and_then(NonNull::new).map_or(record, Sel)
    }

    /// The record that is kept with the name. Its address stands for the name from first to last.
    #[inline]
    pub fn own_record(self) -> Sel {
        Sel(NonNull::from(&self.entry().own))
    }

    #[inline]
    pub(super) fn typed(self) -> &'static AtomicPtr<typed::Variant> {
        &self.entry().typed
    }

    #[inline]
    pub fn marks(self) -> Marks {
        Marks::from_bits_retain(self.entry().marks.load(Relaxed))
    }

    pub fn mark(self, marks: Marks) {
        if !self.marks().contains(marks) {
            self.entry().marks.fetch_or(marks.bits(), Relaxed);
        }
    }
}

/// The state under the selector lock.
#[doc(alias("namedSelectors"))]
pub struct Interner {
    names: HashTable<Name>,
    pub(super) arena: Arena,
    pub(super) typed: typed::Table,
}

// SAFETY: the pointers inside lead to memory that belongs to no thread.
unsafe impl Send for Interner {}

static INTERNER: Mutex<Interner> = lock::mutex(
    Rank::Selectors,
    Interner { names: sys::hash_table(), arena: Arena::new(), typed: typed::Table::new() },
);

/// hashbrown reads a hash's lowest and highest bits.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Interner {
    pub fn lock() -> MutexGuard<'static, Interner> {
        INTERNER.lock()
    }

    pub fn reserve(&mut self, additional: usize) {
        self.names.reserve(additional, |name| widen(name.entry().hash));
    }

    pub fn find(&self, text: &CStr) -> Option<Name> {
        self.find_hashed(text, Hasher.hash_one(text.to_bytes()) as u32)
    }

    #[inline]
    fn find_hashed(&self, text: &CStr, hash: u32) -> Option<Name> {
        // SAFETY: both are terminated strings.
        let same = |name: &Name| unsafe { name.key() == text.as_ptr() || libc::strcmp(name.key(), text.as_ptr()) == 0 };
        self.names.find(widen(hash), |name| name.entry().hash == hash && same(name)).copied()
    }

    pub fn intern(&mut self, text: &CStr) -> Name {
        let hash = Hasher.hash_one(text.to_bytes()) as u32;
        if let Some(name) = self.find_hashed(text, hash) {
            return name;
        }
        let bytes = text.to_bytes_with_nul();
        let entry = self.arena.allocate(size_of::<Entry>() + bytes.len()).cast::<Entry>();
        // SAFETY: the block has room for the entry and the text.
        let name = unsafe {
            let key = entry.add(1).cast::<c_char>();
            key.as_ptr().copy_from_nonoverlapping(text.as_ptr(), bytes.len());
            let own = Record { key: AtomicPtr::new(key.as_ptr()), types: ptr::null() };
            entry.write(Entry {
                hash,
                marks: AtomicU32::new(0),
                untyped: AtomicPtr::default(),
                typed: AtomicPtr::default(),
                own,
            });
            Name(key)
        };
        self.names.insert_unique(widen(hash), name, |name| widen(name.entry().hash));
        name
    }

    /// Swaps the string that `key` points to for its interned copy.
    pub fn intern_in_place(&mut self, key: &AtomicPtr<c_char>) -> Name {
        let text = key.load(Relaxed);
        if let Some(name) = Name::if_interned(text) {
            return name;
        }
        // SAFETY: a key is a terminated string.
        let name = self.intern(unsafe { memory::c_str(text) }.unwrap_or_else(|| fatal!("a selector has no name")));
        key.store(name.key().cast_mut(), Release);
        name
    }
}
