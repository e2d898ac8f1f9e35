//! Working beside a *neighbour*: another Blocks runtime that the dynamic linker finds first, such as libdispatch's or
//! compiler-rt's.
//!
//! Its symbols are then the blocks' isas, and are left empty for an object runtime to fill. libdispatch's functions go
//! on copying and releasing, and call back. compiler-rt's tell nobody of a block's death, so this runtime's take their
//! place. A library's stub is different: it has one symbol of one word, which is never written to.

use std::ffi::CStr;
use std::mem::transmute;

use super::capture::{self, Callbacks};
use super::{Block, classes, count};
use crate::core::class::ro::ClassRecord;
use crate::core::runtime::Runtime;
use crate::loader::elf::{self, rebind};

/// What every Blocks runtime exports.
pub const FUNCTIONS: [&CStr; 4] =
    [c"_Block_copy", c"_Block_release", c"_Block_object_assign", c"_Block_object_dispose"];

/// Called from the runtime's constructor. Asking the loader cannot be part of start-up, which holds the runtime lock.
pub fn greet() {
    if classes::heap().is_class() {
        return;
    }
    for place in classes::places().into_iter().filter(|place| !place.is_class()) {
        let size = elf::with_object(place.symbol().addr(), |object| Some(object.definition(place.name)?.size()));
        if size.flatten().is_some_and(|size| size >= size_of::<ClassRecord>()) {
            // SAFETY: there is room, and every Blocks runtime leaves it to the object runtime.
            unsafe { place.move_in(&mut Runtime::lock()) };
        }
    }

    // Not the object that holds the symbols, since an executable may have copies of them.
    let found = elf::find_map(|object| {
        object.definition(FUNCTIONS[0]).and(object.definition(classes::heap().name))?;
        let use_callbacks = object.definition(c"_Block_use_RR2").map(|symbol| symbol.address());
        Some((object.range(), use_callbacks, FUNCTIONS.iter().any(|name| object.binding(name).is_some())))
    });
    match found.filter(|(range, ..)| !range.contains(&rebind::own_address())) {
        // SAFETY: that is the symbol's address.
        Some((_, Some(use_callbacks), _)) => unsafe { ask_for_callbacks(use_callbacks) },
        Some((range, None, is_called_through_loader)) => {
            count::count_like_compiler_rt();
            let targets = rebind::own_exports(|name| FUNCTIONS.contains(&name));
            // SAFETY: the runtime's exports do the work of their namesakes.
            let is_diverted = is_called_through_loader || unsafe { rebind::divert_calls(range.start, &targets) };
            // SAFETY: as above.
            if !(unsafe { rebind::redirect(range.start, &targets) } && is_diverted) {
                count::share();
            }
        }
        None => {}
    }
}

/// # Safety
/// `use_callbacks` is the address of a `_Block_use_RR2`.
unsafe fn ask_for_callbacks(use_callbacks: usize) {
    unsafe extern "C-unwind" fn destruct(block: Block) {
        // SAFETY: a Blocks runtime calls this for a dying block.
        unsafe { block.clear_side_data() };
    }
    count::share();
    // SAFETY: the caller's promise.
    let use_callbacks = unsafe { transmute::<usize, extern "C" fn(&Callbacks)>(use_callbacks) };
    use_callbacks(&Callbacks {
        size: size_of::<Callbacks>(),
        retain: Some(capture::retain_object),
        release: Some(capture::release_object),
        destruct: Some(destruct),
    });
}

/// The `_NSConcreteStackBlock` that is in use. Rebinding changes it, so no caller may keep it from before.
#[inline(never)]
pub fn stack_symbol() -> usize {
    std::hint::black_box(classes::stack().symbol().addr())
}

/// For when a stub's symbol has been replaced. Returns false if the one in use is still no class.
#[inline(never)]
pub fn register_stack_class() -> bool {
    classes::stack().register(&mut Runtime::lock())
}
