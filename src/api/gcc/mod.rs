//! What GCC's runtime exports beyond Apple's API.

mod abort;
mod class;
mod dispatch;
mod hash;
mod loader;
mod memory;
mod mutex;
mod selector;
mod sparse_array;
mod thread;
mod types;
