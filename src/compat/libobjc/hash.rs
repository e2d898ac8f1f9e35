//! GCC's chained hash table, for the programs that borrow it.
//!
//! Its layout is public: hash functions read `mask`, and callers read the nodes. The runtime keeps nothing in one.

use std::ffi::{c_int, c_uint, c_void};
use std::{iter, ptr};

use super::memory::{objc_calloc, objc_free};
use crate::sys::Bool;

/// Gives the index of a key's bucket in a table.
pub type HashFunction = unsafe extern "C" fn(table: *mut c_void, key: *const c_void) -> c_uint;
/// Returns nonzero if two keys are equal.
pub type CompareFunction = unsafe extern "C" fn(a: *const c_void, b: *const c_void) -> c_int;

#[repr(C)]
pub struct HashNode {
    next: *mut HashNode,
    key: *const c_void,
    value: *mut c_void,
}

#[repr(C)]
pub struct HashTable {
    /// `size` chains, a power of two.
    buckets: *mut *mut HashNode,
    size: c_uint,
    used: c_uint,
    mask: c_uint,
    /// Where `objc_hash_next` stands.
    last_bucket: c_uint,
    hash: HashFunction,
    compare: CompareFunction,
}

impl HashTable {
    fn bucket(&self, index: c_uint) -> *mut *mut HashNode {
        self.buckets.wrapping_add((index & self.mask) as usize)
    }

    /// # Safety
    /// `key` is of the kind that the table's functions take.
    unsafe fn chain_of(&self, key: *const c_void) -> *mut *mut HashNode {
        // SAFETY: the caller's promise.
        self.bucket(unsafe { (self.hash)(ptr::from_ref(self).cast_mut().cast(), key) })
    }

    /// The link that points to the newest node with this key.
    ///
    /// # Safety
    /// As for `chain_of`.
    unsafe fn link_to(&self, key: *const c_void) -> Option<*mut *mut HashNode> {
        // SAFETY: the caller's promise, and chains hold live nodes.
        unsafe {
            let mut link = self.chain_of(key);
            while (self.compare)((*link).as_ref()?.key, key) == 0 {
                link = &raw mut (**link).next;
            }
            Some(link)
        }
    }

    fn nodes(&self) -> Vec<*mut HashNode> {
        let live = |node: *mut HashNode| (!node.is_null()).then_some(node);
        // SAFETY: the index is in range, and chains hold live nodes.
        let chain = |index| unsafe { iter::successors(live(*self.bucket(index)), move |&node| live((*node).next)) };
        (0..self.size).flat_map(chain).collect()
    }

    /// # Safety
    /// `node` is live and in no chain.
    unsafe fn link(&mut self, node: *mut HashNode) {
        // SAFETY: passed on from the caller.
        unsafe { (*node).next = self.chain_of((*node).key).replace(node) }
    }

    fn resize(&mut self, size: c_uint) {
        let nodes = self.nodes();
        let buckets = objc_calloc(size as usize, size_of::<*mut HashNode>()).cast();
        (self.size, self.mask) = (size, size - 1);
        // SAFETY: the old chains go away with their array. Linking in reverse keeps the newest of equal keys first.
        unsafe {
            objc_free(std::mem::replace(&mut self.buckets, buckets).cast());
            nodes.into_iter().rev().for_each(|node| self.link(node));
        }
    }
}

/// Makes a table of at least `size` buckets, or returns NULL if a function is missing.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_hash_new(
    size: c_uint,
    hash: Option<HashFunction>,
    compare: Option<CompareFunction>,
) -> *mut HashTable {
    let (Some(size), Some(hash), Some(compare)) = (size.checked_next_power_of_two(), hash, compare) else {
        return ptr::null_mut();
    };
    let mut table = HashTable { buckets: ptr::null_mut(), size: 0, used: 0, mask: 0, last_bucket: 0, hash, compare };
    table.resize(size);
    Box::into_raw(Box::new(table))
}

/// Destroys a table, but not its keys or values.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_hash_delete(table: Option<Box<HashTable>>) {
    let Some(table) = table else { return };
    // SAFETY: the table owns its nodes and its array.
    unsafe {
        table.nodes().into_iter().for_each(|node| drop(Box::from_raw(node)));
        objc_free(table.buckets.cast());
    }
}

/// Adds an entry, which hides any with an equal key.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_hash_add(
    table: Option<&mut Option<&mut HashTable>>,
    key: *const c_void,
    value: *mut c_void,
) {
    let Some(Some(table)) = table else { return };
    // SAFETY: the node is new.
    unsafe { table.link(Box::into_raw(Box::new(HashNode { next: ptr::null_mut(), key, value }))) };
    table.used += 1;
    if let Some(doubled) = table.size.checked_mul(2).filter(|_| table.used > table.size - table.size / 4) {
        table.resize(doubled);
    }
}

/// Removes the newest entry with this key, if there is one.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_hash_remove(table: Option<&mut HashTable>, key: *const c_void) {
    let Some(table) = table else { return };
    // SAFETY: the caller passes a key of the table's kind.
    if let Some(link) = unsafe { table.link_to(key) } {
        // SAFETY: the link points to a node that the table owns.
        unsafe { *link = Box::from_raw(*link).next };
        table.used -= 1;
    }
}

/// The entry after `node`, the first one for NULL, or NULL after the last. A table has one walk at a time.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_hash_next(table: Option<&mut HashTable>, node: Option<&HashNode>) -> *mut HashNode {
    let Some(table) = table else { return ptr::null_mut() };
    let first = match node {
        Some(node) if !node.next.is_null() => return node.next,
        Some(_) => table.last_bucket + 1,
        None => 0,
    };
    // SAFETY: the index is in range.
    let mut heads = (first..table.size).map(|index| (index, unsafe { *table.bucket(index) }));
    let (index, head) = heads.find(|(_, head)| !head.is_null()).unwrap_or((table.size, ptr::null_mut()));
    table.last_bucket = index;
    head
}

/// The value for a key, or NULL.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_hash_value_for_key(table: Option<&HashTable>, key: *const c_void) -> *mut c_void {
    // SAFETY: the caller passes a key of the table's kind, and the link points to a live node.
    unsafe { table.and_then(|table| table.link_to(key)).map_or(ptr::null_mut(), |link| (**link).value) }
}

/// Whether a table has an entry with this key.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_hash_is_key_in_hash(table: Option<&HashTable>, key: *const c_void) -> Bool {
    // SAFETY: the caller passes a key of the table's kind.
    table.and_then(|table| unsafe { table.link_to(key) }).is_some().into()
}
