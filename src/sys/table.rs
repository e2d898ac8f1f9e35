//! The runtime's hash tables.
//!
//! hashbrown holds a table's memory by a pointer into its middle, which Valgrind reports as "possibly lost". So each
//! table has an [`Anchor`] that points to the start.

use std::alloc::Layout;
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Relaxed;

use allocator_api2::alloc::{AllocError, Allocator, Global};
pub use rustc_hash::FxBuildHasher as Hasher;

pub type Map<K, V> = hashbrown::HashMap<K, V, Hasher, Anchor>;
pub type Set<T> = hashbrown::HashSet<T, Hasher, Anchor>;
/// For items whose hash the caller computes.
pub type HashTable<T> = hashbrown::HashTable<T, Anchor>;

pub const fn map<K, V>() -> Map<K, V> {
    Map::with_hasher_in(Hasher, Anchor::new())
}

pub const fn set<T>() -> Set<T> {
    Set::with_hasher_in(Hasher, Anchor::new())
}

pub const fn hash_table<T>() -> HashTable<T> {
    HashTable::new_in(Anchor::new())
}

/// The global allocator, remembering the newest block that it gave to one table.
#[derive(Default)]
pub struct Anchor(AtomicPtr<u8>);

impl Anchor {
    const fn new() -> Anchor {
        Anchor(AtomicPtr::new(null_mut()))
    }
}

impl Clone for Anchor {
    fn clone(&self) -> Anchor {
        Anchor::new()
    }
}

// SAFETY: every call is passed on to `Global` unchanged.
unsafe impl Allocator for Anchor {
    fn allocate(&self, layout: Layout) -> Result<NonNull<[u8]>, AllocError> {
        Global.allocate(layout).inspect(|block| self.0.store(block.as_ptr().cast(), Relaxed))
    }

    unsafe fn deallocate(&self, block: NonNull<u8>, layout: Layout) {
        // A stale pointer would hide a leak of whatever is allocated there next.
        if self.0.load(Relaxed) == block.as_ptr() {
            self.0.store(null_mut(), Relaxed);
        }
        // SAFETY: the caller's contract is `Global`'s.
        unsafe { Global.deallocate(block, layout) }
    }
}
