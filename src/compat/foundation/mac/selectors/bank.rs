//! Thunks that go to one function. Their code is part of the library, so they need no executable memory.
//!
//! Each has a slot in a hash table, which is filled once and read with no lock.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::arch;
use crate::core::dispatch::{Imp, Sel};
use crate::core::runtime::Runtime;

pub const COUNT: usize = 2048;
/// Half a slot's size, which the thunks rely on.
pub const THUNK_SIZE: usize = 16;
const MAX_PROBES: usize = 32;

#[repr(C, align(32))]
pub struct Slot {
    record: AtomicUsize,
    replacement: AtomicUsize,
    imp: AtomicUsize,
}

pub static SLOTS: [Slot; COUNT] =
    [const { Slot { record: AtomicUsize::new(0), replacement: AtomicUsize::new(0), imp: AtomicUsize::new(0) } }; COUNT];

/// The same thunk for the same pair. `None` if there is no room for it.
pub fn thunk(selector: Sel, imp: Imp) -> Option<Imp> {
    let record = selector.as_ptr().addr();
    let first = (record ^ imp.address()).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (usize::BITS - COUNT.ilog2());
    let index = (first..first + MAX_PROBES).map(|index| index % COUNT).find(|&index| {
        let slot = &SLOTS[index];
        if slot.record.load(Acquire) == 0 {
            let replacement = selector.name().selector();
            let _writing = Runtime::lock();
            if slot.record.load(Relaxed) == 0 {
                slot.replacement.store(replacement.as_ptr().expose_provenance(), Relaxed);
                slot.imp.store(imp.address(), Relaxed);
                slot.record.store(record, Release);
            }
        }
        slot.record.load(Acquire) == record && slot.imp.load(Relaxed) == imp.address()
    })?;
    // SAFETY: the bank has a thunk for each slot.
    unsafe { Imp::from_address(arch::bank as *const () as usize + index * THUNK_SIZE) }
}
