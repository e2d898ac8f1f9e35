//! Apple's ABI: the records that `clang -fobjc-runtime=macosx` emits, and the sections that list them.

#[macro_use]
pub mod define;

mod category;
#[cfg(target_os = "linux")]
pub mod elf;
mod format;
pub mod layout;
#[cfg(any(target_os = "macos", feature = "dyld"))]
pub mod macho;
mod map;
mod protocol;
pub mod remap;
mod sections;
mod stub;

pub use format::{FORMAT, LAZY_NAMER};
pub use protocol::add as add_protocol;
pub use stub::load_class_reference;
