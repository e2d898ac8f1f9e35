//! The Blocks runtime, and blocks as method implementations.

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::ptr::{NonNull, null, null_mut};

use crate::core::dispatch::Imp;
use crate::core::object::Object;
use crate::services::block::{self, Block, Callbacks, trampoline};
use crate::sys::Bool;

/// Moves a stack block to the heap, or adds a reference to one that is there. Balance it with `_Block_release`.
/// @header Block.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _Block_copy(block: *const c_void) -> *mut c_void {
    // SAFETY: the caller passes a block or null.
    unsafe { Block::at(block) }.map_or(null_mut(), |block| block.copy().as_ptr())
}

/// Drops a reference to a heap block. Other blocks are left alone.
/// @header Block.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _Block_release(block: *const c_void) {
    // SAFETY: the caller passes null, or a block and its reference.
    unsafe { Block::at(block).map(|block| block.release()) };
}

/// `_Block_copy` under the name that ARC calls.
/// @header objc-arc.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_retainBlock(block: Option<Object>) -> Option<Object> {
    // SAFETY: the caller passes a block.
    Some(unsafe { Block::of(block?) }.copy().as_object())
}

/// For the compiler's copy helpers: stores a reference to a captured object, block or `__block` variable.
/// @header Block.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _Block_object_assign(destination: *mut c_void, captured: *const c_void, kind: c_int) {
    let Some(destination) = NonNull::new(destination) else { return };
    // SAFETY: the helper passes a field of the new block, and says what it captured.
    unsafe {
        let value = NonNull::new(captured.cast_mut()).map_or(null_mut(), |captured| block::assign(captured, kind));
        destination.cast().write(value);
    }
}

/// For the compiler's dispose helpers: undoes `_Block_object_assign`.
/// @header Block.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _Block_object_dispose(captured: *const c_void, kind: c_int) {
    if let Some(captured) = NonNull::new(captured.cast_mut()) {
        // SAFETY: the helper says what it captured.
        unsafe { block::dispose(captured, kind) };
    }
}

/// The size of a block with all that it captures.
/// @header blocks_runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Block_size(block: *mut c_void) -> c_ulong {
    // SAFETY: the caller passes a block or null.
    unsafe { Block::at(block) }.map_or(0, |block| block.size() as c_ulong)
}

/// Whether `_Block_signature` has an answer.
/// @header blocks_runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_has_signature(block: *mut c_void) -> bool {
    // SAFETY: the caller passes a block or null.
    unsafe { Block::at(block) }.and_then(Block::signature).is_some()
}

/// A block's type encoding, or NULL if its compiler recorded none.
/// @header blocks_runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_signature(block: *mut c_void) -> *const c_char {
    // SAFETY: the caller passes a block or null.
    unsafe { Block::at(block) }.and_then(Block::signature).map_or(null(), CStr::as_ptr)
}

/// Whether a block takes the address of its result as a hidden first argument.
/// @header blocks_runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_use_stret(block: *mut c_void) -> bool {
    // SAFETY: the caller passes a block or null.
    unsafe { Block::at(block) }.is_some_and(Block::returns_in_memory)
}

/// Adds a reference to a block, unless it is being deallocated. Never copies.
/// @header blocks_runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_tryRetain(block: *const c_void) -> bool {
    // SAFETY: the caller passes a block or null.
    unsafe { Block::at(block) }.is_some_and(Block::try_retain)
}

/// Whether a heap block has lost its last reference.
/// @header blocks_runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_isDeallocating(block: *const c_void) -> bool {
    // SAFETY: the caller passes a block or null.
    unsafe { Block::at(block) }.is_some_and(Block::is_deallocating)
}

/// Replaces the functions that retain and release captured objects, and adds one that is told of each dying block.
/// @header Block_private.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_use_RR2(callbacks: *const Callbacks) {
    // SAFETY: the caller passes the structure or null.
    if let Some(&callbacks) = unsafe { callbacks.as_ref() } {
        block::use_callbacks(callbacks);
    }
}

/// A method implementation that calls a copy of `block` with the receiver and the arguments, but not the selector.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn imp_implementationWithBlock(block: Option<Object>) -> Option<Imp> {
    // SAFETY: the caller passes a block.
    Some(trampoline::create(unsafe { Block::of(block?) }))
}

/// The block behind an implementation from `imp_implementationWithBlock`, or nil for any other.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C" fn imp_getBlock(imp: Option<Imp>) -> Option<Object> {
    trampoline::block_of(imp?.address()).map(Block::as_object)
}

/// Frees an implementation from `imp_implementationWithBlock` and releases its block. Returns NO for any other.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn imp_removeBlock(imp: Option<Imp>) -> Bool {
    let block = imp.and_then(|imp| trampoline::remove(imp.address()));
    // SAFETY: the trampoline's reference is handed over.
    block.map(|block| unsafe { block.release() }).is_some().into()
}
