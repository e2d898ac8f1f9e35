//! `malloc`, `mmap` and their relatives. For leaks they keep the heap's table, and for zombies `free` asks the runtime first.

use std::alloc::{GlobalAlloc, Layout};
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use robjc_protocol::Task;

use crate::leaks::heap;
use crate::{session, thread};

pub mod real {
    use super::*;

    next! {
        fn malloc(size: usize) -> *mut c_void, or null_mut();
        fn calloc(count: usize, size: usize) -> *mut c_void, or null_mut();
        fn realloc(memory: *mut c_void, size: usize) -> *mut c_void, or null_mut();
        fn free(memory: *mut c_void) -> (), or ();
        fn posix_memalign(result: *mut *mut c_void, alignment: usize, size: usize) -> c_int, or libc::ENOMEM;
        fn aligned_alloc(alignment: usize, size: usize) -> *mut c_void, or null_mut();
        fn memalign(alignment: usize, size: usize) -> *mut c_void, or null_mut();
        fn valloc(size: usize) -> *mut c_void, or null_mut();
        fn mmap(at: *mut c_void, size: usize, access: c_int, flags: c_int, file: c_int, offset: i64) -> *mut c_void,
            or libc::MAP_FAILED;
        fn mremap(old: *mut c_void, old_size: usize, size: usize, flags: c_int, at: *mut c_void) -> *mut c_void,
            or libc::MAP_FAILED;
        fn munmap(at: *mut c_void, size: usize) -> c_int, or -1;
    }
}

/// glibc's header of the next chunk overlaps a block's last word, and its lists point there. That must be no part of the block.
const PADDING: usize = size_of::<usize>();

#[inline]
fn is_tracking() -> bool {
    session::seeks_leaks() && !thread::current().is_busy.get()
}

/// Calls `allocate` with the size to ask for. A tracked block is zeroed, or what it held before would seem to be references.
#[inline]
fn allocate(size: usize, is_zeroed: bool, allocate: impl FnOnce(usize) -> *mut c_void) -> *mut c_void {
    if !is_tracking() {
        return allocate(size);
    }
    let memory = thread::current().while_busy(|| allocate(size.saturating_add(PADDING)));
    if !memory.is_null() {
        if !is_zeroed {
            // SAFETY: the block is new, and that large.
            unsafe { memory.write_bytes(0, size) };
        }
        heap::with(|heap| heap.add(memory.expose_provenance(), size));
    }
    memory
}

#[unsafe(no_mangle)]
unsafe extern "C" fn malloc(size: usize) -> *mut c_void {
    // SAFETY: both take any size. `calloc` leaves untouched pages untouched.
    unsafe { if is_tracking() { allocate(size, true, |size| real::calloc(1, size)) } else { real::malloc(size) } }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn calloc(count: usize, size: usize) -> *mut c_void {
    // SAFETY: it takes any size.
    allocate(count.saturating_mul(size), true, |size| unsafe { real::calloc(1, size) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aligned_alloc(alignment: usize, size: usize) -> *mut c_void {
    let rounded = |padded: usize| if padded == size { None } else { padded.checked_next_multiple_of(alignment) };
    // SAFETY: it takes any numbers.
    allocate(size, false, |padded| unsafe { real::aligned_alloc(alignment, rounded(padded).unwrap_or(padded)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memalign(alignment: usize, size: usize) -> *mut c_void {
    // SAFETY: it takes any numbers.
    allocate(size, false, |size| unsafe { real::memalign(alignment, size) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn valloc(size: usize) -> *mut c_void {
    // SAFETY: it takes any size.
    allocate(size, false, |size| unsafe { real::valloc(size) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn posix_memalign(result: *mut *mut c_void, alignment: usize, size: usize) -> c_int {
    let mut error = 0;
    // SAFETY: the caller passes a place for the result.
    allocate(size, false, |size| unsafe {
        error = real::posix_memalign(result, alignment, size);
        if error == 0 { *result } else { null_mut() }
    });
    error
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(old: *mut c_void, size: usize) -> *mut c_void {
    // SAFETY: the caller's promise, and the new block has `size` bytes.
    unsafe {
        if !is_tracking() {
            return real::realloc(old, size);
        } else if old.is_null() {
            return malloc(size);
        }
        // Under the lock, so that a scan finds the contents in one place or the other.
        heap::with(|heap| {
            let kept = libc::malloc_usable_size(old).min(size);
            let new = real::realloc(old, if size == 0 { 0 } else { size.saturating_add(PADDING) });
            if !new.is_null() || size == 0 {
                heap.remove(old.addr());
            }
            if !new.is_null() {
                new.byte_add(kept).write_bytes(0, size - kept);
                heap.add(new.expose_provenance(), size);
            }
            new
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(memory: *mut c_void) {
    match session::get().map(|session| &session.task) {
        _ if memory.is_null() => {}
        // SAFETY: the caller's promise.
        Some(Task::Leaks) if is_tracking() => heap::with(|heap| unsafe { heap.free(memory) }),
        // SAFETY: the caller's promise.
        Some(Task::Zombies) if session::runtime_if_any().is_some_and(|runtime| unsafe { (runtime.keeps)(memory) }) => {}
        // SAFETY: the caller's promise.
        _ => unsafe { real::free(memory) },
    }
}

/// Memory that a program maps for itself may hold references. The C library's own mappings do not come this way.
#[unsafe(no_mangle)]
unsafe extern "C" fn mmap(
    at: *mut c_void,
    size: usize,
    access: c_int,
    flags: c_int,
    file: c_int,
    offset: i64,
) -> *mut c_void {
    // SAFETY: the caller's promise.
    let memory = unsafe { real::mmap(at, size, access, flags, file, offset) };
    if memory != libc::MAP_FAILED && is_tracking() {
        heap::with(|heap| heap.mappings.set(memory.expose_provenance(), size, flags & libc::MAP_ANONYMOUS != 0));
    }
    memory
}

#[unsafe(no_mangle)]
unsafe extern "C" fn mmap64(
    at: *mut c_void,
    size: usize,
    access: c_int,
    flags: c_int,
    file: c_int,
    offset: i64,
) -> *mut c_void {
    // SAFETY: the caller's promise.
    unsafe { mmap(at, size, access, flags, file, offset) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn mremap(
    old: *mut c_void,
    old_size: usize,
    size: usize,
    flags: c_int,
    at: *mut c_void,
) -> *mut c_void {
    // SAFETY: the caller's promise. The last argument is read only if the flags say that there is one.
    let remap = || unsafe { real::mremap(old, old_size, size, flags, at) };
    if !is_tracking() {
        return remap();
    }
    heap::with(|heap| {
        let (was_scanned, memory) = (heap.mappings.contains(old.addr()), remap());
        if memory != libc::MAP_FAILED {
            heap.mappings.set(old.addr(), old_size, false);
            heap.mappings.set(memory.expose_provenance(), size, was_scanned);
        }
        memory
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn munmap(at: *mut c_void, size: usize) -> c_int {
    if is_tracking() {
        heap::with(|heap| heap.mappings.set(at.addr(), size, false));
    }
    // SAFETY: the caller's promise.
    unsafe { real::munmap(at, size) }
}

/// False if the program or an earlier library has an allocator that the probe's does not replace.
pub fn is_in_use() -> bool {
    // SAFETY: the name is terminated, and zeroes are a valid answer.
    let base = |address: *const c_void| unsafe {
        let mut answer: libc::Dl_info = std::mem::zeroed();
        libc::dladdr(address, &mut answer);
        answer.dli_fbase
    };
    // SAFETY: as above.
    base(unsafe { libc::dlsym(libc::RTLD_DEFAULT, c"calloc".as_ptr()) }) == base(is_in_use as *const c_void)
}

struct Untracked;

#[global_allocator]
static ALLOCATOR: Untracked = Untracked;

// SAFETY: it is the C library's allocator, and `malloc` aligns to 16.
unsafe impl GlobalAlloc for Untracked {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: both take any layout's numbers.
        thread::current().while_busy(|| unsafe {
            if layout.align() <= 16 {
                real::malloc(layout.size())
            } else {
                real::memalign(layout.align(), layout.size())
            }
            .cast()
        })
    }

    unsafe fn dealloc(&self, memory: *mut u8, _: Layout) {
        // SAFETY: the caller's promise.
        thread::current().while_busy(|| unsafe { real::free(memory.cast()) });
    }
}
