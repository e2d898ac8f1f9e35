//! Atomics, a mutex and a futex.

pub use loom::sync::atomic::{AtomicPtr, AtomicU32, AtomicUsize, Ordering};
use loom::sync::{Condvar, MutexGuard};

pub struct Mutex<T>(pub loom::sync::Mutex<T>);

impl<T> Mutex<T> {
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap()
    }
}

loom::lazy_static! {
    static ref KERNEL: (loom::sync::Mutex<()>, Condvar) = Default::default();
}

pub fn wait(word: &AtomicU32, expected: u32) {
    let guard = KERNEL.0.lock().unwrap();
    if word.load(Ordering::Relaxed) == expected {
        drop(KERNEL.1.wait(guard));
    }
}

pub fn wake_all(_: &AtomicU32) {
    let _guard = KERNEL.0.lock().unwrap();
    KERNEL.1.notify_all();
}

/// Calls a macro without `const`, since loom's atomics cannot be built in a constant.
macro_rules! with_constness {
    ($define:ident) => {
        $define!();
    };
}
pub(crate) use with_constness;
