//! What is built on the core and the loader, for every ABI. Each folder imports only those before it.

#![allow(clashing_extern_declarations, reason = "each caller of `_Unwind_Backtrace` passes a state of its own type")]

#[macro_use]
pub mod builtin;

pub mod block;
pub mod exception;
pub mod inspection;
pub mod trace;
