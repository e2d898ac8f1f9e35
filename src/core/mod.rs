//! The core: classes, dispatch and objects, as in objc4. Its three folders depend on each other, and on no ABI.

#[macro_use]
pub mod dispatch;

pub mod class;
pub mod event;
pub mod object;
pub mod runtime;
