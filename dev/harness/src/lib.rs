//! Builds and runs the C and Objective-C tests against an installation.
//!
//! Every source file directly inside a topic folder is a test. `docs/contributing.md` describes the directives.
//! Tests in other crates use [`Stage`] to build programs of their own.

mod abi;
mod case;
mod directive;
mod macho;
mod outcome;
mod program;
mod run;
mod sample;
mod sanitizer;
mod settings;
mod spec;
mod stage;
mod step;
mod stock;
mod suite;

pub use abi::Abi;
pub use stage::Stage;
pub use step::output_of;
pub use suite::run_suite;
