//! The primitives of the code that `dev/models/` checks. The models put loom's in their place.

pub use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicUsize, Ordering, fence};

pub use super::fork::yield_to_fork;
pub use super::futex::{wait, wake_all, wake_one};
pub use super::lock::Mutex;

/// An atomic in a static. Loom's own cannot be in one, so the models have another type for it.
pub type StaticAtomicU32 = AtomicU32;

/// How often a thread looks at a lock again before it sleeps. Most critical sections are shorter than a system call.
pub const SPINS: usize = 100;

/// Calls a macro with `const`. The models call it with nothing, since loom's atomics cannot be built in a constant.
macro_rules! with_constness {
    ($define:ident) => {
        $define!(const);
    };
}
pub(crate) use with_constness;
