//! The exported C functions. They check arguments and call the core; their doc comments become the headers' comments.
//!
//! Their common contract is C's: each pointer is null or what the parameter's type says.

#![allow(non_snake_case, non_upper_case_globals, clippy::missing_safety_doc)]

mod block;
mod class;
mod encoding;
mod exception;
#[cfg(target_os = "linux")]
mod gcc;
#[cfg(target_os = "linux")]
mod gnustep;
mod image;
mod message;
mod object;
mod private;
mod protocol;
mod results;
mod selector;

/// C's `BOOL`. Callers disagree on its sign, and may pass any nonzero value for yes.
pub type Bool = i8;
