//! Memory for instances: `malloc`'s, through a small per-thread cache of freed blocks.
//!
//! Every block is an ordinary one from `malloc`, filed by the size that `malloc` reports. So a program may `free` an
//! instance, or dispose of an object in memory of its own. The cache is off under a memory checker, and
//! with any allocator but the system's.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{self, NonNull};

use crate::sys::options::{self, Opt};
use crate::sys::thread;

/// What `malloc` guarantees.
pub const ALIGNMENT: usize = 16;
/// List `n` holds blocks of at least `16 * n + 8` bytes, which are the sizes of glibc's. List 0 is unused.
const LISTS: usize = 12;
const BLOCKS_PER_LIST: u8 = 16;

/// The link avoids the first word, where a freed object's isa is left null.
#[repr(C)]
struct Block {
    isa: usize,
    next: *mut Block,
}

pub(in crate::core::object) struct Cache {
    heads: [Cell<*mut Block>; LISTS],
    /// How many more blocks each list takes: none before the cache opens, or after it closes.
    room: [Cell<u8>; LISTS],
    state: Cell<State>,
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum State {
    #[expect(dead_code, reason = "a thread's state starts as zeroes")]
    Undecided = 0,
    Open,
    Closed,
}

// SAFETY: zero is an empty cache, and its cells keep it from being `Sync`.
unsafe impl thread::StartsAsZero for Cache {}

per_thread! {
    fn cache() -> Cache
}

/// Zeroed memory, or `None` if there is none to be had.
#[inline]
pub fn allocate(size: usize, alignment: usize) -> Option<NonNull<c_void>> {
    let (cache, list) = (cache(), (size.saturating_add(7) / 16).max(1));
    let Some(block) = cache.heads.get(list).map(Cell::get).filter(|block| !block.is_null() && alignment <= ALIGNMENT)
    else {
        return allocate_new(size, alignment);
    };
    // SAFETY: the block is the cache's own, and as large as its list says.
    unsafe {
        cache.heads[list].set((*block).next);
        // The commonest sizes are cleared without a call.
        match list {
            1 => block.cast::<[usize; 3]>().write([0; 3]),
            2 => block.cast::<[usize; 5]>().write([0; 5]),
            _ => block.cast::<u8>().write_bytes(0, 16 * list + 8),
        }
    }
    cache.room[list].set(cache.room[list].get() + 1);
    NonNull::new(block.cast())
}

#[inline(never)]
fn allocate_new(size: usize, alignment: usize) -> Option<NonNull<c_void>> {
    // SAFETY: the functions take any size, and the block is cleared only once it is known to exist.
    unsafe {
        if alignment <= ALIGNMENT {
            return NonNull::new(libc::calloc(1, size));
        }
        let mut block = ptr::null_mut();
        libc::posix_memalign(&mut block, alignment, size);
        NonNull::new(block).inspect(|block| block.cast::<u8>().write_bytes(0, size))
    }
}

/// # Safety
/// `block` is from `malloc`, and is not used again.
#[inline]
pub unsafe fn free(block: *mut c_void) {
    #[cfg(target_os = "macos")]
    use libc::malloc_size as usable_size;
    #[cfg(target_os = "linux")]
    use libc::malloc_usable_size as usable_size;

    let cache = cache();
    if cache.state.get() != State::Open && !open() {
        // SAFETY: the caller's promise.
        return unsafe { libc::free(block) };
    }
    // SAFETY: the caller's promise; and a list with room is for blocks that can hold a `Block`.
    unsafe {
        let list = usable_size(block).wrapping_sub(8) / 16;
        let Some(room) = cache.room.get(list).filter(|room| room.get() != 0) else { return libc::free(block) };
        room.set(room.get() - 1);
        block.cast::<Block>().write(Block { isa: 0, next: cache.heads[list].replace(block.cast()) });
    }
}

/// False if this thread is to do without.
#[cold]
fn open() -> bool {
    let cache = cache();
    if cache.state.replace(State::Closed) == State::Closed
        || Opt::DisableInstanceCache.is_on()
        || is_under_memcheck()
        || has_other_allocator()
    {
        return false;
    }
    cache.state.set(State::Open);
    cache.room[1..].iter().for_each(|room| room.set(BLOCKS_PER_LIST));
    thread::clean_up_at_exit();
    true
}

pub(in crate::core::object) fn close() {
    let cache = cache();
    cache.state.set(State::Closed);
    for (head, room) in cache.heads.iter().zip(&cache.room) {
        room.set(0);
        while let Some(block) = NonNull::new(head.get()) {
            // SAFETY: the block is the cache's own.
            unsafe {
                head.set(block.as_ref().next);
                libc::free(block.as_ptr().cast());
            }
        }
    }
}

/// Each Valgrind tool that watches the heap preloads a library named after it; the others preload only the core's.
fn is_under_memcheck() -> bool {
    let preloaded = options::variable(c"LD_PRELOAD").map(|value| value.to_string_lossy());
    preloaded.is_some_and(|libraries| libraries.matches("/vgpreload_").count() > 1)
}

// The loader fills these in. `dlsym` would wait for its lock, and a compiler takes two functions to differ.
#[cfg(target_os = "linux")]
std::arch::global_asm!(
    ".pushsection .data.rel.ro.robjc_callocs,\"aw\"",
    ".weak __libc_calloc",
    ".balign 8",
    ".globl robjc_callocs",
    ".hidden robjc_callocs",
    "robjc_callocs: .quad calloc, __libc_calloc",
    ".popsection",
);

/// A sanitizer's wants to see each `free`, and another may lack `malloc_usable_size`, so that glibc's misreads its blocks.
#[cfg(target_os = "linux")]
fn has_other_allocator() -> bool {
    unsafe extern "C" {
        safe static robjc_callocs: [usize; 2];
    }
    robjc_callocs[0] != robjc_callocs[1]
}

#[cfg(target_os = "macos")]
fn has_other_allocator() -> bool {
    options::variable(c"DYLD_INSERT_LIBRARIES").is_some() || options::variable(c"MallocStackLogging").is_some()
}
