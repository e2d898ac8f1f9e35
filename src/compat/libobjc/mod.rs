//! What GCC's runtime exports beyond objc4's API.

mod abort;
mod class;
mod dispatch;
pub mod forward;
mod hash;
mod loader;
mod memory;
mod mutex;
pub mod pair;
mod selector;
mod sparse_array;
mod thread;
mod types;
