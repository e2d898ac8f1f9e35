//! Method implementations made from blocks.
//!
//! A trampoline is 16 bytes of code that load a block from the word [`SPAN`] bytes further on, and jump to it. So all
//! trampolines of a kind are the same, a span of them is mapped from a template in the library's text, and handing one
//! out only writes data. No memory is ever writable and executable at once. Spans are never unmapped.

#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
mod arch;
mod span;

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::mem::offset_of;
use std::ptr::{NonNull, null};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Release;

use super::count::Flags;
use super::{Block, IS_GLOBAL, Literal};
use crate::core::dispatch::Imp;
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{self, Map};

/// Whole pages, and enough trampolines that mappings stay few.
const SPAN: usize = (16_usize << 10).next_multiple_of(arch::PAGE);
const INVOKE: usize = offset_of!(Literal, invoke);

type Code = [u8; 16];
type Span = [u8; SPAN];

struct Pool {
    /// Where each span of code starts, and its index in `arch::TEMPLATES`.
    spans: BTreeMap<usize, usize>,
    /// The block of each trampoline in use, here too because leak checkers do not look in the spans.
    blocks: Map<usize, usize>,
    kinds: [Supply; arch::TEMPLATES.len()],
}

struct Supply {
    removed: Vec<usize>,
    /// The rest of the newest span.
    fresh: std::ops::Range<usize>,
}

static POOL: Mutex<Pool> = lock::mutex(
    Rank::Leaf,
    Pool {
        spans: BTreeMap::new(),
        blocks: sys::map(),
        kinds: [const { Supply { removed: Vec::new(), fresh: 0..0 } }; arch::TEMPLATES.len()],
    },
);

struct Shared(Literal);

// SAFETY: it is never written.
unsafe impl Sync for Shared {}

/// What a trampoline calls between its removal and its reuse.
static REMOVED: Shared = {
    extern "C" fn invoke() -> ! {
        fatal!("called a method implementation after imp_removeBlock")
    }
    let (flags, invoke) = (Flags::new(IS_GLOBAL), invoke as *const c_void);
    Shared(Literal { isa: null(), flags, reserved: 0, invoke, descriptor: null() })
};

fn removed() -> *mut Literal {
    (&raw const REMOVED.0).cast_mut()
}

impl Pool {
    /// The word that the trampoline at `address` loads, and its kind; `None` if there is no trampoline.
    fn slot(&self, address: usize) -> Option<(&'static AtomicPtr<Literal>, usize)> {
        let (&start, &kind) = self.spans.range(..=address).next_back()?;
        let is_trampoline = address - start < SPAN && address.is_multiple_of(size_of::<Code>());
        // SAFETY: a span of data follows each span of code for ever.
        is_trampoline.then(|| (unsafe { AtomicPtr::from_ptr((address + SPAN) as *mut _) }, kind))
    }

    fn block(&self, address: usize) -> Option<Block> {
        NonNull::new(std::ptr::with_exposed_provenance_mut(*self.blocks.get(&address)?)).map(Block)
    }
}

/// A new trampoline, which holds a copy of `block`.
pub fn create(block: Block) -> Imp {
    let block = block.copy();
    let kind = usize::from(block.returns_in_memory()).min(arch::TEMPLATES.len() - 1);
    let mut pool = POOL.lock();
    let address = pool.kinds[kind].removed.pop().unwrap_or_else(|| {
        if pool.kinds[kind].fresh.is_empty() {
            let start = span::map(arch::TEMPLATES[kind]);
            pool.spans.insert(start, kind);
            pool.kinds[kind].fresh = start..start + SPAN;
        }
        pool.kinds[kind].fresh.start += size_of::<Code>();
        pool.kinds[kind].fresh.start - size_of::<Code>()
    });
    if let Some((slot, _)) = pool.slot(address) {
        slot.store(block.0.as_ptr(), Release);
    }
    pool.blocks.insert(address, block.0.as_ptr().expose_provenance());
    // SAFETY: a trampoline is there.
    unsafe { Imp::new(address as *const ()) }
}

pub fn block_of(address: usize) -> Option<Block> {
    POOL.lock().block(address)
}

/// Frees the trampoline at `address`, if that is one in use, and gives the caller its reference to the block.
pub fn remove(address: usize) -> Option<Block> {
    let mut pool = POOL.lock();
    let (block, (slot, kind)) = (pool.block(address)?, pool.slot(address)?);
    slot.store(removed(), Release);
    pool.blocks.remove(&address);
    pool.kinds[kind].removed.push(address);
    Some(block)
}
