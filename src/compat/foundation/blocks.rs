//! Putting the runtime's Blocks functions in the place of the stubs in a gcc-built Foundation.
//!
//! Its `_Block_copy` does not copy, and its `_NSConcreteStackBlock` is one word, not a class. They are the ones in use
//! where Foundation comes first among the libraries, and inside a Foundation that was linked with `-Bsymbolic-functions`.

use std::ffi::{CStr, c_void};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::core::class::Class;
use crate::loader::elf::{self, rebind};
use crate::services::block::{self, Block, neighbour};

const COPY: &CStr = c"_Block_copy";
const STACK_CLASS: &CStr = c"_NSConcreteStackBlock";
const ADOPT: &CStr = c"objc_create_block_classes_as_subclasses_of";

/// Whether Foundation's call of [`ADOPT`] reaches only its own stub, which is too short to hold a jump.
static CALLS_OWN_STUBS: AtomicBool = AtomicBool::new(false);

/// At the runtime's start, for the constructors that use blocks before Foundation's have run.
pub fn replace_winning_stubs() {
    if let Some(address) = elf::global_symbol(COPY) {
        replace_stubs(address);
    }
}

/// Does nothing unless the image at `address` has the stubs and they may be used. No lock may be held.
pub fn replace_stubs(address: usize) {
    let found = elf::with_object(address, |object| {
        let defines = |name| object.definition(name).is_some_and(|symbol| object.range().contains(&symbol.address()));
        let has_stubs = defines(COPY) && defines(STACK_CLASS) && object.definition(c"_NSConcreteMallocBlock").is_none();
        has_stubs.then(|| (object.image(), object.binding(COPY)))
    });
    let Some((image, binding)) = found.flatten() else { return };
    let is_elsewhere = |address: Option<usize>| address.is_some_and(|address| !image.range.contains(&address));
    if is_elsewhere(binding) && is_elsewhere(elf::global_symbol(COPY)) {
        return;
    }
    CALLS_OWN_STUBS.store(binding.is_none(), Relaxed);

    let mut targets =
        rebind::own_exports(|name| neighbour::FUNCTIONS.contains(&name) || [STACK_CLASS, ADOPT].contains(&name));
    targets.insert(COPY, copy as *const () as usize);
    if is_elsewhere(Some(neighbour::stack_symbol())) {
        targets.insert(STACK_CLASS, neighbour::stack_symbol());
    }
    // SAFETY: the runtime's exports do the work of their namesakes.
    let is_diverted = binding.is_some() || unsafe { rebind::divert_calls(address, &targets) };
    // SAFETY: as above.
    if !(unsafe { rebind::redirect(address, &targets) } && is_diverted) {
        inform!(
            "{image} will not copy blocks, since its _Block_copy cannot be replaced in this process; \
             link robjc before it, and link it without -Bsymbolic-functions"
        );
    }
    if !neighbour::register_stack_class() {
        inform!(
            "a message to a stack block will crash, since the program has the one-word _NSConcreteStackBlock of {image}; \
             link robjc before that library, or compile with -fPIE"
        );
    }
}

/// Does what Foundation means to do with its root class, if its own call goes nowhere.
pub fn root_class_arrived(root: Class) {
    if CALLS_OWN_STUBS.load(Relaxed) {
        block::adopt(root);
    }
}

/// gcc has no blocks, so its programs pass records made by hand, with no isa or descriptor. The stub left those alone.
unsafe extern "C-unwind" fn copy(block: *mut c_void) -> *mut c_void {
    // SAFETY: the caller passes null, or a record that starts with an isa and is a block if that is set.
    unsafe { Block::at(block).filter(|_| block.cast::<usize>().read() != 0) }
        .map_or(block, |block| block.copy().as_ptr())
}
