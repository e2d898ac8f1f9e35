//! The front ends: the only code that knows what each compiler emits. None imports another; two import `gnu`.

pub mod apple;
#[cfg(target_os = "linux")]
pub mod gcc;
pub mod gnu;
#[cfg(target_os = "linux")]
pub mod gnustep;
