//! Loom's atomics, in place of the standard ones.

use std::cell::RefCell;
use std::ops::Deref;

pub use loom::sync::atomic::{AtomicPtr, AtomicU32, Ordering, fence};

pub use super::futex::{wait, wake_all, wake_one};
pub use super::lock::Mutex;

/// No model forks.
pub fn yield_to_fork() {}

/// A second look would reach no other state than the first, and multiply the schedules.
pub const SPINS: usize = 1;

/// Loom does not order a store after another thread's compare-and-exchange that read the value before it, as the memory
/// model does. It so reports the store as lost. It does order an exchange.
#[derive(Debug, Default)]
pub struct AtomicUsize(loom::sync::atomic::AtomicUsize);

impl AtomicUsize {
    pub fn new(value: usize) -> Self {
        Self(value.into())
    }

    pub fn store(&self, value: usize, order: Ordering) {
        self.0.swap(value, order);
    }
}

impl Deref for AtomicUsize {
    type Target = loom::sync::atomic::AtomicUsize;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// The most locks that one execution of a model takes.
const MOST_STATICS: usize = 12;

loom::lazy_static! {
    static ref ATOMICS: [AtomicU32; MOST_STATICS] = Default::default();
}

thread_local! {
    /// The address of the static that has each of [`ATOMICS`].
    static OWNERS: RefCell<Vec<usize>> = RefCell::default();
}

/// Loom's atomics belong to one execution, so a static one borrows another in each.
pub struct StaticAtomicU32(u32);

impl StaticAtomicU32 {
    pub const fn new(value: u32) -> Self {
        assert!(value == 0);
        Self(value)
    }

    /// Call it before any thread starts, since loom counts the making of the atomics as synchronization.
    pub fn start_execution() {
        OWNERS.take();
        _ = ATOMICS.len();
    }
}

impl Deref for StaticAtomicU32 {
    type Target = AtomicU32;

    fn deref(&self) -> &AtomicU32 {
        let address = std::ptr::from_ref(self).addr();
        let index = OWNERS.with_borrow_mut(|owners| {
            owners.iter().position(|&owner| owner == address).unwrap_or_else(|| {
                owners.push(address);
                owners.len() - 1
            })
        });
        &ATOMICS[index]
    }
}

/// Calls a macro without `const`, since loom's atomics cannot be built in a constant.
macro_rules! with_constness {
    ($define:ident) => {
        $define!();
    };
}
pub(crate) use with_constness;
