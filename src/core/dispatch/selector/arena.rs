//! The memory of names. It is never freed, and whether an address lies in it can be asked with no lock.

use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicUsize};

use crate::sys::memory;
use std::cell::UnsafeCell;

/// Large enough for nearly every program, and free until it is touched. Each later chunk is twice as large.
const FIRST_CHUNK: usize = 1 << 20;
const ALIGNMENT: usize = align_of::<usize>();

struct Chunk {
    start: AtomicPtr<u8>,
    /// Zero until the chunk exists.
    length: AtomicUsize,
}

static CHUNKS: [Chunk; 32] =
    [const { Chunk { start: AtomicPtr::new(ptr::null_mut()), length: AtomicUsize::new(0) } }; _];

/// The first chunk is a static, so that asking about it takes no load.
#[repr(align(8))]
struct First(UnsafeCell<[u8; FIRST_CHUNK]>);

// SAFETY: each part is written once, by the thread that allocated it, before others can learn of it.
unsafe impl Sync for First {}

static FIRST: First = First(UnsafeCell::new([0; _]));

#[inline(always)]
fn is_in_first(address: usize) -> bool {
    address.wrapping_sub(FIRST.0.get().addr()) < FIRST_CHUNK
}

/// False means that [`contains`] is false. It makes no call.
#[inline(always)]
pub fn may_contain(address: usize) -> bool {
    is_in_first(address) || CHUNKS[0].length.load(Relaxed) != 0
}

#[inline(always)]
pub fn contains(address: usize) -> bool {
    is_in_first(address) || later_chunks_contain(address)
}

#[inline(never)]
fn later_chunks_contain(address: usize) -> bool {
    let chunks = CHUNKS.iter().map(|chunk| (chunk.length.load(Acquire), chunk.start.load(Relaxed).addr()));
    chunks.take_while(|&(length, _)| length != 0).any(|(length, start)| address.wrapping_sub(start) < length)
}

/// The right to allocate, of which there is one.
pub struct Arena {
    chunk_count: usize,
    next: *mut u8,
    room: usize,
}

impl Arena {
    pub const fn new() -> Self {
        Arena { chunk_count: 0, next: FIRST.0.get().cast(), room: FIRST_CHUNK }
    }

    /// Zeroed memory, aligned for a word.
    pub fn allocate(&mut self, size: usize) -> NonNull<u8> {
        let size = size.next_multiple_of(ALIGNMENT);
        if self.room < size {
            self.room = size.max(FIRST_CHUNK << (self.chunk_count + 1));
            self.next = memory::zeroed(self.room).as_ptr();
            CHUNKS[self.chunk_count].start.store(self.next, Relaxed);
            CHUNKS[self.chunk_count].length.store(self.room, Release);
            self.chunk_count += 1;
            super::typed::drop_notes();
        }
        let block = NonNull::new(self.next).expect("chunks are not null");
        (self.next, self.room) = (self.next.wrapping_add(size), self.room - size);
        block
    }
}
