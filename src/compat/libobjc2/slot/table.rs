//! The slots that lookups hand out: one for each pair of a name and a function, made when it is first asked for.
//!
//! A slot never changes and is never freed. So a caller can read it after any other lookup, a signal handler's too,
//! and swizzling back and forth makes no new ones. Readers take no lock; an outgrown array is left for them.

use std::ffi::{CStr, c_char};
use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::compat::hooks::{Slot, Slots};
use crate::core::dispatch::{Imp, Sel};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::memory::{c_str, copy_string};

struct Entry {
    slot: Slots,
    /// The interned name, or null in the slots for nil.
    key: *const c_char,
}

/// Open addressing. Its length is a power of two, and at least half of it is empty.
struct Array {
    places: &'static [AtomicPtr<Entry>],
    /// Keeps the outgrown arrays in sight of leak checkers.
    _previous: Option<&'static Array>,
}

static NO_ENTRY: [AtomicPtr<Entry>; 1] = [AtomicPtr::new(ptr::null_mut())];
static EMPTY: Array = Array { places: &NO_ENTRY, _previous: None };
static CURRENT: AtomicPtr<Array> = AtomicPtr::new((&raw const EMPTY).cast_mut());

/// How many entries there are. Writers hold it.
static COUNT: Mutex<usize> = lock::mutex(Rank::Leaf, 0);

impl Array {
    #[inline]
    fn current() -> &'static Array {
        // SAFETY: arrays are never freed.
        unsafe { &*CURRENT.load(Acquire) }
    }

    /// The first accepted entry for this name and function, or else the place for one.
    #[inline]
    fn probe(
        &self,
        key: *const c_char,
        method: Option<Imp>,
        accepts: impl Fn(&Slot) -> bool,
    ) -> Result<&'static Slot, &AtomicPtr<Entry>> {
        let mut index = crate::sys::scatter(key.addr() ^ method.map_or(0, Imp::address)) >> 32;
        loop {
            // SAFETY: the length is a power of two, and entries are never freed.
            let (place, entry) = unsafe {
                let place = self.places.get_unchecked(index & (self.places.len() - 1));
                (place, place.load(Acquire).as_ref())
            };
            match entry {
                None => return Err(place),
                Some(Entry { slot, key: own }) if *own == key && slot.long.method == method && accepts(&slot.long) => {
                    return Ok(&slot.long);
                }
                Some(_) => index += 1,
            }
        }
    }

    fn insert(&self, entry: &'static Entry) {
        if let Err(place) = self.probe(entry.key, entry.slot.long.method, |_| false) {
            place.store(ptr::from_ref(entry).cast_mut(), Release);
        }
    }

    fn grow(&'static self) {
        let places = (0..(2 * self.places.len()).max(64)).map(|_| AtomicPtr::default());
        let larger = Array { places: Vec::leak(places.collect()), _previous: Some(self) };
        // SAFETY: entries are never freed.
        self.places.iter().filter_map(|place| unsafe { place.load(Relaxed).as_ref() }).for_each(|it| larger.insert(it));
        CURRENT.store(Box::into_raw(Box::new(larger)), Release);
    }
}

/// A slot for this interned name and function, whatever its types.
#[inline]
pub fn find(key: *const c_char, method: Imp) -> Option<&'static Slot> {
    Array::current().probe(key, Some(method), |_| true).ok()
}

/// The slot with exactly these contents. The selector is interned, and the types are copied.
pub fn intern(selector: Option<Sel>, types: Option<&CStr>, method: Imp) -> &'static Slot {
    let key = selector.map_or(ptr::null(), Sel::key);
    let mut count = COUNT.lock();
    // SAFETY: a slot's types are null or its own string.
    if let Ok(slot) = Array::current().probe(key, Some(method), |slot| unsafe { c_str(slot.types) } == types) {
        return slot;
    }
    *count += 1;
    if 2 * *count > Array::current().places.len() {
        Array::current().grow();
    }
    let types = types.map_or(ptr::null(), |types| copy_string(types.to_bytes()));
    let entry = Box::leak(Box::new(Entry { slot: Slots::new(selector, types, Some(method)), key }));
    Array::current().insert(entry);
    &entry.slot.long
}
