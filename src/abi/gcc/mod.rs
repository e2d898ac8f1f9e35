//! GCC's ABI, from gcc and from clang, and the GNUstep 1.x ABI that extends it.
//!
//! Each source file is a *module*, which its own constructor registers. Modules name the classes that they need, and
//! come in any order. The dynamic loader runs constructors one at a time.

mod category;
mod class;
pub mod early;
mod exception;
mod exports;
mod image;
mod inherited;
mod ivars;
pub mod module;
mod property;
pub mod protocol;
pub mod records;

use crate::abi::gnu::{builtin, library};
use crate::core::runtime::Runtime;
use crate::loader::elf;
use crate::loader::{definitions, waiting};
use records::Module;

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

/// Called from the module's constructor.
pub fn register(module: &'static Module) {
    let address = std::ptr::from_ref(module).addr();
    let Some(abi) = module.abi() else {
        module.refuse(&elf::containing(address).map(|image| image.to_string()).unwrap_or_default())
    };
    let mut runtime = Runtime::lock();
    if early::was_registered(address, &mut runtime) {
        return;
    }
    if image::containing(address, &mut runtime).is_none() {
        drop(runtime);
        if !image::admit(address) {
            return;
        }
        library::decide();
        runtime = Runtime::lock();
        builtin::register_protocol_class(&mut runtime);
        waiting::catch_up(&mut runtime);
    }
    if abi == Abi::GnustepArc
        && image::containing(address, &mut runtime)
            .is_some_and(|image| !std::mem::replace(&mut image.has_arc_module, true))
    {
        drop(runtime);
        inherited::add_image(address);
        runtime = Runtime::lock();
    }
    if let Some(symbols) = module.symbols {
        let is_drop_in =
            image::containing(address, &mut runtime).is_some_and(|image| image.was_linked_with_gcc_library);
        module::add(symbols, if abi == Abi::Gcc && is_drop_in { Abi::GccLibrary } else { abi }, &mut runtime);
    }
    if abi == Abi::Gcc {
        runtime = crate::upward::gcc_module_added(runtime);
    }
    if let Some(image) = image::count_down(address, &mut runtime) {
        drop(runtime);
        crate::loader::initialize(&image);
        runtime = Runtime::lock();
    }
    definitions::finish(runtime);
}
