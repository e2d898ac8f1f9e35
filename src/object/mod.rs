//! Instances.

pub mod block;

pub struct PerThread {}

pub fn thread_exit() {}

pub fn after_fork() {}

use crate::class::Class;
use std::ffi::c_void;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Object(std::ptr::NonNull<c_void>);

impl Object {
    pub fn as_ptr(self) -> *mut c_void {
        self.0.as_ptr()
    }
    pub fn class(self) -> Class {
        // SAFETY: an object starts with its isa.
        unsafe { Class::from_ptr(self.0.cast::<*const ()>().read().map_addr(|isa| isa & isa::CLASS_MASK)).unwrap() }
    }
}
impl From<Class> for Object {
    fn from(class: Class) -> Object {
        Object(std::ptr::NonNull::new(class.as_ptr().cast()).unwrap())
    }
}
pub fn forget_class(_: Class) {}
pub mod isa {
    pub const CLASS_MASK: usize = 0x0000_ffff_ffff_fff8;
}
pub mod tagged {
    pub static CLASSES: [std::sync::atomic::AtomicUsize; 272] = [const { std::sync::atomic::AtomicUsize::new(0) }; 272];
}
pub mod pool {
    pub fn push_for_load(_: crate::dispatch::Imp) -> *mut std::ffi::c_void {
        std::ptr::null_mut()
    }
    pub fn pop(_: *mut std::ffi::c_void) {}
}
