//! Living with another Blocks runtime that the dynamic linker finds first, such as libdispatch's or compiler-rt's.
//!
//! Its functions then copy and release blocks, and its symbols are their isas. Those symbols are left empty for an
//! object runtime to fill. A library's stub is different: it has one symbol of one word, which is left alone.

use std::ffi::{CStr, c_int, c_void};
use std::mem::{MaybeUninit, transmute};

use super::capture::{self, Callbacks};
use super::{Block, classes, count};
use crate::core::class::ro::ClassRecord;
use crate::core::object::Object;
use crate::core::runtime::Runtime;

/// Asking the loader cannot be part of start-up, which holds the runtime lock.
#[used]
#[unsafe(link_section = ".init_array")]
pub static CONSTRUCTOR: extern "C" fn() = greet;

extern "C" fn greet() {
    if classes::heap().is_class() {
        return;
    }
    for place in classes::places().into_iter().filter(|place| !place.is_class()) {
        if symbol_at(place.symbol.cast()).is_some_and(|(_, size)| size >= size_of::<ClassRecord>()) {
            // SAFETY: there is room, and every Blocks runtime leaves it to the object runtime.
            unsafe { place.move_in(&mut Runtime::lock()) };
        }
    }

    let Some((library, _)) = symbol_at(find(c"_Block_copy")) else { return };
    let function = |name| Some(find(name)).filter(|&address| symbol_at(address).is_some_and(|(it, _)| it == library));
    let (retain, release) = (capture::retain_object as Count, capture::release_object as Count);
    if let Some(use_callbacks) = function(c"_Block_use_RR2") {
        extern "C-unwind" fn destruct(block: Block) {
            block.clear_side_data();
        }
        let (size, retain, release) = (size_of::<Callbacks>(), Some(retain), Some(release));
        // SAFETY: that is the function's type.
        let use_callbacks = unsafe { transmute::<*const c_void, extern "C" fn(&Callbacks)>(use_callbacks) };
        use_callbacks(&Callbacks { size, retain, release, destruct: Some(destruct) });
        return;
    }
    count::count_like_compiler_rt();
    if let Some(use_counting) = function(c"_Block_use_RR") {
        // SAFETY: that is the function's type.
        let use_counting = unsafe { transmute::<*const c_void, extern "C" fn(Count, Count)>(use_counting) };
        use_counting(retain, release);
    }
}

type Count = extern "C-unwind" fn(Option<Object>);

fn find(name: &CStr) -> *const c_void {
    // SAFETY: the name is terminated.
    unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) }
}

/// The base of the image that holds `address`, and the size of the symbol there.
fn symbol_at(address: *const c_void) -> Option<(*mut c_void, usize)> {
    const RTLD_DL_SYMENT: c_int = 1;
    let (mut info, mut symbol) = (MaybeUninit::uninit(), std::ptr::null_mut());
    // SAFETY: on success the call fills `info`, and points `symbol` at a symbol table entry or at nothing.
    unsafe {
        (libc::dladdr1(address, info.as_mut_ptr(), &mut symbol, RTLD_DL_SYMENT) != 0).then_some(())?;
        Some((info.assume_init().dli_fbase, symbol.cast::<libc::Elf64_Sym>().as_ref()?.st_size as usize))
    }
}
