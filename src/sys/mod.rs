//! What the runtime needs from the system: locks, thread state, memory, options and fatal errors.

#[macro_use]
pub mod log;
#[macro_use]
pub mod thread;

#[cfg(target_arch = "aarch64")]
pub mod aarch64;
pub mod barrier;
pub mod cancellation;
pub mod fork;
pub mod futex;
pub mod hook;
pub mod lock;
pub mod memory;
pub mod options;
pub mod results;
pub mod sync;

pub use rustc_hash::FxBuildHasher as Hasher;

pub type Map<K, V> = hashbrown::HashMap<K, V, Hasher>;
pub type Set<T> = hashbrown::HashSet<T, Hasher>;

pub const fn map<K, V>() -> Map<K, V> {
    Map::with_hasher(Hasher)
}

/// C's `BOOL`. Callers disagree on its sign, and may pass any nonzero value for yes.
pub type Bool = i8;
