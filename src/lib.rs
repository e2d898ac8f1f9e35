//! robjc, an Objective-C runtime for Apple's, GCC's and GNUstep's compiler ABIs.
//!
//! `api` exports the C functions, `abi` reads what compilers emit, and the rest is one core that knows neither.
//! docs/architecture.md follows a class and a message through it.

#![cfg_attr(target_os = "macos", allow(dead_code, unused_imports, reason = "only the GNU ABIs use some of the core"))]

#[macro_use]
mod sys;
#[macro_use]
mod dispatch;
#[macro_use]
mod abi;

mod api;
mod builtin;
mod class;
mod encoding;
mod exception;
mod image;
mod object;
mod runtime;
mod trace;
