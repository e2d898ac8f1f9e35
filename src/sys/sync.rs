//! The primitives of the code that `dev/models/` checks. The models put loom's in their place.

pub use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicUsize, Ordering};

pub use super::futex::{wait, wake_all, wake_one};
pub use super::lock::Mutex;

/// Calls a macro with `const`. The models call it with nothing, since loom's atomics cannot be built in a constant.
macro_rules! with_constness {
    ($define:ident) => {
        $define!(const);
    };
}
pub(crate) use with_constness;
