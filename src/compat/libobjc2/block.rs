//! libobjc2's functions for blocks.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

use crate::core::object::Object;
use crate::services::block::{self, Block};
use crate::sys::Bool;

/// libobjc2's name for `_Block_signature`.
/// @header blocks_runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn block_getType_np(block: *const c_void) -> *const c_char {
    // SAFETY: the contracts are the same.
    unsafe { Block::at(block) }.and_then(Block::signature).map_or(null(), CStr::as_ptr)
}

/// The type encoding of a method implemented by `block`, for the caller to free. NULL unless it takes an object first.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn block_copyIMPTypeEncoding_np(block: Option<Object>) -> *mut c_char {
    // SAFETY: the caller passes a block.
    let signature = block.and_then(|block| unsafe { Block::of(block) }.method_signature());
    signature.map_or(null_mut(), |signature| crate::sys::memory::copy_string(&signature))
}

/// Makes a Foundation's root class the ancestor of all blocks. Only the first call does, and returns YES.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_create_block_classes_as_subclasses_of(superclass: Option<crate::core::class::Class>) -> Bool {
    // Foundation calls this even when it runs on another runtime, whose classes cannot be read.
    superclass.filter(|_| crate::compat::second_runtime::settle()).is_some_and(block::adopt).into()
}
