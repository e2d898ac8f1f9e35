//! robjc, an Objective-C runtime for Apple's, GCC's and GNUstep's compiler ABIs.
//!
//! The modules below are its layers, lowest first. Imports go downward only, except through `upward`.
//! docs/architecture.md follows a class and a message through them.

#![cfg_attr(target_os = "macos", allow(dead_code, unused_imports, reason = "only the GNU ABIs use some of the core"))]
// Exports have C's names, and one contract: each pointer is null or what its parameter's type says.
#![allow(non_snake_case, non_upper_case_globals)]

#[macro_use]
mod sys;

mod encoding;

#[macro_use]
mod core;

mod loader;

#[macro_use]
mod services;

mod abi;

mod compat;

mod api;
mod start;

mod upward;
