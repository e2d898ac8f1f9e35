//! Apple's ABI: the records that `clang -fobjc-runtime=macosx` emits, and the sections that list them.

mod category;
#[cfg(target_os = "linux")]
pub mod elf;
mod exception;
mod exports;
pub mod layout;
#[cfg(target_os = "macos")]
pub mod macho;
mod map;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub mod near_send;

#[cfg(target_os = "macos")]
mod refused;
pub mod remap;
pub mod sections;
mod stub;
