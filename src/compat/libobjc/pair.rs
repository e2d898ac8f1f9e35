//! Making classes for callers that expect GCC's library.

use std::ffi::CStr;

use crate::abi::gnu::{self, library};
use crate::compat::caller;
use crate::core::class::{Class, Flags, Realized, pair, root, table};
use crate::core::runtime::Runtime;

/// The handler for unknown classes is asked for the name too. A root class starts without even an isa.
pub fn allocate(superclass: Option<Class>, name: &CStr, extra_bytes: usize) -> Option<Class> {
    // SAFETY: it is a terminated string.
    if unsafe { table::get_class(name.as_ptr()) }.is_some_and(caller::exists_for_drop_in) {
        return None;
    }
    let runtime = &mut Runtime::lock();
    let class = pair::allocate_despite_name(superclass, name, extra_bytes, runtime)?;
    if superclass.is_none() {
        root::make_empty(
            class,
            Flags::BARE_ROOT | Flags::COUNTS_ITSELF,
            gnu::GCC_CONVENTIONS | library::conventions(),
            runtime,
        );
    }
    Some(*class)
}

/// It never complains, and a class whose name was taken meanwhile stays under construction.
pub fn register(class: Realized, runtime: &mut Runtime) {
    let is_taken = table::find(class.name(), runtime).is_some_and(caller::exists_for_drop_in);
    if class.flags() & (Flags::CONSTRUCTING | Flags::META) == Flags::CONSTRUCTING && !is_taken {
        if class.superclass().is_none() {
            library::shape_root(*class, runtime);
        }
        pair::register(class, runtime);
    }
}
