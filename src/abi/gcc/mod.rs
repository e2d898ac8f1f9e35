//! GCC's ABI, from gcc and from clang, and the GNUstep 1.x ABI that extends it.
//!
//! Each source file is a *module*, which its own constructor registers. Modules name the classes that they need, and
//! come in any order. The dynamic loader runs constructors one at a time.

pub mod builtin;
pub mod by_name;
mod class;
pub mod forward;
mod image;
mod ivars;
pub mod literal;
pub mod module;
mod property;
pub mod protocol;
pub mod records;

use std::ffi::c_void;

use crate::class::Class;
use crate::image::{elf, load};
use crate::runtime::{Guarded, Runtime};
use crate::sys::hook::Hook;
use records::{Module, Symbols};

#[derive(Clone, Copy, PartialEq)]
pub enum Abi {
    Gcc,
    /// The same in an image that was linked with GCC's library, and so may rely on its quirks.
    GccLibrary,
    Gnustep,
    GnustepArc,
}

/// clang writes longer records than gcc, in another order.
#[derive(Clone, Copy, PartialEq)]
pub enum Compiler {
    Gcc,
    Clang,
}

/// Hears of each class, and of each category by its compiler's record, after `+load`.
#[allow(non_upper_case_globals)]
#[unsafe(no_mangle)]
pub static _objc_load_callback: Hook<unsafe extern "C-unwind" fn(Option<Class>, *const c_void)> = Hook::empty();

/// The modules whose `+load` and callback are held back by a parked class.
static UNFINISHED: Guarded<Vec<Symbols>> = Guarded::new(Vec::new());

/// Called from the module's constructor.
pub fn register(module: &'static Module) {
    let address = std::ptr::from_ref(module).addr();
    let Some(abi) = module.abi() else {
        module.refuse(&elf::containing(address).map(|image| image.to_string()).unwrap_or_default())
    };
    let mut runtime = Runtime::lock();
    if image::containing(address, &mut runtime).is_none() {
        drop(runtime);
        if !image::admit(address) {
            return;
        }
        runtime = Runtime::lock();
        builtin::register_protocol_class(&mut runtime);
        by_name::catch_up(&mut runtime);
    }
    if let Some(symbols) = module.symbols {
        let is_drop_in =
            image::containing(address, &mut runtime).is_some_and(|image| image.was_linked_with_gcc_library);
        module::add(symbols, if abi == Abi::Gcc && is_drop_in { Abi::GccLibrary } else { abi }, &mut runtime);
        UNFINISHED.get_mut(&mut runtime).push(symbols);
    }
    if let Some(class) = super::foundation::candidate(&runtime).filter(|_| abi == Abi::Gcc) {
        drop(runtime);
        super::foundation::adopt(class);
        runtime = Runtime::lock();
    }
    if let Some(image) = image::count_down(address, &mut runtime) {
        drop(runtime);
        crate::image::initialize(&image);
        runtime = Runtime::lock();
    }
    finish(runtime);
}

/// Serves the modules that wait for classes which another front end has added since. No lock may be held.
pub fn catch_up() {
    let mut runtime = Runtime::lock();
    by_name::catch_up(&mut runtime);
    finish(runtime);
}

/// Calls `+load` and then the load callback, unless a class is parked.
fn finish(mut runtime: crate::sys::lock::MutexGuard<Runtime>) {
    if by_name::has_parked_classes(&runtime) {
        return;
    }
    let modules = std::mem::take(UNFINISHED.get_mut(&mut runtime));
    let has_loads = by_name::schedule_loads(&mut runtime);
    drop(runtime);
    if has_loads {
        load::run();
    }
    let Some(callback) = _objc_load_callback.get() else { return };
    // Newest first, as GCC's runtime has it.
    for symbols in modules.into_iter().rev() {
        let definitions: Vec<_> = module::definitions(symbols, &Runtime::lock()).collect();
        // SAFETY: the variable holds a function of its declared type.
        definitions.into_iter().for_each(|(class, category)| unsafe { callback(class, category) });
    }
}
