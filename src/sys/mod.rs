//! What the runtime needs from the system: locks, thread state, memory, options and fatal errors.

#[macro_use]
pub mod log;
#[macro_use]
pub mod thread;

#[cfg(target_arch = "aarch64")]
pub mod aarch64;

pub mod cancellation;
pub mod executable;
pub mod fork;
pub mod futex;
pub mod hook;
pub mod lock;
pub mod memory;
pub mod open_table;
pub mod options;
pub mod own_text;
pub mod results;
pub mod sync;
mod table;
pub mod tsan;
pub mod valgrind;

pub use table::{HashTable, Hasher, Map, Set, hash_table, map, set};

/// C's `BOOL`. Callers disagree on its sign, and may pass any nonzero value for yes.
pub type Bool = i8;

/// Spreads an address over the high bits of a word (Fibonacci hashing).
#[inline]
pub const fn scatter(address: usize) -> usize {
    address.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
