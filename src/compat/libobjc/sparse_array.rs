//! GCC's two-level sparse array, for the programs that borrow it. The runtime keeps nothing in one.
//!
//! Callers read an array inline and without a lock, as `buckets[low half of index][high half]`. So a bucket is
//! filled before it is published, and an outgrown index stays readable until `sarray_remove_garbage`. For the
//! same reason an array is only ever shared: all that changes is atomic. Writers exclude each other, as GCC requires.

use std::ffi::{c_char, c_int, c_void};
use std::ptr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI32, AtomicPtr, AtomicUsize};

use crate::sys::lock::{self, Mutex, Rank};

const BUCKET_SIZE: usize = 32;

type Bucket = [AtomicPtr<c_void>; BUCKET_SIZE];
type Index = Box<[AtomicPtr<Bucket>]>;

#[repr(C)]
pub struct SparseArray {
    /// An `Index` of `capacity / BUCKET_SIZE` entries: the empty bucket, or one that this array owns.
    buckets: AtomicPtr<AtomicPtr<Bucket>>,
    empty: *mut Bucket,
    /// Where GCC tracks buckets that copies share. Here a copy has its own.
    sharing: [usize; 3],
    capacity: AtomicUsize,
}

/// An `Index` that readers may still be using, which a `Box` would claim for itself.
struct Outgrown(*mut [AtomicPtr<Bucket>]);

// SAFETY: it is only freed, which any thread may do.
unsafe impl Send for Outgrown {}

static OUTGROWN: Mutex<Vec<Outgrown>> = lock::mutex(Rank::Leaf, Vec::new());

/// How many sparse arrays exist.
#[unsafe(no_mangle)]
pub static narrays: AtomicI32 = AtomicI32::new(0);
/// How many buckets they have.
#[unsafe(no_mangle)]
pub static nbuckets: AtomicI32 = AtomicI32::new(0);
/// How many entries their indices have.
#[unsafe(no_mangle)]
pub static idxsize: AtomicI32 = AtomicI32::new(0);
/// How many middle levels they have: none, with two levels.
#[unsafe(no_mangle)]
pub static nindices: AtomicI32 = AtomicI32::new(0);
/// Its presence tells the linker that arrays have two levels.
#[unsafe(no_mangle)]
pub static __objc_sparse2_id: AtomicPtr<c_char> = AtomicPtr::new(c"two-level sparse arrays".as_ptr().cast_mut());

fn new_bucket(element: impl Fn(usize) -> *mut c_void) -> *mut Bucket {
    nbuckets.fetch_add(1, Relaxed);
    Box::into_raw(Box::new(std::array::from_fn(|at| AtomicPtr::new(element(at)))))
}

fn copy_bucket(bucket: &Bucket) -> *mut Bucket {
    new_bucket(|at| bucket[at].load(Relaxed))
}

/// The bucket and the element that an index names.
fn split(index: usize) -> (usize, usize) {
    (index as u32 as usize, index >> 32)
}

impl SparseArray {
    fn new(capacity: usize, default: *mut c_void) -> Box<Self> {
        narrays.fetch_add(1, Relaxed);
        let buckets = AtomicPtr::new(ptr::dangling_mut());
        let array = Self { buckets, empty: new_bucket(|_| default), sharing: [0; 3], capacity: AtomicUsize::new(0) };
        // SAFETY: no other thread has the array.
        unsafe { array.reserve(capacity) };
        Box::new(array)
    }

    fn raw_index(&self) -> *mut [AtomicPtr<Bucket>] {
        // The capacity is published after the index, so this never overstates its length.
        let length = self.capacity() / BUCKET_SIZE;
        ptr::slice_from_raw_parts_mut(self.buckets.load(Acquire), length)
    }

    fn capacity(&self) -> usize {
        self.capacity.load(Acquire)
    }

    fn index(&self) -> &[AtomicPtr<Bucket>] {
        // SAFETY: `capacity` describes the index, which the array owns.
        unsafe { &*self.raw_index() }
    }

    fn own_buckets(&self) -> impl Iterator<Item = (usize, *mut Bucket)> {
        self.index().iter().map(|entry| entry.load(Relaxed)).enumerate().filter(|&(_, bucket)| bucket != self.empty)
    }

    /// # Safety
    /// No other thread is growing the array.
    unsafe fn reserve(&self, capacity: usize) {
        if capacity <= self.capacity() {
            return;
        }
        let old = self.raw_index();
        let length = capacity.div_ceil(BUCKET_SIZE).max(old.len() * 2);
        let entry =
            |at| AtomicPtr::new(self.index().get(at).map_or(self.empty, |entry: &AtomicPtr<_>| entry.load(Relaxed)));
        let index: Index = (0..length).map(entry).collect();
        self.buckets.store(Box::into_raw(index).cast(), Release);
        self.capacity.store(length * BUCKET_SIZE, Release);
        idxsize.fetch_add((length - old.len()) as c_int, Relaxed);
        if !old.is_empty() {
            OUTGROWN.lock().push(Outgrown(old));
        }
    }

    fn put(&self, index: usize, value: *mut c_void) {
        let (bucket, element) = split(index);
        let Some(entry) = self.index().get(bucket).filter(|_| element < BUCKET_SIZE) else {
            fatal!("sarray_at_put: index {index:#x} is outside an array of {} elements", self.capacity())
        };
        if entry.load(Relaxed) == self.empty {
            // SAFETY: the empty bucket lives as long as the array.
            entry.store(copy_bucket(unsafe { &*self.empty }), Release);
        }
        // SAFETY: the array owns this bucket.
        unsafe { (*entry.load(Relaxed))[element].store(value, Release) };
    }
}

/// Makes an array of at least `size` elements, all `initial`.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn sarray_new(size: c_int, initial: *mut c_void) -> Box<SparseArray> {
    SparseArray::new(size.max(1) as usize, initial)
}

/// Makes an independent copy of an array.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn sarray_lazy_copy(array: Option<&SparseArray>) -> Option<Box<SparseArray>> {
    let array = array?;
    // SAFETY: an array's buckets live as long as it does.
    unsafe {
        let copy = SparseArray::new(array.capacity(), (*array.empty)[0].load(Relaxed));
        array
            .own_buckets()
            .take_while(|&(at, _)| at < copy.index().len())
            .for_each(|(at, bucket)| copy.index()[at].store(copy_bucket(&*bucket), Relaxed));
        Some(copy)
    }
}

/// Destroys an array.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn sarray_free(array: Option<Box<SparseArray>>) {
    let Some(array) = array else { return };
    for bucket in array.own_buckets().map(|(_, bucket)| bucket).chain([array.empty]) {
        nbuckets.fetch_sub(1, Relaxed);
        // SAFETY: the array owns the bucket.
        drop(unsafe { Box::from_raw(bucket) });
    }
    narrays.fetch_sub(1, Relaxed);
    idxsize.fetch_sub(array.index().len() as c_int, Relaxed);
    // SAFETY: the array owns its index.
    drop(unsafe { Box::from_raw(array.raw_index()) });
}

/// Grows an array to at least `size` elements.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sarray_realloc(array: Option<&SparseArray>, size: c_int) {
    if let Some(array) = array {
        // SAFETY: the API's contract.
        unsafe { array.reserve(size.max(0) as usize) };
    }
}

/// Sets an element that the array has room for.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn sarray_at_put(array: Option<&SparseArray>, index: usize, value: *mut c_void) {
    if let Some(array) = array {
        array.put(index, value);
    }
}

/// Sets an element, growing the array if need be.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sarray_at_put_safe(array: Option<&SparseArray>, index: usize, value: *mut c_void) {
    if let Some(array) = array {
        // SAFETY: the API's contract.
        unsafe { array.reserve((split(index).0 + 1) * BUCKET_SIZE) };
        array.put(index, value);
    }
}

/// Frees what growing arrays left behind. No other thread may be reading an array.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sarray_remove_garbage() {
    for Outgrown(index) in std::mem::take(&mut *OUTGROWN.lock()) {
        // SAFETY: `reserve` boxed it, and by the API's contract nothing reads it.
        drop(unsafe { Box::from_raw(index) });
    }
}
