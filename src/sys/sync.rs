//! The primitives of the code that `models/` checks. The models put loom's in their place.

pub use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicUsize, Ordering};

pub use super::futex::{wait, wake_all};
pub use super::lock::Mutex;
