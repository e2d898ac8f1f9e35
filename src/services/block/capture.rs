//! What the compiler's helpers ask for when a block moves to the heap or dies: a reference to each captured object,
//! block and `__block` variable.

use std::ffi::{c_int, c_void};
use std::ptr::NonNull;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::count::Flags;
use super::{Allocation, Block, HAS_HELPERS, Helpers};
use crate::core::object::{self, Object};

const OBJECT: c_int = 3;
const BLOCK: c_int = 7;
const VARIABLE: c_int = 8;
const WEAK_VARIABLE: c_int = VARIABLE | 16;

/// The head of a `__block` variable. [`Helpers`] follow if its flags say so.
#[repr(C)]
struct Variable {
    isa: *const c_void,
    /// The heap copy once there is one, and before that this record.
    current: NonNull<Variable>,
    flags: Flags,
    size: u32,
}

/// How captured objects are counted, and what else is done for a dying block.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Callbacks {
    pub size: usize,
    pub retain: Option<extern "C-unwind" fn(Option<Object>)>,
    pub release: Option<unsafe extern "C-unwind" fn(Option<Object>)>,
    pub destruct: Option<unsafe extern "C-unwind" fn(Block)>,
}

static CALLBACKS: AtomicPtr<Callbacks> = AtomicPtr::new(std::ptr::null_mut());

/// The set that is replaced may be in use on another thread, so it is never freed.
pub fn use_callbacks(callbacks: Callbacks) {
    CALLBACKS.store(Box::leak(Box::new(callbacks)), Release);
}

fn callbacks() -> Option<&'static Callbacks> {
    // SAFETY: null, or leaked by `use_callbacks`.
    unsafe { CALLBACKS.load(Acquire).as_ref() }
}

pub extern "C-unwind" fn retain_object(object: Option<Object>) {
    object.map(object::retain);
}

/// # Safety
/// The caller gives up a reference that it owns.
pub unsafe extern "C-unwind" fn release_object(object: Option<Object>) {
    if let Some(object) = object {
        // SAFETY: the caller's promise.
        unsafe { object::release(object) };
    }
}

/// # Safety
/// The block is dying.
pub unsafe fn destruct(block: Block) {
    if let Some(destruct) = callbacks().and_then(|callbacks| callbacks.destruct) {
        // SAFETY: the caller's promise.
        unsafe { destruct(block) };
    }
}

/// What a heap block stores for `captured`. Any other kind is the content of a `__block` variable, or weak, and
/// neither holds a reference.
///
/// # Safety
/// `captured` is what `kind` says.
pub unsafe fn assign(captured: NonNull<c_void>, kind: c_int) -> *mut c_void {
    // SAFETY: the caller's promise.
    unsafe {
        let object = Object::from_ptr(captured.as_ptr());
        match kind {
            OBJECT => callbacks().and_then(|callbacks| callbacks.retain).unwrap_or(retain_object)(object),
            BLOCK => return Block(captured.cast()).copy().as_ptr(),
            VARIABLE | WEAK_VARIABLE => return share(captured.cast()).as_ptr().cast(),
            _ => {}
        }
    }
    captured.as_ptr()
}

/// Undoes [`assign`]. It is also how a `__block` variable's scope ends.
///
/// # Safety
/// `captured` is what `kind` says, and the caller gives up its reference.
pub unsafe fn dispose(captured: NonNull<c_void>, kind: c_int) {
    // SAFETY: the caller's promise.
    unsafe {
        let object = Object::from_ptr(captured.as_ptr());
        match kind {
            OBJECT => callbacks().and_then(|callbacks| callbacks.release).unwrap_or(release_object)(object),
            BLOCK => Block(captured.cast()).release(),
            VARIABLE | WEAK_VARIABLE => unshare(captured.cast()),
            _ => {}
        }
    }
}

unsafe fn helpers(variable: NonNull<Variable>) -> Option<Helpers<Variable>> {
    // SAFETY: the caller passes a live variable, whose flag says whether they follow.
    unsafe { variable.as_ref().flags.has(HAS_HELPERS).then(|| variable.add(1).cast().read()) }
}

unsafe fn share(variable: NonNull<Variable>) -> NonNull<Variable> {
    // SAFETY: the caller passes a live variable. One that is still on the stack belongs to this thread.
    unsafe {
        let mut original = variable.as_ref().current;
        if original.as_ref().flags.is_on_heap() {
            original.as_ref().flags.try_retain();
            return original;
        }
        let mut copy = Allocation::copy_of(original, original.as_ref().size as usize).keep();
        // One reference is the block's, the other the scope's.
        copy.as_mut().flags = original.as_ref().flags.on_heap(2);
        copy.as_mut().current = copy;
        // Before the helper runs, because the variable may hold a block that captures it.
        original.as_mut().current = copy;
        if let Some(helpers) = helpers(original) {
            (helpers.copy)(copy, original);
        }
        copy
    }
}

unsafe fn unshare(variable: NonNull<Variable>) {
    // SAFETY: the caller passes a live variable, and nothing else can reach it after its last reference.
    unsafe {
        let current = variable.as_ref().current;
        if current.as_ref().flags.release() {
            let _memory = Allocation(current);
            if let Some(helpers) = helpers(current) {
                (helpers.dispose)(current);
            }
        }
    }
}
