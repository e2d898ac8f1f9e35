//! GNUstep-base as distributions ship it: built by gcc, and so unaware of ARC.
//!
//! It has its own retain counts and autorelease pools. Its pools take the place of the runtime's, and weak references
//! to its objects are made safe from outside. A program that uses neither feature runs none of this after loading.

pub mod blocks;
mod count;
mod key_value;
pub mod mac;
mod pools;
mod rust;
mod weak;
mod wrapped;

use std::sync::OnceLock;

use crate::core::class::{Class, table};
use crate::core::dispatch::lookup;
use crate::core::object;
use crate::core::runtime::Runtime;
use crate::sys::lock::MutexGuard;
pub use weak::{images_mapped, intercept};

static POOL_CLASS: OnceLock<Class> = OnceLock::new();

/// Called before the first module of the image at this address.
pub fn image_arrived(address: usize) {
    blocks::replace_stubs(address);
    mac::code::add_image(address);
}

/// Called after each module from gcc, one of which may be the Foundation's pool class.
pub fn module_added(runtime: MutexGuard<'static, Runtime>) -> MutexGuard<'static, Runtime> {
    let Some(class) = POOL_CLASS.get().is_none().then(|| table::find(c"NSAutoreleasePool", &runtime)).flatten() else {
        return runtime;
    };
    drop(runtime);
    adopt(class);
    Runtime::lock()
}

/// It sends no message, since the rest of the library may be still to load.
fn adopt(pool_class: Class) {
    let is_built_on_ours = lookup::existing(pool_class, sel!(c"_ARCCompatibleAutoreleasePool")).is_some();
    let is_gnustep = lookup::existing(pool_class.metaclass(), sel!(c"currentPool")).is_some();
    if POOL_CLASS.set(pool_class).is_ok() && is_gnustep && !is_built_on_ours {
        object::pool::FOREIGN.get_or_init(|| pools::POOLS);
        pools::serve_older_pools();
        weak::adopt();
        pool_class.superclass().into_iter().for_each(blocks::root_class_arrived);
    }
}

fn pool_class() -> Class {
    *POOL_CLASS.get().expect("the hooks are set after the class")
}
