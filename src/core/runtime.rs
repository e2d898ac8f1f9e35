//! The state under the runtime lock (objc4's `runtimeLock`). Higher layers keep theirs in [`Guarded`] statics.
//!
//! A function that needs the lock takes `&mut Runtime`, which only the lock's guard gives. No user code and no call
//! into the dynamic loader runs while it is held.

use std::cell::UnsafeCell;

use crate::core::class;
use crate::core::dispatch;
use crate::sys;
use crate::sys::lock::{self, Mutex, MutexGuard, Rank};

pub struct Runtime {
    pub classes: class::table::Table,
    pub categories: class::category::Waiting,
    pub protocols: class::protocol::Table,
    pub trusted_methods: class::overrides::Trusted,
    pub descriptions: class::method::Descriptions,
    pub initialize_observers: Vec<class::initialize::Observer>,
    pub cached_methods: dispatch::cache::Sources,
    /// How often a cache has been filled, emptied or freed.
    pub cache_edits: u64,
    pub settled_misses: dispatch::cache::misses::Settled,

    started: bool,
}

// SAFETY: the pointers inside lead to metadata that belongs to no thread.
unsafe impl Send for Runtime {}

#[doc(alias("runtimeLock"))]
static RUNTIME: Mutex<Runtime> = lock::mutex(
    Rank::Runtime,
    Runtime {
        classes: class::table::Table::new(),
        categories: sys::map(),
        protocols: class::protocol::Table::new(),
        trusted_methods: sys::map(),
        descriptions: sys::map(),
        initialize_observers: Vec::new(),
        cached_methods: sys::map(),
        cache_edits: 0,
        settled_misses: sys::map(),

        started: false,
    },
);

impl Runtime {
    /// The first call sets the runtime up: when it is preloaded, other libraries call in before its constructor runs.
    pub fn lock() -> MutexGuard<'static, Runtime> {
        let mut runtime = RUNTIME.lock();
        if !runtime.started {
            runtime.started = true;
            crate::upward::start(&mut runtime);
        }
        runtime
    }

    /// `None` if it is held, or the runtime is not set up yet.
    pub fn try_lock() -> Option<MutexGuard<'static, Runtime>> {
        RUNTIME.try_lock().filter(|runtime| runtime.started)
    }
}

/// Data that lives outside [`Runtime`] yet belongs to its lock.
#[derive(Default)]
pub struct Guarded<T>(UnsafeCell<T>);

// SAFETY: every access borrows the one `Runtime`, so the lock orders them and the borrow rules hold.
unsafe impl<T: Send> Sync for Guarded<T> {}

impl<T> Guarded<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    pub fn get<'a>(&'a self, _: &'a Runtime) -> &'a T {
        // SAFETY: see `Sync`.
        unsafe { &*self.0.get() }
    }

    pub fn get_mut<'a>(&'a self, _: &'a mut Runtime) -> &'a mut T {
        // SAFETY: see `Sync`.
        unsafe { &mut *self.0.get() }
    }
}
