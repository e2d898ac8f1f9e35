//! The runtime's `sys`. The locks are the real ones; the atomics and the futex under them are loom's.

/// For the check of lock order. Loom runs all its threads on one of the system's.
macro_rules! per_thread {
    (fn $name:ident() -> $type:ty) => {
        fn $name() -> &'static $type {
            // SAFETY: the type is `StartsAsZero`.
            loom::thread_local!(static VALUE: $type = unsafe { std::mem::zeroed() });
            // SAFETY: the value lasts as long as its thread, which alone uses it.
            VALUE.with(|value| unsafe { &*std::ptr::from_ref(value) })
        }
    };
}

macro_rules! fatal {
    ($($message:tt)*) => { panic!($($message)*) };
}

pub mod futex;
#[allow(unused_imports, reason = "the modelled files use only some of the locks")]
#[path = "../../../../src/sys/lock/mod.rs"]
pub mod lock;
pub mod sync;
#[path = "../../../../src/sys/tsan.rs"]
mod tsan;

mod thread {
    /// # Safety
    /// All zero bits are a value of the type.
    pub unsafe trait StartsAsZero {}
}

use std::hash::{BuildHasherDefault, DefaultHasher};

/// Unseeded, since loom needs every execution to go the same way.
pub type Map<K, V> = std::collections::HashMap<K, V, BuildHasherDefault<DefaultHasher>>;

pub const fn map<K, V>() -> Map<K, V> {
    Map::with_hasher(BuildHasherDefault::new())
}
