//! The front ends: the only code that knows what each compiler emits.

pub mod apple;
#[cfg(target_os = "linux")]
pub mod foundation;
#[cfg(target_os = "linux")]
pub mod gcc;
#[cfg(target_os = "linux")]
pub mod gnustep;
