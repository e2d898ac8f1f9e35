//! The exported C functions. They check arguments and call the core; their doc comments become the headers' comments.
//!
//! Their common contract is C's: each pointer is null or what the parameter's type says.

mod block;
mod class;
mod encoding;
mod exception;
mod image;
mod message;
mod object;
mod private;
mod protocol;

mod selector;
