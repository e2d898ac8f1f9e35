//! Registering an image's classes before their constructors run, for other code in that image that starts sooner.

use std::ops::Range;
use std::ptr::with_exposed_provenance as at;

use super::records::{self, Module};
use crate::core::runtime::{Guarded, Runtime};
use crate::loader::elf;
use crate::sys::{self, Set};

/// The addresses of the modules whose constructors are still to come, and must then do nothing.
static REGISTERED: Guarded<Set<usize>> = Guarded::new(sys::set());

/// Registers each module that defines a class, in the image that holds `address`. No lock may be held.
pub fn register_classes(address: usize) {
    let modules = elf::with_object(address, |object| {
        let data: Vec<_> = object.loadable_segments().filter(|it| it.is_writable).map(|it| it.from_file).collect();
        // SAFETY: the object stays loaded during this call.
        let candidates =
            data.iter().flat_map(|segment| unsafe { super::image::find_modules(segment.clone(), object.range()) });
        // SAFETY: as above.
        candidates.filter(|&module| unsafe { has_new_class(module, &data) }).collect::<Vec<_>>()
    });
    for module in modules.into_iter().flatten() {
        // SAFETY: it is a module, and registering pins its image.
        super::register(unsafe { &*at(module) });
        REGISTERED.get_mut(&mut Runtime::lock()).insert(module);
    }
}

pub(super) fn was_registered(module: usize, runtime: &mut Runtime) -> bool {
    let registered = REGISTERED.get_mut(runtime);
    !registered.is_empty() && registered.remove(&module)
}

/// Other data can look like a module, so no pointer is followed unless it leads to writable data too.
///
/// # Safety
/// `module` is from `find_modules`, and the ranges are loaded.
unsafe fn has_new_class(module: usize, data: &[Range<usize>]) -> bool {
    let is_record = |address: usize| {
        address.is_multiple_of(size_of::<usize>())
            && data.iter().any(|it| it.contains(&address) && it.contains(&(address + 5 * size_of::<usize>() - 1)))
    };
    // SAFETY: the module has the shape of one, and its table and first class are read only where there is room for them.
    let symbols = unsafe { &*at::<Module>(module) }.symbols.filter(|symbols| is_record(symbols.as_ptr().addr()));
    let first = symbols.and_then(|symbols| symbols.first_class()).filter(|class| is_record(class.as_ptr().addr()));
    first.and_then(records::unregistered_name).is_some()
}
