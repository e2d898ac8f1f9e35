//! Sleeping on a word. The kernel holds the waiters, so a forked child inherits none.
//!
//! Every wait may return early; callers check their condition again. No call changes `errno`, since a program may send
//! a message between a failed call and reading its error.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod kernel;

pub use kernel::{wait, wake_all, wake_one};
