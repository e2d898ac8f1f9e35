//! The side table: the retain count and other state of objects that have no room for it in their own memory.
//!
//! An object whose entry would be all defaults has no entry. [`FILTER`] answers "no entry" without a lock, so freeing
//! an ordinary object costs one load here. It is indexed by the object's address, since a dying object's isa may be
//! invalid.

use std::sync::atomic::Ordering::{self, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::address_map::AddressMap;
use crate::sys::lock::{Rank, STRIPES, Striped};

/// Whether an object has ever had associated objects or weak references, which its deallocation must then clear.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub associations: bool,
    pub weak: bool,
}

/// Where an object's retain count and [`Marks`] are kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// In two words just before the object.
    Header,
    /// In a word after the ivars, this many bytes from the object's start.
    Trailer(u32),
    /// In this table.
    Side,
}

#[doc(alias("SideTable"))]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry {
    /// The retain count less one.
    pub extra_count: usize,
    pub is_deallocating: bool,
    pub marks: Marks,
    /// Set if the object's count is not where its class's instances usually have theirs.
    pub place: Option<Place>,
    /// For an object whose retain count a library keeps: a weak load may have retained it after its last release.
    pub may_be_revived: bool,
    /// For such an object: the stack frame that is sending it `-dealloc`, or 0.
    pub dealloc_frame: usize,
}

impl Entry {
    /// Zero once the object is deallocating.
    pub fn count(&self) -> usize {
        if self.is_deallocating { 0 } else { self.extra_count + 1 }
    }

    /// Fails if the object is deallocating.
    pub fn mark_weak(&mut self) -> bool {
        self.marks.weak |= !self.is_deallocating;
        !self.is_deallocating
    }

    /// Fails if the object is deallocating.
    pub fn retain(&mut self) -> bool {
        self.extra_count += usize::from(!self.is_deallocating);
        !self.is_deallocating
    }

    /// Whether this was the last reference.
    pub fn release(&mut self) -> bool {
        if self.extra_count > 0 {
            self.extra_count -= 1;
            return false;
        }
        !std::mem::replace(&mut self.is_deallocating, true)
    }
}

type Table = Striped<AddressMap<Entry>, { Rank::Count as u16 }>;

static TABLE: Table = Table::new();

/// How many entries there are among the addresses of each bucket. A bucket lies within one stripe, whose lock
/// guards its changes.
static FILTER: [AtomicU32; STRIPES * 64] = [const { AtomicU32::new(0) }; STRIPES * 64];

/// Keeps the filter out of the processor's cache in a program that has no entries, as most with Foundation do.
static HAS_BEEN_USED: AtomicBool = AtomicBool::new(false);

/// False while the runtime keeps no count, entry or mark for any object, as under most programs of a Foundation.
static KEEPS_ANYTHING: AtomicBool = AtomicBool::new(false);

#[inline(always)]
pub(super) fn keeps_anything() -> bool {
    KEEPS_ANYTHING.load(Relaxed)
}

/// Call it before the first of those is made.
pub(super) fn begin_keeping() {
    KEEPS_ANYTHING.store(true, Relaxed);
}

#[inline]
fn bucket(address: usize) -> &'static AtomicU32 {
    &FILTER[Table::index(address) * 64 + (address >> 4) % 64]
}

/// False means that `address` has no entry.
#[inline]
pub fn may_hold(address: usize) -> bool {
    may_hold_by(address, Relaxed)
}

#[inline(always)]
pub(super) fn may_hold_by(address: usize, order: Ordering) -> bool {
    HAS_BEEN_USED.load(order) && bucket(address).load(order) != 0
}

/// Makes [`may_hold`] true for every address from now on, so that every allocation and deallocation takes its slow
/// path. Call it before any object is allocated.
pub fn suspect_all() {
    begin_keeping();
    HAS_BEEN_USED.store(true, Relaxed);
    FILTER.iter().for_each(|bucket| bucket.store(1, Relaxed));
}

#[inline]
pub fn get(address: usize) -> Entry {
    if may_hold(address) { update(address, |entry| *entry) } else { Entry::default() }
}

/// Runs `change` under the stripe's lock.
#[inline(never)]
pub fn update<R>(address: usize, change: impl FnOnce(&mut Entry) -> R) -> R {
    let (mut stripe, bucket) = (TABLE.lock(address), bucket(address));
    if let Some(entry) = stripe.get_mut(address) {
        let result = change(entry);
        if *entry == Entry::default() {
            stripe.remove(address);
            bucket.store(bucket.load(Relaxed) - 1, Relaxed);
        }
        return result;
    }
    let mut entry = Entry::default();
    let result = change(&mut entry);
    if entry != Entry::default() {
        if !HAS_BEEN_USED.load(Acquire) {
            begin_keeping();
            HAS_BEEN_USED.store(true, Release);
        }
        bucket.store(bucket.load(Relaxed) + 1, Relaxed);
        stripe.add(address, entry);
    }
    result
}

#[inline]
pub fn remove(address: usize) {
    if may_hold(address) {
        update(address, |entry| *entry = Entry::default());
    }
}
