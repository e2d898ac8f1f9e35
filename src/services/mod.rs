//! What is built on the core and the loader, for every ABI. Each folder imports only those before it.

#[macro_use]
pub mod builtin;

pub mod block;
pub mod exception;
pub mod trace;
