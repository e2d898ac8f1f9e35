//! Compatibility with outside libraries: one folder each, which imports no other. The files here serve several.

pub mod any_foundation;
pub mod caller;
#[cfg(target_os = "linux")]
pub mod foundation;
pub mod hooks;
#[cfg(target_os = "linux")]
pub mod libobjc;
#[cfg(target_os = "linux")]
pub mod libobjc2;
#[cfg(target_os = "linux")]
pub mod second_runtime;

#[cfg(target_os = "linux")]
pub use libobjc::pair as drop_in_pair;
