//! The Blocks runtime: copying blocks and their `__block` variables to the heap, and counting references to them.
//!
//! Layouts, flags and counting are those of libdispatch's Blocks runtime, so that either can release what the other
//! copied. Whether a block is on the heap is read from its flags, never from its isa, which another library may own.

mod capture;
mod classes;
mod count;
#[cfg(target_os = "linux")]
pub mod neighbour;
pub mod trampoline;

use std::ffi::{CStr, c_char, c_void};
use std::ptr::NonNull;

pub use capture::{Callbacks, assign, dispose, use_callbacks};
#[cfg(target_os = "linux")]
pub use classes::adopt;
pub use classes::register;
use count::Flags;

use crate::core::object::{self, Object};
use crate::{encoding, upward};

const HAS_HELPERS: u32 = 1 << 25;
const IS_GLOBAL: u32 = 1 << 28;
/// Means something only beside [`HAS_SIGNATURE`].
const RETURNS_IN_MEMORY: u32 = 1 << 29;
const HAS_SIGNATURE: u32 = 1 << 30;

/// A live block, wherever it is.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Block(NonNull<Literal>);

#[repr(C)]
struct Literal {
    isa: *const c_void,
    flags: Flags,
    reserved: u32,
    invoke: *const c_void,
    descriptor: *const Descriptor,
}

/// Followed by [`Helpers`] and then by the signature, each only if the block's flags say so.
#[repr(C)]
struct Descriptor {
    reserved: usize,
    size: usize,
}

/// The compiler's functions that copy and destroy what a block or a `__block` variable holds.
#[derive(Clone, Copy)]
#[repr(C)]
struct Helpers<T> {
    copy: unsafe extern "C-unwind" fn(NonNull<T>, NonNull<T>),
    dispose: unsafe extern "C-unwind" fn(NonNull<T>),
}

impl Block {
    /// # Safety
    /// `address` is null or that of a block, which stays alive while the result is used.
    pub unsafe fn at(address: *const c_void) -> Option<Block> {
        NonNull::new(address.cast_mut().cast()).map(Block)
    }

    /// # Safety
    /// The object is a block.
    pub unsafe fn of(object: Object) -> Block {
        // SAFETY: the caller's promise, and both are non-null pointers.
        unsafe { std::mem::transmute(object) }
    }

    pub fn as_ptr(self) -> *mut c_void {
        self.0.as_ptr().cast()
    }

    pub fn as_object(self) -> Object {
        // SAFETY: both are non-null pointers, and a block starts with an isa.
        unsafe { std::mem::transmute(self) }
    }

    fn literal(&self) -> &Literal {
        // SAFETY: a `Block` is live.
        unsafe { self.0.as_ref() }
    }

    fn flags(&self) -> &Flags {
        &self.literal().flags
    }

    /// The address of its code.
    pub fn function(self) -> usize {
        self.literal().invoke.addr()
    }

    /// # Safety
    /// The block is dead, and its memory is the caller's.
    pub unsafe fn set_function(self, function: *const ()) {
        // SAFETY: the caller's promise.
        unsafe { (*self.0.as_ptr()).invoke = function.cast() };
    }

    pub fn size(self) -> usize {
        // SAFETY: every block has a descriptor.
        unsafe { (*self.literal().descriptor).size }
    }

    fn helpers(self) -> Option<Helpers<Literal>> {
        // SAFETY: the flag says that they follow the descriptor.
        self.flags().has(HAS_HELPERS).then(|| unsafe { self.literal().descriptor.add(1).cast::<Helpers<_>>().read() })
    }

    pub fn signature<'a>(self) -> Option<&'a CStr> {
        let skipped = self.helpers().map_or(0, |helpers| size_of_val(&helpers));
        let field = self.literal().descriptor.wrapping_add(1).wrapping_byte_add(skipped).cast::<*const c_char>();
        // SAFETY: the flag says that the field is there, and it is null or one of the compiler's strings.
        self.flags().has(HAS_SIGNATURE).then(|| unsafe { crate::sys::memory::c_str(field.read()) })?
    }

    pub fn returns_in_memory(self) -> bool {
        self.flags().has(HAS_SIGNATURE | RETURNS_IN_MEMORY)
    }

    /// The types of a method that this block implements: the block and the receiver become `self` and `_cmd`.
    pub fn method_signature(self) -> Option<Vec<u8>> {
        let signature = self.signature()?;
        let parts: Vec<_> = encoding::parts(signature).take(3).collect::<Result<_, _>>().ok()?;
        let [_, block @ [b'@', b'?', ..], receiver @ [b'@' | b'#', ..]] = parts[..] else { return None };
        let text = signature.to_bytes();
        let start = |part: &[u8]| part.as_ptr().addr() - text.as_ptr().addr();
        let (between, rest) = (start(block) + block.len()..start(receiver), start(receiver) + receiver.len()..);
        Some([&text[..start(block)], b"@", &text[between], b":", &text[rest]].concat())
    }

    /// A reference that outlives the block's scope: a new block if this one is on the stack.
    pub fn copy(self) -> Block {
        if self.flags().is_on_heap() || self.flags().has(IS_GLOBAL) {
            return self.retain();
        }
        // SAFETY: the descriptor gives the block's size, and the helper expects a copy of its bytes.
        unsafe {
            let copy = Allocation::copy_of(self.0, self.size());
            (*copy.0.as_ptr()).isa = classes::heap().symbol().cast();
            (*copy.0.as_ptr()).flags = self.flags().on_heap(1);
            if let Some(helpers) = self.helpers() {
                (helpers.copy)(copy.0, self.0);
            }
            let copy = Block(copy.keep());
            if copy.may_be_watched() {
                upward::born(copy.as_object(), None);
            }
            copy
        }
    }

    /// Does nothing to a block that is not on the heap, like the next three.
    pub fn retain(self) -> Block {
        self.try_retain();
        self
    }

    pub fn try_retain(self) -> bool {
        self.flags().try_retain()
    }

    pub fn is_deallocating(self) -> bool {
        self.flags().is_deallocating()
    }

    /// # Safety
    /// The caller gives up a reference.
    pub unsafe fn release(self) {
        if !self.flags().release() {
            return;
        }
        let _memory = Remains(self);
        let _side_data = SideData(self);
        if let Some(helpers) = self.helpers() {
            // SAFETY: that was the last reference.
            unsafe { (helpers.dispose)(self.0) };
        }
    }

    fn may_be_watched(self) -> bool {
        object::side::may_hold(self.as_ptr().addr())
    }

    /// # Safety
    /// The block is dying.
    unsafe fn clear_side_data(self) {
        if classes::is_class(self.literal().isa) {
            // SAFETY: the caller's promise.
            unsafe { object::clear_side_data(self.as_object()) };
        }
    }
}

/// Frees a dead block, unless it becomes a zombie.
struct Remains(Block);

impl Drop for Remains {
    fn drop(&mut self) {
        // SAFETY: only `release` makes one, once the last reference is gone.
        if !(self.0.may_be_watched() && unsafe { upward::keeps_dead(self.0.as_object(), self.0.as_ptr()) }) {
            drop(Allocation(self.0.0));
        }
    }
}

/// Drops a dead block's associations and weak references, even if a captured object's `dealloc` throws.
struct SideData(Block);

impl Drop for SideData {
    fn drop(&mut self) {
        // SAFETY: only `release` makes one, once the last reference is gone.
        unsafe {
            capture::destruct(self.0);
            self.0.clear_side_data();
        }
    }
}

/// Memory from `malloc`, freed on drop, so that a helper that throws leaks nothing.
struct Allocation<T>(NonNull<T>);

impl<T> Allocation<T> {
    /// # Safety
    /// `original` has `size` bytes.
    unsafe fn copy_of(original: NonNull<T>, size: usize) -> Self {
        // Nothing records the alignment of a captured vector, but the original has it, and room for the vector.
        let alignment = 1 << original.addr().trailing_zeros().min((size / 2).ilog2()).min(6);
        // SAFETY: the size is not zero and the alignment is a power of two. The global allocator is `malloc`'s.
        unsafe {
            let copy = std::alloc::alloc(std::alloc::Layout::from_size_align_unchecked(size, alignment));
            copy.copy_from_nonoverlapping(original.as_ptr().cast(), size);
            Allocation(NonNull::new_unchecked(copy.cast()))
        }
    }

    fn keep(self) -> NonNull<T> {
        std::mem::ManuallyDrop::new(self).0
    }
}

impl<T> Drop for Allocation<T> {
    fn drop(&mut self) {
        // SAFETY: every Blocks runtime allocates with `malloc`.
        unsafe { libc::free(self.0.as_ptr().cast()) }
    }
}
