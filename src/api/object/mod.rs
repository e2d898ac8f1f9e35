//! Instances: allocation, counting, and what can be attached to them.

mod allocation;
mod arc;
mod association;
mod enumeration;
mod identity;
mod ivar;

mod pool;
mod property;
#[cfg(target_arch = "aarch64")]
mod register_forms;
mod root;
mod shortcut;
mod sync;
mod tagged;
mod weak;
