//! GNUstep-base as distributions ship it: built by gcc, and so unaware of ARC.
//!
//! It has its own retain counts and autorelease pools. The runtime's pools give way to its pools, and weak references
//! to its objects are made safe from outside. The library itself is never patched, and a program that uses neither
//! feature runs none of this after loading.

mod pools;
mod weak;

use std::sync::OnceLock;

use crate::class::{Class, table};
use crate::dispatch::lookup;
use crate::object;
use crate::runtime::Runtime;

static POOL_CLASS: OnceLock<Class> = OnceLock::new();

/// Called after each module from gcc. Gives the class to pass to [`adopt`] once the lock is dropped.
pub fn candidate(runtime: &Runtime) -> Option<Class> {
    POOL_CLASS.get().is_none().then(|| table::find(c"NSAutoreleasePool", runtime))?
}

/// It sends no message, since the rest of the library may be still to load.
pub fn adopt(pool_class: Class) {
    let is_built_on_ours = lookup::existing(pool_class, sel!(c"_ARCCompatibleAutoreleasePool")).is_some();
    let is_gnustep = lookup::existing(pool_class.metaclass(), sel!(c"currentPool")).is_some();
    if POOL_CLASS.set(pool_class).is_ok() && is_gnustep && !is_built_on_ours {
        object::pool::FOREIGN.get_or_init(|| pools::POOLS);
        object::weak::STORE_HOOK.get_or_init(|| weak::prepare_store);
    }
}

fn pool_class() -> Class {
    *POOL_CLASS.get().expect("the hooks are set after the class")
}
