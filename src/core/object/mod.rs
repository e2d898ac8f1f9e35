//! Instances: their memory, their retain counts, and what the runtime keeps about them on the side.

mod address_map;
pub mod association;

pub mod count;
pub mod dying;
pub mod handshake;
pub mod instance;

pub mod ivar;
pub mod monitor;
pub mod pool;
pub mod property;
pub mod side;
pub mod tagged;
pub mod weak;

use std::ffi::c_void;
use std::ptr::NonNull;

pub use count::{autorelease, release, retain};
pub use instance::{clear_side_data, forget_class};

use crate::core::class::{Class, Header, Shape};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Acquire;

/// An `id` that is not nil: a live instance, a class or a tagged pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Object(NonNull<c_void>);

// SAFETY: what the runtime changes in an object, it changes atomically or under a lock.
unsafe impl Send for Object {}
// SAFETY: as above.
unsafe impl Sync for Object {}

impl Object {
    /// # Safety
    /// `pointer` is null, tagged, or an object that lives as long as the result is used.
    #[inline]
    pub const unsafe fn from_ptr(pointer: *mut c_void) -> Option<Self> {
        match NonNull::new(pointer) {
            Some(pointer) => Some(Self(pointer)),
            None => None,
        }
    }

    /// # Safety
    /// As for [`Object::from_ptr`].
    #[inline]
    unsafe fn from_address(address: usize) -> Option<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::from_ptr(address as *mut c_void) }
    }

    #[inline]
    pub const fn as_ptr(self) -> *mut c_void {
        self.0.as_ptr()
    }

    #[inline]
    pub fn address(self) -> usize {
        self.0.as_ptr() as usize
    }

    #[inline]
    pub fn is_tagged(self) -> bool {
        self.address() & tagged::TAG_MASK != 0
    }

    #[inline]
    pub fn class(self) -> Class {
        match self.isa() {
            // SAFETY: the isa of a live object is a class.
            Some(isa) => unsafe { Class::from_ptr(isa.load(Acquire)).unwrap_unchecked() },
            None => tagged::class_of(self),
        }
    }

    /// For memory that may not have been given a class yet.
    #[inline]
    pub fn class_if_any(self) -> Option<Class> {
        self.isa().is_none_or(|isa| !isa.load(Acquire).is_null()).then(|| self.class())
    }

    /// Its class's. `None` also for a tagged pointer, and for memory with no class.
    #[inline(always)]
    pub fn shape(self) -> Option<Shape> {
        // SAFETY: an isa is null or a class.
        unsafe { Class::from_ptr(self.isa()?.load(Acquire)) }?.shape()
    }

    /// The first word, which a tagged pointer lacks. It is always a plain pointer, since compiled code may read it inline.
    #[inline]
    fn isa<'a>(self) -> Option<&'a AtomicPtr<Header>> {
        // SAFETY: every object in memory starts with its isa.
        (!self.is_tagged()).then(|| unsafe { self.0.cast().as_ref() })
    }
}

impl From<Class> for Object {
    #[inline]
    fn from(class: Class) -> Self {
        // SAFETY: both are pointers, and a class is an object.
        unsafe { std::mem::transmute::<Class, Object>(class) }
    }
}

impl std::fmt::Pointer for Object {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

/// # Safety
/// This thread is ending.
pub unsafe fn thread_exit() {
    // SAFETY: the caller's promise.
    unsafe { pool::drain_at_exit() };
}

pub fn after_fork() {
    monitor::forget_other_threads();
}
