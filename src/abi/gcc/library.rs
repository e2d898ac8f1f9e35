//! Whether the program as a whole was built for GCC's library, so that this one stands in for it.
//!
//! A Foundation from gcc serves programs of every kind, so its own image cannot say what they expect of its root class.

use std::sync::OnceLock;

use crate::abi::gnu::builtin;
use crate::core::class::{Class, root};
use crate::core::runtime::Runtime;
use crate::loader::elf;

static IS_REPLACED: OnceLock<bool> = OnceLock::new();

/// The first object in load order that was linked with either runtime decides. No lock may be held.
pub(super) fn decide() {
    if IS_REPLACED.get().is_some() {
        return;
    }
    let mut is_executable = true;
    let answer = elf::find_map(|object| {
        let holds_robjc = std::mem::take(&mut is_executable) && object.range().contains(&(decide as *const ()).addr());
        let needs = |library| object.needed().any(|name| name == library);
        if holds_robjc || needs(c"librobjc.so.0") { Some(false) } else { needs(c"libobjc.so.4").then_some(true) }
    });
    if IS_REPLACED.set(answer == Some(true)).is_ok() && is_replaced() {
        shape_root(builtin::OBJECT.class(), &mut Runtime::lock());
    }
}

pub fn is_replaced() -> bool {
    IS_REPLACED.get() == Some(&true)
}

/// Gives a new root class the class side that GCC's library would: its instance methods as they are now, then `Object`'s.
pub fn shape_root(class: Class, runtime: &mut Runtime) {
    if is_replaced() {
        root::separate_sides(class, builtin::OBJECT.class(), runtime);
    }
}
