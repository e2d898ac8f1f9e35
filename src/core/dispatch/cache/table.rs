//! One class's method cache: open addressing, read with no lock and no fence, written by one thread at a time.
//!
//! Readers need no reclamation, because
//! - a slot never changes its key, and its value is replaced in place;
//! - an outgrown table is kept until the class goes.
//!
//! A probe runs forward from the slot that the key hashes to, and never wraps: a few spare slots follow the last one
//! that a key can hash to, and the very last slot stays empty. A reader that sees a new key before its value reads
//! [`UNKNOWN`], which is always a safe answer. The messengers repeat [`get`] in assembly.

use std::alloc::{self, Layout};
use std::mem::offset_of;
use std::ptr;

use crate::sys::sync::Ordering::{Acquire, Relaxed, Release};
use crate::sys::sync::{AtomicPtr, AtomicU32, AtomicUsize};

/// No entry, or one that was forgotten.
pub const UNKNOWN: usize = 0;

/// Keys are multiples of 8, and the bits above those are the hash.
const KEY_SHIFT: u32 = 3;
const FIRST_CAPACITY: usize = 8;

#[repr(C)]
pub struct Table {
    /// The highest slot that a key can hash to, shifted by [`KEY_SHIFT`]. Zero in the shared empty table alone.
    mask: u32,
    occupied: AtomicU32,
    outgrown: *mut Table,
    /// The rest of the slots follow.
    first: Slot,
}

// SAFETY: the plain fields never change once the table is published.
unsafe impl Sync for Table {}

#[repr(C)]
#[doc(alias("bucket_t"))]
struct Slot {
    key: AtomicUsize,
    value: AtomicUsize,
}

pub const MASK_OFFSET: usize = offset_of!(Table, mask);
pub const KEY_OFFSET: usize = offset_of!(Table, first) + offset_of!(Slot, key);
pub const VALUE_OFFSET: usize = offset_of!(Table, first) + offset_of!(Slot, value);
pub const SLOT_SIZE: usize = size_of::<Slot>();

/// A class's pointer to its table.
#[repr(transparent)]
#[doc(alias("cache_t"))]
pub struct Cache(AtomicPtr<Table>);

/// A table with no room, for classes to share. A macro, because only the real atomics can be built in a constant.
macro_rules! empty_table {
    ($($constness:ident)?) => {
        impl Table {
            pub $($constness)? fn empty() -> Table {
                let first = Slot { key: AtomicUsize::new(0), value: AtomicUsize::new(UNKNOWN) };
                Table { mask: 0, occupied: AtomicU32::new(0), outgrown: ptr::null_mut(), first }
            }
        }

        impl Cache {
            pub $($constness)? fn new(empty: &'static Table) -> Cache {
                Cache(AtomicPtr::new(ptr::from_ref(empty).cast_mut()))
            }
        }
    };
}
crate::sys::sync::with_constness!(empty_table);

/// A table with its slots.
#[derive(Clone, Copy)]
struct View(*mut Table);

impl View {
    fn allocate(capacity: usize, outgrown: *mut Table) -> View {
        let mask = u32::try_from((capacity - 1) << KEY_SHIFT).expect("no class has 2^28 selectors");
        // SAFETY: the layout is not empty, the allocator does not return null, and it covers the header and each slot.
        unsafe {
            let view = View(alloc::alloc(Self::layout(capacity)).cast());
            view.0.write(Table { mask, outgrown, ..Table::empty() });
            for index in 1..Self::slot_count(capacity) {
                view.slots().add(index).write(Table::empty().first);
            }
            view
        }
    }

    fn slot_count(capacity: usize) -> usize {
        capacity + capacity.ilog2() as usize + 1
    }

    fn layout(capacity: usize) -> Layout {
        let size = offset_of!(Table, first) + Self::slot_count(capacity) * SLOT_SIZE;
        Layout::from_size_align(size, align_of::<Table>()).expect("far below the limit")
    }

    #[inline]
    fn header<'a>(self) -> &'a Table {
        // SAFETY: a table lives as long as its class.
        unsafe { &*self.0 }
    }

    #[inline]
    fn slots(self) -> *mut Slot {
        self.0.wrapping_byte_add(offset_of!(Table, first)).cast()
    }

    fn capacity(self) -> usize {
        (self.header().mask >> KEY_SHIFT) as usize + 1
    }

    fn is_shared(self) -> bool {
        self.header().mask == 0
    }

    /// The slot with this key, or else the empty one where it would go.
    #[inline]
    fn probe<'a>(self, key: usize) -> Result<&'a Slot, &'a Slot> {
        /// Makes a hit in the first slot probed the straight path.
        #[cold]
        fn unlikely() {}

        let mut position = key & self.header().mask as usize;
        loop {
            // SAFETY: the mask keeps the first slot in the table, and the loop ends at the last slot at the latest.
            let found = unsafe { &*self.slots().wrapping_byte_add(position * (SLOT_SIZE >> KEY_SHIFT)) };
            let other = found.key.load(Relaxed);
            if other == key {
                return Ok(found);
            }
            unlikely();
            if other == 0 {
                return Err(found);
            }
            position += 1 << KEY_SHIFT;
        }
    }

    fn all_slots<'a>(self) -> &'a [Slot] {
        let count = if self.is_shared() { 0 } else { Self::slot_count(self.capacity()) };
        // SAFETY: that many were allocated.
        unsafe { std::slice::from_raw_parts(self.slots(), count) }
    }

    /// Fails if the table is half full or the probe ran to the last slot.
    fn try_set(self, key: usize, value: usize) -> bool {
        let slot = match self.probe(key) {
            Ok(slot) => slot,
            Err(slot) => {
                let occupied = self.header().occupied.load(Relaxed);
                if occupied as usize >= self.capacity() / 2
                    || self.all_slots().last().is_some_and(|last| ptr::eq(last, slot))
                {
                    return false;
                }
                self.header().occupied.store(occupied + 1, Relaxed);
                slot.key.store(key, Relaxed);
                slot
            }
        };
        slot.value.store(value, Release);
        true
    }
}

impl Cache {
    #[inline]
    fn view(&self) -> View {
        View(self.0.load(Acquire))
    }

    #[inline]
    pub fn get(&self, key: usize) -> usize {
        self.view().probe(key).map_or(UNKNOWN, |slot| slot.value.load(Acquire))
    }

    /// Where a key's value is, until the table grows.
    pub fn value(&self, key: usize) -> Option<&AtomicUsize> {
        self.view().probe(key).ok().map(|slot| &slot.value)
    }

    /// Each key that has a value, with the value.
    pub fn entries(&self) -> impl Iterator<Item = (usize, usize)> {
        let entries = self.view().all_slots().iter().map(|slot| (slot.key.load(Relaxed), slot.value.load(Relaxed)));
        entries.filter(|&(_, value)| value != UNKNOWN)
    }

    /// # Safety
    /// No other thread is writing to this cache.
    pub unsafe fn set(&self, key: usize, value: usize) {
        let old = self.view();
        if old.try_set(key, value) {
            return;
        }
        let outgrown = if old.is_shared() { ptr::null_mut() } else { old.0 };
        let mut capacity = FIRST_CAPACITY.max(2 * old.capacity());
        loop {
            let new = View::allocate(capacity, outgrown);
            if self.entries().chain([(key, value)]).all(|(key, value)| new.try_set(key, value)) {
                return self.0.store(new.0, Release);
            }
            // SAFETY: nobody has seen it.
            unsafe { alloc::dealloc(new.0.cast(), View::layout(capacity)) };
            capacity *= 2;
        }
    }

    /// # Safety
    /// No other thread is writing to this cache.
    pub unsafe fn forget_all(&self) {
        self.view().all_slots().iter().for_each(|slot| slot.value.store(UNKNOWN, Relaxed));
    }

    /// Frees the table and those it outgrew.
    ///
    /// # Safety
    /// Nothing uses the cache again.
    pub unsafe fn free(&self) {
        let mut view = self.view();
        while !view.0.is_null() && !view.is_shared() {
            let (next, layout) = (View(view.header().outgrown), View::layout(view.capacity()));
            // SAFETY: `allocate` made it with this layout.
            unsafe { alloc::dealloc(view.0.cast(), layout) };
            view = next;
        }
    }
}
