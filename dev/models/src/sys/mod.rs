//! The runtime's `sys`, on loom.

pub mod lock;
pub mod sync;

use std::hash::{BuildHasherDefault, DefaultHasher};

/// Unseeded, since loom needs every execution to go the same way.
pub type Map<K, V> = std::collections::HashMap<K, V, BuildHasherDefault<DefaultHasher>>;

pub const fn map<K, V>() -> Map<K, V> {
    Map::with_hasher(BuildHasherDefault::new())
}
