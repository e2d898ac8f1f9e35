//! The compilers' tables of selector records, and each name's typed selectors. Types never take part in dispatch.
//!
//! A *record* is the `{name, types}` pair that a `SEL` points to. Some compilers emit an array of them, here called a
//! *table*; the records that the runtime makes are in its [`arena`]. A name's *variants* are its records with distinct
//! types.
//!
//! A table's untyped records are registered when its image loads. Few programs ask about types, so its typed records
//! wait until a typed selector is first registered or listed. The results are the same as if they had been registered
//! at load.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_void};
use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr};

use super::{Interner, Name, Record, Sel, arena};
use crate::encoding;
use crate::sys;
use crate::sys::memory;
use std::sync::atomic::AtomicUsize;

/// Calls its second argument with the name and types of each method in the first. It runs under the selector lock.
pub type Source = unsafe fn(*const c_void, &mut dyn FnMut(&CStr, Option<&CStr>));

/// One of a name's typed selectors. It never changes, so the list is read with no lock.
pub struct Variant {
    selector: Sel,
    older: Option<&'static Variant>,
}

pub struct Table {
    /// The compilers' tables, by address.
    tables: BTreeMap<usize, &'static [Record]>,
    /// Those whose typed records are still to be read, oldest first.
    unread: Vec<&'static [Record]>,
    unread_methods: Vec<(Source, *const c_void)>,
    /// Whether [`NOTED`] has any "not a selector" answer, which a new table at that address would make wrong.
    has_noted_others: bool,
}

/// Spares programs without such tables the lock in [`name_at`].
static HAS_TABLES: AtomicBool = AtomicBool::new(false);

impl Table {
    pub(super) const fn new() -> Self {
        Table { tables: BTreeMap::new(), unread: Vec::new(), unread_methods: Vec::new(), has_noted_others: false }
    }

    fn record_at(&self, address: usize) -> Option<Sel> {
        let (&start, table) = self.tables.range(..=address).next_back()?;
        let record = table.get((address - start) / size_of::<Record>())?;
        Some(Sel(record.into())).filter(|selector| selector.as_ptr().addr() == address && !selector.key().is_null())
    }
}

/// A table may hold zeroed records.
fn selectors(table: &'static [Record]) -> impl Iterator<Item = Sel> {
    table.iter().map(|record| Sel(record.into())).filter(|selector| !selector.key().is_null())
}

impl Name {
    /// Newest first.
    fn variants(self) -> impl Iterator<Item = Sel> {
        // SAFETY: null, or a variant in the arena.
        let newest = unsafe { self.typed().load(Acquire).as_ref() };
        std::iter::successors(newest, |variant| variant.older).map(|variant| variant.selector)
    }

    fn variant(self, types: &CStr) -> Option<Sel> {
        self.variants().find(|known| known.types().is_some_and(|known| encoding::same_spelling(known, types)))
    }
}

impl Interner {
    fn keep<T>(&mut self, value: T) -> NonNull<T> {
        let block = self.arena.allocate(size_of::<T>()).cast();
        // SAFETY: the block is new, and has room for a value that is aligned like a word.
        unsafe { block.write(value) };
        block
    }

    fn add_variant(&mut self, name: Name, selector: Sel) -> Sel {
        // SAFETY: null, or a variant in the arena.
        let older = unsafe { name.typed().load(Relaxed).as_ref() };
        name.typed().store(self.keep(Variant { selector, older }).as_ptr(), Release);
        selector
    }

    fn read_tables(&mut self) {
        for selector in std::mem::take(&mut self.typed.unread).into_iter().flat_map(selectors) {
            let name = selector.intern(self);
            if selector.types().is_some_and(|types| name.variant(types).is_none()) {
                self.add_variant(name, selector);
            }
        }
    }

    fn register(&mut self, name: Name, types: &CStr) -> Sel {
        self.read_tables();
        name.variant(types).unwrap_or_else(|| {
            let key = AtomicPtr::new(name.key().cast_mut());
            let selector = Sel(self.keep(Record { key, types: memory::copy_string(types.to_bytes()) }));
            self.add_variant(name, selector)
        })
    }

    /// The name of the selector at `address`, which is not read unless it lies in the arena or in a table.
    fn name_at(&mut self, address: usize) -> Option<Name> {
        if !arena::contains(address) {
            return Some(self.typed.record_at(address)?.intern(self));
        }
        // SAFETY: the word is in the arena, which starts zeroed.
        let key = unsafe { ptr::with_exposed_provenance::<*const std::ffi::c_char>(address).read() };
        // In the arena only a record starts with a pointer to a name's text, which follows the name's own record.
        let own = key.addr().wrapping_sub(size_of::<Record>());
        // SAFETY: as above.
        let is_name = arena::contains(own)
            && own.is_multiple_of(align_of::<Record>())
            && unsafe { ptr::with_exposed_provenance::<usize>(own).read() } == key.addr();
        Name::if_interned(key).filter(|_| is_name)
    }
}

/// The one selector with this name and these types.
pub fn register_typed(name: Name, types: Option<&CStr>) -> Sel {
    match types {
        Some(types) => name.variant(types).unwrap_or_else(|| Interner::lock().register(name, types)).for_program(),
        None => name.selector(),
    }
}

static GIVES_ONLY_UNTYPED: AtomicBool = AtomicBool::new(false);

/// From now on the runtime hands out a name's untyped selector wherever it would have given another record.
pub fn give_only_untyped() {
    GIVES_ONLY_UNTYPED.store(true, Relaxed);
}

impl Sel {
    /// This record, unless [`give_only_untyped`] was called.
    pub fn for_program(self) -> Sel {
        if GIVES_ONLY_UNTYPED.load(Relaxed) { self.name().selector() } else { self }
    }
}

/// A name, if any code has used it, with a selector for each signature that it was seen with, oldest first.
pub fn typed_variants(text: &CStr) -> Option<(Name, Vec<Sel>)> {
    let mut interner = Interner::lock();
    interner.read_tables();
    for (source, data) in std::mem::take(&mut interner.typed.unread_methods) {
        let mut add = |text: &CStr, types: Option<&CStr>| {
            let name = interner.intern(text);
            types.map(|types| interner.register(name, types));
        };
        // SAFETY: the promise made to `defer`.
        unsafe { source(data, &mut add) };
    }
    let name = interner.find(text)?;
    let mut variants: Vec<Sel> = name.variants().collect();
    variants.reverse();
    Some((name, variants))
}

/// Has [`typed_variants`] also report the types of the methods in `data`, for which the compiler emitted no selector
/// record.
///
/// # Safety
/// `source` can be called with `data` at any later time.
pub unsafe fn defer(source: Source, data: *const c_void) {
    Interner::lock().typed.unread_methods.push((source, data));
}

/// Registers a compiler's array of records.
///
/// # Safety
/// The array stays for good, is writable, and each record has a name or a null key.
pub unsafe fn add_table(first: *const Record, count: usize) {
    if count == 0 {
        return;
    }
    // SAFETY: the caller's promise.
    let table = unsafe { std::slice::from_raw_parts(first, count) };
    let interner = &mut Interner::lock();
    for selector in selectors(table).filter(|selector| selector.types_ptr().is_null()) {
        selector.intern(interner).offer(selector);
    }
    interner.typed.tables.insert(first.addr(), table);
    interner.typed.unread.push(table);
    HAS_TABLES.store(true, Relaxed);
    if std::mem::take(&mut interner.typed.has_noted_others) {
        drop_notes();
    }
}

/// For when memory comes to hold selectors. The caller has the selector lock.
pub(super) fn drop_notes() {
    NOTED.iter().for_each(|note| note.store(0, Relaxed));
}

/// A cache for [`name_at`]. A slot holds `address` if a selector is there, and `address + 1` if none is.
static NOTED: [AtomicUsize; 512] = [const { AtomicUsize::new(0) }; _];

/// The name of the selector at `address`. Any other address gives `None`, and memory of the program's is not read.
#[inline(always)]
pub fn name_at(address: usize) -> Option<Name> {
    #[cold]
    #[inline(never)]
    fn ask(address: usize) -> Option<Name> {
        let interner = &mut Interner::lock();
        let name = interner.name_at(address);
        // A miss in the arena is not cached: a selector may be made there later, and that does not empty the cache.
        if name.is_some() || !arena::contains(address) {
            interner.typed.has_noted_others |= name.is_none();
            note(address).store(address + usize::from(name.is_none()), Release);
        }
        name
    }

    noted_name_at(address).unwrap_or_else(|| ask(address))
}

#[inline(always)]
fn note(address: usize) -> &'static AtomicUsize {
    &NOTED[sys::scatter(address) >> (usize::BITS - NOTED.len().ilog2())]
}

/// What [`name_at`] gives, if that can be told with no call.
#[inline(always)]
pub fn noted_name_at(address: usize) -> Option<Option<Name>> {
    if address == 0
        || !address.is_multiple_of(align_of::<Record>())
        || !(HAS_TABLES.load(Relaxed) || arena::may_contain(address))
    {
        return Some(None);
    }
    match note(address).load(Acquire).wrapping_sub(address) {
        0 => {
            let record = ptr::with_exposed_provenance::<Record>(address);
            // SAFETY: the address is that of a record, which has been interned.
            Some(Some(unsafe { Name::from_key((*record).key.load(Acquire)) }))
        }
        1 => Some(None),
        _ => None,
    }
}

pub fn is_registered(address: usize) -> bool {
    name_at(address).is_some()
}
