//! Typed selectors: many records per name. Types never take part in dispatch.
//!
//! Few programs ask which types a name has, so a front end only says where its selectors are ([`defer`]), and they are
//! read at the first such question.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_void};
use std::ptr::NonNull;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicPtr};

use super::{Interner, Name, Record, Sel};
use crate::encoding;
use crate::sys::{self, Map, memory};

/// Calls its second argument with the name and types of each selector in the first. It runs under the selector lock.
pub type Source = unsafe fn(*const c_void, &mut dyn FnMut(&CStr, Option<&CStr>));

pub struct Table {
    variants: Map<Name, Vec<Sel>>,
    deferred: Vec<(Source, *const c_void)>,
    /// Arrays of records other than the names' own: start and end.
    arrays: BTreeMap<usize, usize>,
    /// The unused part of the newest array that the runtime made itself.
    spare: &'static mut [Record],
}

/// Spares programs without such arrays the lock in [`canonical_at`].
static HAS_ARRAYS: AtomicBool = AtomicBool::new(false);

impl Table {
    pub(super) const fn new() -> Self {
        Table { variants: sys::map(), deferred: Vec::new(), arrays: BTreeMap::new(), spare: &mut [] }
    }

    fn add_array(&mut self, first: *const Record, count: usize) {
        self.arrays.insert(first.expose_provenance(), first.wrapping_add(count).addr());
        HAS_ARRAYS.store(true, Relaxed);
    }

    fn record_at(&self, address: usize) -> Option<Sel> {
        let (&start, &end) = self.arrays.range(..=address).next_back()?;
        let is_record = address < end && (address - start).is_multiple_of(size_of::<Record>());
        let selector = Sel(NonNull::new(std::ptr::with_exposed_provenance_mut(address)).filter(|_| is_record)?);
        (!selector.key().is_null()).then_some(selector)
    }

    fn register(&mut self, name: Name, types: &CStr) -> Sel {
        let matches = |known: &&Sel| known.types().is_some_and(|it| it == types || encoding::same_signature(it, types));
        if let Some(known) = self.variants.get(&name).and_then(|variants| variants.iter().find(matches)) {
            return *known;
        }
        if self.spare.is_empty() {
            const COUNT: usize = 256;
            let first = memory::zeroed::<Record>(COUNT * size_of::<Record>()).as_ptr();
            self.add_array(first, COUNT);
            // SAFETY: the block is never freed, and a zeroed record is valid.
            self.spare = unsafe { std::slice::from_raw_parts_mut(first, COUNT) };
        }
        let record = self.spare.split_off_first_mut().expect("just refilled");
        *record = Record { key: AtomicPtr::new(name.key().cast_mut()), types: memory::copy_string(types.to_bytes()) };
        let selector = Sel(NonNull::from(record));
        self.variants.entry(name).or_default().push(selector);
        selector
    }
}

/// The one selector with this name and these types.
pub fn register_typed(name: Name, types: Option<&CStr>) -> Sel {
    types.map_or(name.selector(), |types| Interner::lock().typed.register(name, types))
}

/// A name, if any code has used it, with a selector for each signature that it was seen with.
pub fn typed_variants(text: &CStr) -> Option<(Name, Vec<Sel>)> {
    let mut interner = Interner::lock();
    for (source, data) in std::mem::take(&mut interner.typed.deferred) {
        let mut add = |text: &CStr, types: Option<&CStr>| {
            let name = interner.intern(text);
            types.map(|types| interner.typed.register(name, types));
        };
        // SAFETY: the promise made to `defer`.
        unsafe { source(data, &mut add) };
    }
    let name = interner.find(text)?;
    Some((name, interner.typed.variants.get(&name).cloned().unwrap_or_default()))
}

/// # Safety
/// `source` can be called with `data` at any later time.
pub unsafe fn defer(source: Source, data: *const c_void) {
    Interner::lock().typed.deferred.push((source, data));
}

/// Makes a compiler's array of records known to [`canonical_at`].
///
/// # Safety
/// The array stays for good, is writable, and each record has a name or a null key.
pub unsafe fn add_table(first: *const Record, count: usize) {
    if count > 0 {
        Interner::lock().typed.add_array(first, count);
    }
}

/// If `address` is one of a name's several records, the name's own. Any other address is not read, and gives `None`.
#[inline]
pub fn canonical_at(address: usize) -> Option<Sel> {
    if !HAS_ARRAYS.load(Relaxed) || !address.is_multiple_of(align_of::<Record>()) {
        return None;
    }
    let mut interner = Interner::lock();
    Some(interner.typed.record_at(address)?.intern(&mut interner).selector())
}

/// Whether `address` is a selector, without reading it unless it is.
pub fn is_registered(address: usize) -> bool {
    let interner = Interner::lock();
    interner.owns_record(address) || interner.typed.record_at(address).is_some()
}
