//! The table of `malloc`'s blocks, and the number of live instances of each class.

use std::cell::UnsafeCell;
use std::collections::VecDeque;
use std::ffi::{CStr, CString, c_void};
use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

use robjc_protocol::{Counter, Record};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::mappings::Mappings;
use crate::allocation::real;
use crate::{session, thread};

/// Freed blocks wait until this many bytes are behind them, or a stale pointer would often reach a new object.
const QUARANTINE_BYTES: usize = 4 << 20;

/// The most that any allocator of objects puts in front of one.
const LARGEST_HEADER: usize = 64;

#[derive(Clone, Copy)]
pub struct Block {
    pub size: usize,
    /// Later blocks have higher ones.
    pub serial: u64,
    /// A variable reached it when the program began to exit.
    pub is_excused: bool,
    pub object: Option<Object>,
}

#[derive(Clone, Copy)]
pub struct Object {
    /// Zero for a block of code.
    pub class: usize,
    /// Indexes [`Heap::tallies`].
    pub tally: u32,
    /// Indexes [`Heap::stacks`].
    pub stack: u32,
    /// From the start of its block.
    pub offset: u8,
    pub retains: Retains,
}

/// Whose code has retained an object.
#[derive(Clone, Copy, Default)]
pub struct Retains {
    pub count: u8,
    pub by_program: bool,
    pub by_foundation: bool,
}

pub struct Tally {
    pub class: String,
    count: u64,
    bytes: u64,
    /// Where the tool reads the two, once it has been told.
    counter: Option<Counter>,
}

pub struct Heap {
    pub blocks: FxHashMap<usize, Block>,
    pub mappings: Mappings,
    /// By thread id, for every thread but the first.
    pub thread_stacks: FxHashMap<u32, Range<usize>>,
    pub next_serial: u64,
    /// Earlier blocks came with a fork, and are the parent's to answer for.
    pub first_own_serial: u64,
    pub tallies: Vec<Tally>,
    tally_of: FxHashMap<CString, u32>,
    is_published: bool,
    pub stacks: Vec<Rc<[usize]>>,
    stack_of: FxHashMap<Rc<[usize]>, u32>,
    quarantine: VecDeque<(*mut c_void, usize)>,
    quarantined_bytes: usize,
}

/// The lock is pthread's, since one fork handler takes it and another lets it go.
struct Locked {
    lock: UnsafeCell<libc::pthread_mutex_t>,
    heap: UnsafeCell<Heap>,
}

// SAFETY: only `with` reaches the heap, under the lock.
unsafe impl Sync for Locked {}

static HEAP: Locked = Locked {
    lock: UnsafeCell::new(libc::PTHREAD_MUTEX_INITIALIZER),
    heap: UnsafeCell::new(Heap {
        blocks: FxHashMap::with_hasher(FxBuildHasher),
        mappings: Mappings::new(),
        thread_stacks: FxHashMap::with_hasher(FxBuildHasher),
        next_serial: 0,
        first_own_serial: 0,
        tallies: Vec::new(),
        tally_of: FxHashMap::with_hasher(FxBuildHasher),
        is_published: false,
        stacks: Vec::new(),
        stack_of: FxHashMap::with_hasher(FxBuildHasher),
        quarantine: VecDeque::new(),
        quarantined_bytes: 0,
    }),
};

/// `work` must not call the runtime, whose locks come before this one.
#[inline]
pub fn with<R>(work: impl FnOnce(&mut Heap) -> R) -> R {
    let thread = thread::current();
    // SAFETY: this thread holds the lock, and a busy thread does not come here again.
    thread.while_busy(|| unsafe {
        let must_lock = !thread.is_forking.get();
        if must_lock {
            libc::pthread_mutex_lock(HEAP.lock.get());
        }
        let result = work(&mut *HEAP.heap.get());
        if must_lock {
            libc::pthread_mutex_unlock(HEAP.lock.get());
        }
        result
    })
}

pub fn freeze() {
    // SAFETY: the mutex is initialized.
    unsafe { libc::pthread_mutex_lock(HEAP.lock.get()) };
    thread::current().is_forking.set(true);
}

pub fn thaw() {
    thread::current().is_forking.set(false);
    // SAFETY: `freeze` locked it.
    unsafe { libc::pthread_mutex_unlock(HEAP.lock.get()) };
}

/// The one thread of a forked child had another id in the parent.
pub fn after_fork(id_in_parent: u32) {
    with(|heap| {
        let stack = heap.thread_stacks.remove(&id_in_parent);
        heap.thread_stacks = stack.map(|stack| (thread::current().id(), stack)).into_iter().collect();
        (heap.first_own_serial, heap.is_published) = (heap.next_serial, false);
        heap.tallies.iter_mut().for_each(|tally| tally.counter = None);
    });
}

impl Tally {
    fn change(&mut self, sign: i64, size: usize) {
        self.count = self.count.wrapping_add_signed(sign);
        self.bytes = self.bytes.wrapping_add_signed(sign * size as i64);
        if let Some(counter) = self.counter {
            session::board().counter(counter).store(self.count, Relaxed);
            session::board().counter(counter + 1).store(self.bytes, Relaxed);
        }
    }

    fn publish(&mut self) {
        self.counter = session::board().add_counters(2);
        self.change(0, 0);
        self.counter.inspect(|&counter| _ = session::send(&Record::Class(counter, self.class.clone())));
    }
}

impl Heap {
    pub fn add(&mut self, address: usize, size: usize) {
        self.blocks.insert(address, Block { size, serial: self.next_serial, is_excused: false, object: None });
        self.next_serial += 1;
    }

    pub fn remove(&mut self, address: usize) -> Option<Block> {
        let block = self.blocks.remove(&address)?;
        block.object.inspect(|object| self.tallies[object.tally as usize].change(-1, block.size));
        Some(block)
    }

    /// # Safety
    /// As for `free`.
    pub unsafe fn free(&mut self, memory: *mut c_void) {
        let bytes = self.remove(memory.addr()).map(|block| block.size + 32).filter(|&it| it < QUARANTINE_BYTES / 64);
        // SAFETY: the caller's promise.
        let Some(bytes) = bytes else { return unsafe { real::free(memory) } };
        self.quarantine.push_back((memory, bytes));
        self.quarantined_bytes += bytes;
        while self.quarantined_bytes > QUARANTINE_BYTES
            && let Some((oldest, bytes)) = self.quarantine.pop_front()
        {
            self.quarantined_bytes -= bytes;
            // SAFETY: the program freed it.
            unsafe { real::free(oldest) };
        }
    }

    /// The address of the block that `object` is or would be the object of.
    fn home_of(&self, object: usize) -> Option<usize> {
        let (offset, block) = (0..=LARGEST_HEADER)
            .step_by(size_of::<usize>())
            .find_map(|offset| Some((offset, self.blocks.get(&object.wrapping_sub(offset))?)))?;
        block.object.map_or(offset < block.size, |it| usize::from(it.offset) == offset).then_some(object - offset)
    }

    fn block_of(&mut self, object: usize) -> Option<&mut Block> {
        self.blocks.get_mut(&self.home_of(object)?)
    }

    pub fn retains(&mut self, object: usize) -> Option<&mut Retains> {
        Some(&mut self.block_of(object)?.object.as_mut()?.retains)
    }

    /// An object that only changes its class keeps its stack. One that is not from `malloc` is left out.
    pub fn note_object(&mut self, address: usize, class: usize, name: &CStr, stack: &[usize]) {
        if !std::mem::replace(&mut self.is_published, true) {
            self.tallies.iter_mut().for_each(Tally::publish);
        }
        let tally = self.tally_of.get(name).copied().unwrap_or_else(|| {
            let mut tally = Tally { class: name.to_string_lossy().into(), count: 0, bytes: 0, counter: None };
            tally.publish();
            self.tallies.push(tally);
            *self.tally_of.entry(name.into()).or_insert(self.tallies.len() as u32 - 1)
        });
        let Some(home) = self.home_of(address) else { return };
        let block @ Block { size, object, .. } = self.blocks[&home];
        let object = match object {
            Some(object) => {
                self.tallies[object.tally as usize].change(-1, size);
                Object { class, tally, ..object }
            }
            None => Object {
                class,
                tally,
                stack: self.stack(stack),
                offset: (address - home) as u8,
                retains: <_>::default(),
            },
        };
        self.tallies[tally as usize].change(1, size);
        self.blocks.insert(home, Block { object: Some(object), ..block });
    }

    pub fn note_death(&mut self, object: usize) {
        if let Some((size, object)) = self.block_of(object).and_then(|block| Some((block.size, block.object.take()?))) {
            self.tallies[object.tally as usize].change(-1, size);
        }
    }

    fn stack(&mut self, positions: &[usize]) -> u32 {
        self.stack_of.get(positions).copied().unwrap_or_else(|| {
            let stack: Rc<[usize]> = positions.into();
            self.stacks.push(stack.clone());
            *self.stack_of.entry(stack).or_insert(self.stacks.len() as u32 - 1)
        })
    }
}
