//! Stubs, which stand for classes that do not exist yet. An initializer is user code, so no lock may be held here.

use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::layout::Stub;
use crate::core::class::Class;
use crate::core::class::ro::ClassRecord;

impl Stub {
    pub(super) fn class(&self) -> Option<Class> {
        // SAFETY: this is how the ABI calls an initializer, as often as it likes.
        unsafe { (self.initializer)(self, std::ptr::null_mut()) }
    }
}

/// A reference with its low bit set points one byte into a stub. The first use replaces it with the class.
///
/// # Safety
/// `reference` holds null, a class or such a pointer.
pub unsafe fn load_class_reference(reference: &AtomicPtr<ClassRecord>) -> Option<Class> {
    let target = reference.load(Acquire);
    // SAFETY: the caller's promise.
    unsafe {
        if target.addr() & 1 == 0 {
            return Class::from_ptr(target);
        }
        (*target.byte_sub(1).cast::<Stub>()).class().inspect(|class| reference.store(class.as_ptr().cast(), Release))
    }
}
