//! Apple's ABI: the records that `clang -fobjc-runtime=macosx` emits, and the sections that list them.

mod category;
#[cfg(target_os = "linux")]
pub mod elf;
mod exception;
mod exports;

pub mod layout;
#[cfg(any(target_os = "macos", feature = "dyld"))]
pub mod macho;
mod map;

pub mod remap;
pub mod sections;
mod stub;
