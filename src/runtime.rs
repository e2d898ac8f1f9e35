//! The state under the runtime lock, and start-up.
//!
//! A function that needs the lock takes `&mut Runtime`, which only the lock's guard gives. No user code and no call
//! into the dynamic loader runs while it is held.

use std::cell::UnsafeCell;

use crate::sys::lock::{self, Mutex, MutexGuard, Rank};
use crate::{abi, class, dispatch, image, sys};

pub struct Runtime {
    pub classes: class::table::Table,
    pub categories: class::category::Waiting,
    pub protocols: class::protocol::Table,
    pub trusted_methods: class::overrides::Trusted,
    pub descriptions: class::method::Descriptions,
    pub initialize_observers: Vec<class::initialize::Observer>,
    pub cached_methods: dispatch::cache::Sources,
    pub images: image::Registry,
    pub loads: image::load::Queues,
    started: bool,
}

// SAFETY: the pointers inside lead to metadata that belongs to no thread.
unsafe impl Send for Runtime {}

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
        images: image::Registry::new(),
        loads: sys::map(),
        started: false,
    },
);

impl Runtime {
    /// The first call sets the runtime up: when it is preloaded, other libraries call in before its constructor runs.
    pub fn lock() -> MutexGuard<'static, Runtime> {
        let mut runtime = RUNTIME.lock();
        if !runtime.started {
            runtime.start();
        }
        runtime
    }

    /// `None` if it is held, or the runtime is not set up yet.
    pub fn try_lock() -> Option<MutexGuard<'static, Runtime>> {
        RUNTIME.try_lock().filter(|runtime| runtime.started)
    }

    #[cold]
    fn start(&mut self) {
        self.started = true;
        sys::log::abort_on_panic();
        sys::fork::install_handlers();
        sys::barrier::register();
        sys::options::describe();
        crate::trace::start();
        class::overrides::watch_names();
        crate::builtin::register(self);
        abi::register_classes(self);
    }
}

/// In a forked child. Its new threads get the ids of those that are gone, and must not get their unfinished work.
pub fn after_fork() {
    class::initialize::after_fork();
    let runtime = &mut Runtime::lock();
    class::missing::forget_other_threads(runtime);
    runtime.loads.retain(|&thread, _| thread == sys::thread::id());
}

/// Installs the fork handlers even in a program that uses only selectors or blocks, which never take this lock.
#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
#[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
static CONSTRUCTOR: extern "C" fn() = {
    extern "C" fn construct() {
        drop(Runtime::lock());
        abi::watch_images();
    }
    construct
};

/// Data that lives outside [`Runtime`] yet belongs to its lock.
#[derive(Default)]
pub struct Guarded<T>(UnsafeCell<T>);

// SAFETY: every access borrows the one `Runtime`, so the lock orders them and the borrow rules hold.
unsafe impl<T> Sync for Guarded<T> {}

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
